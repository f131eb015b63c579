"""The sprint evaluator: each race of two is solved alone, and then they are joined."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from math import prod, sqrt

from hexchase.ai.sprint.duel import Duel
from hexchase.ai.system_ai import SystemAI
from hexchase.core.actions import Action
from hexchase.sprint.actions import GuessWay, Slip
from hexchase.sprint.fleeing import break_away
from hexchase.sprint.position import Attack, Choosing, Engaged, Guess, Over, Position
from hexchase.sprint.preview import break_away_odds
from hexchase.sprint.setup import Setup
from hexchase.sprint.state import SprintState

_ROUNDS_A_PLAN = 12
_ROUNDS_BEYOND = 20
_PURSUERS_OF_A_PARTY = 2
"""A party reckons with the nearest alone, to keep the tables few."""
_SHARPNESS = 10
"""One gait changes the odds so little that a level's usual noise would drown it."""


class SprintAI(SystemAI[SprintState]):
    def evaluator(self, state: SprintState) -> Callable[[SprintState], float]:
        setup, now = state.setup, state.position
        nearest = sorted(now.pursuers, key=lambda number: now.runners[number].lead)
        watched = nearest[:_PURSUERS_OF_A_PARTY] if now.party > 1 else nearest

        @cache
        def duel(fugitive: int, pursuer: int, stretch: int) -> Duel:
            pair = tuple(replace(setup.runners[number], name="") for number in (fugitive, pursuer))
            return _solved(replace(setup, runners=pair, openings=now.openings(setup)), stretch)

        def value(position: Position) -> float:
            phase, stretch = position.phase, (position.round - 1) // _ROUNDS_A_PLAN
            if isinstance(phase, Over):
                return phase.outcome.score
            if isinstance(phase, Attack):
                left = tuple(number for number in phase.fleeing.engaged if number >= phase.runner)
                phase = replace(phase.fleeing, engaged=left)
            if isinstance(phase, Engaged):
                away = float(break_away_odds(setup, position.then(phase)))
                return away * value(break_away(setup, position, phase, None))
            pursuers = position.pursuers
            pursuers = [number for number in pursuers if number in watched] or pursuers[:1]
            return _joined(
                _joined(duel(ahead, p, stretch).value(position, ahead, p) for p in pursuers)
                for ahead in position.fugitives
            )

        return lambda later: value(later.position)

    def plan(self, state: SprintState, level: str) -> Sequence[Action]:
        """`easy` never paces itself: it goes flat out, and takes a chance when that is better."""
        if level != "easy" or not isinstance(state.position.phase, Choosing):
            return ()
        fastest, *others = state.legal_actions()
        if slips := [action for action in others if isinstance(action, Slip)]:
            evaluate = self.evaluator(state)
            return [max(fastest, *slips, key=lambda action: evaluate(state.advance(action)))]
        return [fastest]

    def shows_chance(self, state: SprintState) -> bool:
        """The tables know nothing of wounds, and a party's races join too loosely to be told."""
        return state.position.party == 1 and state.setup.runners[0].hit_points is None

    def choice_score(self, state: SprintState, action: Action, chance: float) -> float:
        phase = state.position.phase
        if isinstance(phase, Guess) and isinstance(action, GuessWay):
            return -_SHARPNESS * sum(way == action.way for _, way in phase.guesses)
        return _SHARPNESS * super().choice_score(state, action, chance)

    def reason(self, state: SprintState, action: Action) -> str:
        return state.preview(action)


def _joined(chances: Iterable[float]) -> float:
    """The races share a runner's stamina: they are neither independent, nor one and the same."""
    each = list(chances)
    return sqrt(min(each) * prod(each))


@lru_cache(maxsize=12)
def _solved(setup: Setup, stretch: int) -> Duel:
    first = stretch * _ROUNDS_A_PLAN + 1
    last = min(first + _ROUNDS_A_PLAN + _ROUNDS_BEYOND, setup.rounds + 1)
    return Duel(setup, range(first, last))
