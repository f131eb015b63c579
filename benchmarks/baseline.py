"""The yardstick for the fitted evaluator: the same search, with an evaluation written by hand."""

from functools import lru_cache
from time import perf_counter

from hexchase.ai.bots import SEARCH_LEVELS, SearchBot
from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.search import Search
from hexchase.ai.system_ai import logistic
from hexchase.ai.thinking import CLOCK_MARGIN, Budget
from hexchase.core.actions import Action
from hexchase.pursuit.conditions import NO_TACTICS, NO_TURN, Condition
from hexchase.pursuit.grid import cell_of, distance, in_front_arc
from hexchase.pursuit.position import Status
from hexchase.pursuit.setup import Goal, Setup
from hexchase.pursuit.state import PursuitState

_homing = lru_cache(maxsize=1)(DistanceHome)


def by_hand(state: PursuitState) -> float:
    """The fugitives' chance, from what a careful player would count."""
    if None in (state.poses[who] for who in state.setup.pursuers):
        return 0.5
    chances = sorted(logistic(_odds(state, state.setup, who)) for who in state.running())
    return chances[state.setup.catches - state.status.count(Status.CAUGHT) - 1]


def _odds(state: PursuitState, setup: Setup, who: int) -> float:
    homing, here = _homing(setup), state.pose(who)
    turns_left = setup.rounds - state.round + (who in state.queue)
    turns = homing[here] / setup.animals[who].allowance
    if setup.goal is Goal.SURVIVE:
        turns = turns_left
    odds = 2.0 + 0.9 * state.uses[who] - 0.7 * turns - 3 * max(turns - turns_left, 0)
    odds -= 0.7 * bool(state.conditions[who] & (NO_TACTICS | NO_TURN | {Condition.STAGGERED}))
    for pursuer in setup.pursuers:
        there, conditions = state.pose(pursuer), state.conditions[pursuer]
        lead = homing.from_cell(cell_of(there), 0) - homing[here]
        pressure = 0.3 * state.uses[pursuer] + 0.4 * in_front_arc(there, here)
        pressure -= 0.12 * min(distance(here, there), 10) + 0.1 * max(-4, min(lead, 8))
        if state.targets[pursuer] != who:
            pressure /= 2
        elif state.abilities[pursuer].reach(conditions).lands_on(there, cell_of(here)):
            pressure += 0.4 if who in state.queue else 2.5
        odds -= pressure
    return odds


class Baseline(SearchBot):
    def __init__(self, seed: int, budget: Budget) -> None:
        super().__init__(SEARCH_LEVELS["hard"], seed, budget)

    def choose(self, state: PursuitState) -> Action:
        if len(state.legal_actions()) == 1:
            return state.legal_actions()[0]
        seconds, nodes = self.budget
        deadline = seconds and perf_counter() + seconds * CLOCK_MARGIN
        return self.pick(Search(state, lambda all_: [*map(by_hand, all_)]).run(nodes, deadline))
