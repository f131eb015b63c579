"""The sprint evaluator: the race against each pursuer is solved alone, then they are joined."""

from collections.abc import Callable
from functools import lru_cache
from math import prod, sqrt

from hexchase.ai.sprint.duel import Duel
from hexchase.ai.system_ai import SystemAI
from hexchase.core.actions import Action
from hexchase.sprint.setup import Setup
from hexchase.sprint.state import SprintState

_ROUNDS_A_PLAN = 12
_ROUNDS_BEYOND = 20


class SprintAI(SystemAI[SprintState]):
    def evaluator(self, state: SprintState) -> Callable[[SprintState], float]:
        setup = state.setup
        plans: dict[int, dict[int, Duel]] = {}

        def evaluate(later: SprintState) -> float:
            position = later.position
            stretch = (position.round - 1) // _ROUNDS_A_PLAN
            duels = plans.get(stretch) or plans.setdefault(stretch, _plan(setup, stretch))
            chances = [duels[number].value(position, number) for number in position.chasers]
            # The races all turn on one quarry's stamina: neither independent, nor one and the same.
            return sqrt(min(chances, default=1.0) * prod(chances))

        return evaluate

    def reason(self, state: SprintState, action: Action) -> str:
        return state.consequences(action)


@lru_cache(maxsize=4)
def _plan(setup: Setup, stretch: int) -> dict[int, Duel]:
    first = stretch * _ROUNDS_A_PLAN + 1
    rounds = range(first, min(first + _ROUNDS_A_PLAN + _ROUNDS_BEYOND, setup.rounds + 1))
    return {number: Duel(setup, number, rounds) for number in range(1, len(setup.runners))}
