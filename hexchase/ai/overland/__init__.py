"""The overland evaluator: which side, at the pace that it can keep, gets to the goal first."""

from collections.abc import Callable
from math import sqrt

from hexchase.ai.overland.routes import hours_by
from hexchase.ai.overland.timetable import Timetable
from hexchase.ai.system_ai import logistic, logit
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.overland.actions import Way
from hexchase.overland.position import TaskKind
from hexchase.overland.state import OverlandState

MOST_NODES = 1
SPREAD = 0.6
"""The doubt in a margin, in hours, for each square root of an hour that is left to run."""
_SUREST = 12
_KEENNESS = 8
"""An hour's orders move the odds so little that the levels' blur would otherwise drown them."""


def evaluator(state: OverlandState) -> Callable[[OverlandState], float]:
    timetable = Timetable(state.setup, state.position)
    doubt = SPREAD * sqrt(1 + max(0.0, min(timetable.hours_to_goal(state.position))))

    def evaluate(later: OverlandState) -> float:
        quarries, pursuers = timetable.hours_to_goal(later.position)
        odds = (pursuers - quarries) / doubt
        return logistic(odds / (1 + abs(odds) / _SUREST))

    return evaluate


def appeal(state: OverlandState, step: Action, chance: float) -> float:
    if isinstance(step, Way) and state.position.agenda[0].deed is TaskKind.FORK:
        return -hours_by(state.setup, state.position, step.number)
    odds = logit(chance if state.to_act is FUGITIVES else 1 - chance)
    # Undoing the evaluator's squeeze keeps a side trying, however far ahead or behind it is.
    return _KEENNESS * odds / max(1 - abs(odds) / _SUREST, 1e-3)


def reason(state: OverlandState, action: Action) -> str:
    return state.consequences(action)
