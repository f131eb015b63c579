"""The overland AI. It plans each phase as a whole, and searches no tree."""

from collections.abc import Callable, Sequence

from hexchase.ai.overland.planning import Plan, planner_for
from hexchase.ai.overland.rates import hours_by
from hexchase.ai.system_ai import SystemAI
from hexchase.core.actions import Action
from hexchase.core.text import listed
from hexchase.overland import order_text
from hexchase.overland.actions import Give, Way, open_question
from hexchase.overland.orders import TRY, Activity, Order, Orders
from hexchase.overland.position import TaskKind
from hexchase.overland.state import OverlandState
from hexchase.overland.trail import ways

_APART = Activity.SPLIT, Activity.REJOIN
"""These take no time, so there is no hour to compare."""


class OverlandAI(SystemAI[OverlandState]):
    most_nodes = 1
    shows_chance = False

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
        setup, position = state.setup, state.position
        if isinstance(action, Give):
            return _order_reason(state, action.order)
        if isinstance(action, Way) and position.agenda[0].deed is TaskKind.FORK:
            exits = sorted(setup.exits(position.group.tile), key=lambda tile: tile != action.number)
            times = (f"{hours_by(setup, position, n):.0f} by {setup.tiles[n].name}" for n in exits)
            return f"The hours of marching to the goal are about {listed(times)}."
        if isinstance(action, Way):
            return f"{state.consequences(action)} No other way has more."
        return state.consequences(action)


def _order_reason(state: OverlandState, order: Order) -> str:
    """The plan, set beside the best one that answers this question otherwise."""
    planner, given = (
        planner_for(state.setup, state.position, "hard"),
        Orders.of(state.position.given),
    )
    plan = planner.plans(Orders(given | {order.key: order.choice}))[0]
    if plan.why:
        return plan.why
    question = open_question(state.setup, state.position)
    assert question is not None
    others = (
        Orders(given | {order.key: c}) for c in question.choices if c not in (order.choice, *_APART)
    )
    rival = max((planner.plans(each)[0] for each in others), key=planner.worth, default=plan)
    label = order_text.label(order.topic, rival.orders.get(order.key, order.choice))
    odds = f"{state.consequences(Give(state.setup, order))} " * order.choice.startswith(TRY)
    return f"{odds}It brings {_outlook(plan)}. “{label}” brings {_outlook(rival)}."


def _outlook(plan: Plan) -> str:
    parts = [f"about {plan.made:.1f} progress now", f"{max(0, plan.later):.1f} later today"]
    if plan.delay >= 0.05:
        parts.append(f"costs the pursuers {plan.delay:.1f} hours")
    return listed(parts) + ", within the pursuers’ reach" * bool(plan.shortfall)
