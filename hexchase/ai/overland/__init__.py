"""The overland evaluator: which side, at the pace that it can keep, gets to the goal first."""

from collections.abc import Callable
from math import sqrt

from hexchase.ai.overland.routes import hours_by
from hexchase.ai.overland.timetable import Timetable
from hexchase.ai.system_ai import SystemAI, logistic, logit
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.overland.actions import Way
from hexchase.overland.position import TaskKind
from hexchase.overland.state import OverlandState

SPREAD = 0.6
"""The doubt in a margin, in hours, for each square root of an hour that is left to run."""
_SUREST = 12
_KEENNESS = 8
"""An hour's orders move the odds so little that the levels' blur would otherwise drown them."""


class OverlandAI(SystemAI[OverlandState]):
    most_nodes = 1

    def evaluator(self, state: OverlandState) -> Callable[[OverlandState], float]:
        timetable = Timetable(state.setup, state.position)
        doubt = SPREAD * sqrt(1 + max(0.0, min(timetable.hours_to_goal(state.position))))

        def evaluate(later: OverlandState) -> float:
            quarries, pursuers = timetable.hours_to_goal(later.position)
            odds = (pursuers - quarries) / doubt
            return logistic(odds / (1 + abs(odds) / _SUREST))

        return evaluate

    def choice_score(self, state: OverlandState, action: Action, chance: float) -> float:
        if isinstance(action, Way) and state.position.agenda[0].deed is TaskKind.FORK:
            return -hours_by(state.setup, state.position, action.number)
        odds = logit(chance if state.to_act is FUGITIVES else 1 - chance)
        # Undoing the evaluator's squeeze keeps a side trying, however far ahead or behind it is.
        return _KEENNESS * odds / max(1 - abs(odds) / _SUREST, 1e-3)

    def reason(self, state: OverlandState, action: Action) -> str:
        return state.consequences(action)
