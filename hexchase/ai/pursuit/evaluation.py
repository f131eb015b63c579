"""The fugitives' chance in any position of a pursuit, put together from its duels."""

from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

from hexchase.ai.pursuit.duels import Duels
from hexchase.ai.pursuit.features import duel_key
from hexchase.ai.pursuit.teams import team_chance
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.actions import END
from hexchase.pursuit.position import MOVED
from hexchase.pursuit.state import PursuitState

DEEPEST_INTERRUPT = 4


class _Fork(NamedTuple):
    """The ways that a turn may end: by the dice if there are `odds`, or else by a choice."""

    branches: list["_Ending"]
    odds: list[float] | None
    fugitives_choose: bool


_Ending = _Fork | PursuitState


class Evaluation:
    """A judge for the search. It plays out rolls, Reactions and one tactic after the move."""

    def __init__(self, duels: Duels) -> None:
        self.duels = duels

    def __call__(self, states: Sequence[PursuitState]) -> list[float]:
        openings: list[PursuitState] = []
        endings = [_play_out(state, DEEPEST_INTERRUPT, False, openings) for state in states]
        estimates = iter(self.estimates(openings))
        return [_value(ending, estimates) for ending in endings]

    def estimates(self, states: Sequence[PursuitState]) -> list[float]:
        """For states in which a turn opens."""
        setup = self.duels.setup
        if len(setup.animals) == 2:
            return self.duels.chances([duel_key(state, 0, 1) for state in states])
        keys = [
            duel_key(state, fugitive, pursuer)
            for state in states
            for pursuer in setup.pursuers
            for fugitive in state.running()
        ]
        chances = iter(self.duels.chances(keys))
        return [team_chance(state, chances, self.duels.home) for state in states]


def openings_of(states: Sequence[PursuitState]) -> list[PursuitState]:
    """The states that would be estimated in order to value these."""
    openings: list[PursuitState] = []
    for state in states:
        _play_out(state, DEEPEST_INTERRUPT, False, openings)
    return openings


def _play_out(state: PursuitState, depth: int, done: bool, openings: list[PursuitState]) -> _Ending:
    """`done` is whether the turn has had its one tactic. What is left to estimate is `openings`."""
    if state.outcome:
        return state
    odds = None
    if check := state.check:
        rolled = [(state.advance(roll), float(chance)) for roll, chance in check.results()]
        rolled = [(after, chance) for after, chance in rolled if after != state]
        if depth <= 0:
            rolled = [max(rolled, key=lambda each: each[1])]
        following, odds = [after for after, _ in rolled], [chance for _, chance in rolled]
        depth -= max(len(rolled) // 2, 1)
    elif state.interrupts:
        following = [*map(state.advance, state.legal_actions()[: None if depth > 0 else 1])]
        depth -= len(following) // 2
    elif state.stage is not MOVED:
        openings.append(state)
        return state
    elif done:
        return _play_out(state.advance(END), depth, True, openings)
    else:
        following, done = [*map(state.advance, state.legal_actions())], True
    branches = [_play_out(each, depth, done, openings) for each in following]
    return _Fork(branches, odds, state.to_act is FUGITIVES)


def _value(ending: _Ending, estimates: Iterator[float]) -> float:
    """It takes the estimates in the order in which `_play_out` asked for them."""
    if not isinstance(ending, _Fork):
        return ending.outcome.score if ending.outcome else next(estimates)
    values = [_value(branch, estimates) for branch in ending.branches]
    if ending.odds:
        return float(sum(map(mul, ending.odds, values)) / sum(ending.odds))
    return max(values) if ending.fugitives_choose else min(values)
