"""The overland AI. It plans each phase as a whole, and searches no tree."""

from collections.abc import Callable, Sequence

from hexchase.ai.overland.hint_text import reason_for
from hexchase.ai.overland.planning import planner_for
from hexchase.ai.overland.rates import hours_by
from hexchase.ai.system_ai import SystemAI
from hexchase.core.actions import Action
from hexchase.overland.actions import Give, Way
from hexchase.overland.orders import Order, Orders
from hexchase.overland.position import TaskKind
from hexchase.overland.state import OverlandState
from hexchase.overland.trail import ways


class OverlandAI(SystemAI[OverlandState]):
    most_nodes = 1

    def shows_chance(self, state: OverlandState) -> bool:
        return False

    def evaluator(self, state: OverlandState) -> Callable[[OverlandState], float]:
        """Pursuers cannot know the lead, so no position is rated above another."""
        return lambda later: 0.5

    def plan(self, state: OverlandState, level: str) -> Sequence[Action]:
        setup, position = state.setup, state.position
        choices = [action for action in state.legal_actions() if isinstance(action, Way)]
        match position.agenda[0].deed:
            case TaskKind.ORDERS:
                planner, given = planner_for(setup, position, level), Orders.of(position.given)
                orders, questions = planner.hour.completed(given, planner.plans(given)[0].orders)
                return [Give(setup, Order(*each.key, orders[each.key])) for each in questions]
            case TaskKind.FORK if level == "easy":
                return [min(choices, key=lambda way: setup.to_goal[way.number])]
            case TaskKind.FORK:
                return [min(choices, key=lambda way: hours_by(setup, position, way.number))]
            case TaskKind.PARTING:
                tracks = ways(position, position.group)
                return [max(choices, key=lambda way: len(tracks[way.number].walkers))]
        return state.legal_actions()

    def reason(self, state: OverlandState, action: Action) -> str:
        return reason_for(state, action)
