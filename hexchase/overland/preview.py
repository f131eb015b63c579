"""What orders promise before the dice are rolled."""

from hexchase.overland.checks import (
    AID_BONUS,
    advantage_of,
    advantage_trial,
    chance_of,
    endurance_check,
    skill_check_of,
)
from hexchase.overland.order_text import PERSONAL, TERMS
from hexchase.overland.orders import FORCED_MARCH, TRY, Order, Orders, Topic
from hexchase.overland.position import Group, PhaseTotals, Position, Task, TaskKind
from hexchase.overland.setup import Setup
from hexchase.overland.sums import total


def tracking_chance(
    setup: Setup,
    position: Position,
    group: Group,
    orders: Orders,
    tally: PhaseTotals,
    tasks: list[Task],
) -> float:
    """That the trail is found, over every way that the helpers' rolls in `tasks` can fall."""
    by_aids = [1.0]
    for task in tasks:
        if task.deed not in (TaskKind.AID, TaskKind.TRACK):
            break
        skill = skill_check_of(setup, position, group, orders, tally, task)
        assert skill is not None
        if task.deed is TaskKind.TRACK:
            return sum(p * chance_of(skill.need - AID_BONUS * n) for n, p in enumerate(by_aids))
        pairs = zip([*by_aids, 0], [0, *by_aids], strict=True)
        by_aids = [same * (1 - skill.chance) + fewer * skill.chance for same, fewer in pairs]
    return 1.0


def rule_of(setup: Setup, position: Position, order: Order) -> str:
    """What an order does, with its odds if it calls for a roll."""
    topic, choice, group = order.topic, order.choice, position.group
    if topic is Topic.OWN:
        return setup.tactics[order.subject].rule or "One of this scenario's own tactics."
    if topic is Topic.TASK and choice.startswith(TRY):
        advantage = advantage_of(setup, group, choice)
        skill = advantage_trial(setup, position, order.subject, advantage)
        return f"{skill.terms}: {skill.chance:.0%} to gain {advantage.gain}. A failure costs 1."
    rule = TERMS[choice if topic in (Topic.DAY, Topic.PACE, *PERSONAL) else topic][1]
    if topic is Topic.DAY and choice == FORCED_MARCH:
        return f"{rule} The DC is {total(endurance_check(setup, 0, group.worked).dc)}."
    return rule
