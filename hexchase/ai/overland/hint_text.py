"""Why an order is best: its plan's figures, beside those of the best other answer."""

from hexchase.ai.overland.planning import Plan, planner_for
from hexchase.ai.overland.rates import hours_by
from hexchase.core.actions import Action
from hexchase.core.text import listed
from hexchase.overland.actions import Give, Way
from hexchase.overland.order_text import TERMS
from hexchase.overland.orders import MOVING, NO, NOBODY, TRY, Activity, Orders, Topic
from hexchase.overland.position import TaskKind
from hexchase.overland.state import OverlandState

_TIMELESS = Activity.SPLIT, Activity.REJOIN
_MARKS = Topic.OBSCURE, Topic.HARDSHIPS
_NOTICEABLE = 0.1


def reason_for(state: OverlandState, action: Action) -> str:
    setup, position, rule = state.setup, state.position, state.consequences(action)
    if isinstance(action, Give):
        return _order_reason(state, action, rule)
    if isinstance(action, Way) and position.agenda[0].deed is TaskKind.FORK:
        exits = sorted(setup.exits(position.group.tile), key=lambda tile: tile != action.number)
        times = (f"{hours_by(setup, position, n):.0f} by {setup.tiles[n].name}" for n in exits)
        return f"The hours of marching to the goal are about {listed(times)}."
    return f"{rule} No other way has more." if isinstance(action, Way) else rule


def _order_reason(state: OverlandState, action: Give, rule: str) -> str:
    planner = planner_for(state.setup, state.position, "hard")

    def plan_with(each: Give) -> Plan:
        return planner.plans(Orders.of((*state.position.given, each.order)))[0]

    plan = plan_with(action)
    others = {
        each: plan_with(each)
        for each in state.legal_actions()
        if isinstance(each, Give) and each != action and each.order.choice not in _TIMELESS
    }
    if plan.why or not others:
        return plan.why or rule
    rival = max(others, key=lambda each: planner.worth(others[each]))
    figures = _compared(plan, others[rival], f"“{rival}”")
    if not figures and action.order.topic in (Topic.DAY, Topic.PACE):
        figures = [f"“{rival}” would get them no further today."]
    needs_rule = action.order.choice.startswith(TRY) or plan.orders.pace not in MOVING
    return " ".join([*[rule] * (needs_rule or not figures), *figures])


def _compared(plan: Plan, other: Plan, rival: str) -> list[str]:
    """A sentence for each way in which they differ."""
    found, today = [], [each.made + max(0.0, each.later) for each in (plan, other)]
    if abs(plan.made - other.made) >= _NOTICEABLE:
        found.append(
            f"Expect {plan.made:.1f} progress this hour, against {other.made:.1f} with {rival}."
        )
    if abs(max(0.0, plan.later) - max(0.0, other.later)) >= _NOTICEABLE:
        beside = "" if found else f" with {rival}"
        found.append(f"By nightfall expect {today[0]:.1f}, against {today[1]:.1f}{beside}.")
    if other.later < min(0.0, plan.later) and other.made > plan.made:
        found.append("The extra would cost too much in damage.")
    if plan.delay - other.delay >= _NOTICEABLE:
        marks = [TERMS[topic][0] for topic in _MARKS if plan.orders.on(topic) not in (NO, NOBODY)]
        cause, hours = f"With {listed(marks)} it" if marks else "It", plan.delay - other.delay
        found.append(f"{cause} should cost the pursuers {hours:.1f} hours more.")
    if other.shortfall > plan.shortfall:
        found.append("It keeps you further from the pursuers, who are close.")
    return found
