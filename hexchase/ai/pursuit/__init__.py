"""What the search knows about the hex pursuit."""

from functools import lru_cache

from hexchase.ai.pursuit import move_bias
from hexchase.ai.pursuit.atlas import DuelTables
from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.evaluation import Evaluation
from hexchase.ai.pursuit.reasons import reason
from hexchase.ai.system_ai import SystemAI, logistic, logit
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.position import MOVED
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState

TURN_SECONDS = 0.9
ROUND_SECONDS = 1.7
FIRST_DECISION_SHARE = 0.6
"""Each further decision of a turn gets this share of what is left, so the sum stays in bounds."""
SHARPNESS, LEANING = 1.04, -0.34
"""A logistic fit of results to estimates, in games on 240 boards that no benchmark uses."""


class _Knowledge:
    def __init__(self, setup: Setup) -> None:
        homing = DistanceHome(setup)
        self.plain = self.best = Evaluation(setup, homing, {})
        self.atlas = DuelTables(setup, homing)


_knowledge = lru_cache(maxsize=1)(_Knowledge)


class PursuitAI(SystemAI[PursuitState]):
    def reason(self, state: PursuitState, action: Action) -> str:
        return reason(state, action)

    def variety(self, state: PursuitState) -> float:
        return move_bias.latitude(state)

    def evaluator(self, state: PursuitState) -> Evaluation:
        return _knowledge(state.setup).plain

    def expert(self, state: PursuitState, deadline: float | None) -> Evaluation:
        known = _knowledge(state.setup)
        known.atlas.study(deadline)
        if known.atlas.duels and known.best is known.plain:
            known.best = Evaluation(state.setup, known.plain.homing, known.atlas.duels)
        return known.best

    def choice_score(self, state: PursuitState, action: Action, chance: float) -> float:
        return move_bias.appeal(_knowledge(state.setup).plain.homing, state, action, chance)

    def calibrated(self, estimate: float) -> float:
        """Between two `hard` players, the fugitives do a little worse than the network says."""
        return logistic(SHARPNESS * logit(estimate) + LEANING)

    def thinking_time(self, state: PursuitState) -> float:
        side = state.setup.fugitives if state.to_act is FUGITIVES else state.setup.pursuers
        turn = min(TURN_SECONDS, ROUND_SECONDS / len(side))
        earlier = 2 if state.interrupts else len(state.played) + (state.stage is MOVED)
        return turn * FIRST_DECISION_SHARE * (1 - FIRST_DECISION_SHARE) ** min(earlier, 4)
