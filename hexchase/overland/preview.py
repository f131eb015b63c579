"""What orders promise before the dice are rolled."""

from collections.abc import Iterable

from hexchase.core.text import listed, signed
from hexchase.overland.checks import (
    AID_BONUS,
    advantage_check,
    advantage_of,
    chance_of,
    endurance_check,
    skill_check_of,
)
from hexchase.overland.order_text import PERSONAL, TERMS
from hexchase.overland.orders import FORCED_MARCH, TRY, Order, Orders, Topic
from hexchase.overland.position import Group, PhaseTotals, Position, Task, TaskKind
from hexchase.overland.setup import Setup


def tracking_chance(
    setup: Setup,
    position: Position,
    group: Group,
    orders: Orders,
    tally: PhaseTotals,
    tasks: list[Task],
) -> float:
    """That the trail is found, over every way that the helpers' rolls in `tasks` can fall."""
    aids: list[float] = []
    for task in tasks:
        if task.deed not in (TaskKind.AID, TaskKind.TRACK):
            break
        skill = skill_check_of(setup, position, group, orders, tally, task)
        assert skill is not None
        if task.deed is TaskKind.TRACK:
            by_aids = enumerate(successes(aids))
            return sum(chance * chance_of(skill.need - AID_BONUS * n) for n, chance in by_aids)
        aids.append(skill.chance)
    return 1.0


def successes(chances: Iterable[float]) -> list[float]:
    """The chance that none of some rolls succeeds, that one does, and so on."""
    by_count = [1.0]
    for chance in chances:
        pairs = zip([*by_count, 0], [0, *by_count], strict=True)
        by_count = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return by_count


def rule_of(setup: Setup, position: Position, order: Order) -> str:
    """What an order does, with its odds if it calls for a roll."""
    topic, choice, group = order.topic, order.choice, position.group
    if topic is Topic.OWN:
        tactic = setup.tactics[order.subject]
        effects = {"progress": tactic.progress, "tracking": tactic.tracking}
        parts = [f"{signed(by)} {what}" for what, by in effects.items() if by]
        parts.append(f"{tactic.nonlethal or 'no'} nonlethal")
        return tactic.rule or f"An hour of it gives {listed(parts)}."
    if topic is Topic.TASK and choice.startswith(TRY):
        advantage = advantage_of(setup, group, choice)
        skill = advantage_check(setup, position, order.subject, advantage)
        odds = f"{skill.terms}: {skill.chance:.0%} to gain {advantage.gain}."
        return f"{odds} A failure costs 1, and one by 5 costs the group 1 more."
    rule = TERMS[choice if topic in (Topic.DAY, Topic.PACE, *PERSONAL) else topic][1]
    if topic is Topic.DAY and choice == FORCED_MARCH:
        return f"{rule} The DC is {endurance_check(setup, 0, group.worked).dc.total}."
    return rule
