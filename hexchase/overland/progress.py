"""How far a member and a group get in a phase."""

from functools import partial

from hexchase.core.sums import Term
from hexchase.overland.orders import AID, Activity, Orders, Topic
from hexchase.overland.points import POINT, Factor, worked_out
from hexchase.overland.position import Condition, Group, PhaseTotals, Position
from hexchase.overland.setup import Setup
from hexchase.overland.terrain import Terrain
from hexchase.overland.trail import in_hardships

HARDSHIPS_COST = 2 * POINT
HARDSHIPS_ADVANTAGES = 2
LEAST_THROUGH_HARDSHIPS = POINT // 2

Working = list[Term | Factor]


def special_speed(setup: Setup, tile: int, who: int) -> int:
    """The best fly or swim speed that the tile lets a member use, or 0."""
    land, member = setup.tiles[tile], setup.members[who]
    return max(member.fly * land.flying, member.swim * land.swimming)


def aboard(setup: Setup, orders: Orders, tile: int, who: int) -> bool:
    boat = setup.party(setup.members[who].side).boat
    on_water = setup.tiles[tile].terrain is Terrain.WATER
    return boat > 0 and on_water and not orders.has(Topic.SPECIAL, who)


def _speed(setup: Setup, position: Position, group: Group, orders: Orders, who: int) -> Working:
    """A boat goes at its own speed whatever ails those in it, while one of them is awake."""
    member, condition = setup.members[who], position.bodies[who].condition
    if aboard(setup, orders, group.tile, who) and any(
        aboard(setup, orders, group.tile, each) for each in position.awake(group)
    ):
        boat = setup.party(group.side).boat
        return [Term(boat * POINT // 10, f"at boat speed {boat}")]
    if condition is Condition.UNCONSCIOUS:
        return []
    boost = member.boost * orders.has(Topic.BOOST, who)
    speed, how = member.speed + boost, "boosted speed" if boost else "speed"
    if orders.has(Topic.SPECIAL, who):
        speed, how = special_speed(setup, group.tile, who) + boost, "special speed"
    steps: Working = [Term(speed * POINT // 10, f"at {how} {speed}")]
    if condition is Condition.FATIGUED:
        steps.append(Term(-POINT, condition))
    elif condition is Condition.EXHAUSTED:
        steps.append(Factor(0.5, condition))
    return steps


def personal(
    setup: Setup, position: Position, group: Group, orders: Orders, tally: PhaseTotals, who: int
) -> Working:
    steps, name = _speed(setup, position, group, orders, who), setup.members[who].name
    if not steps:
        return [Term(0, Condition.UNCONSCIOUS)]
    if orders.on(Topic.TRACKER) == name and not orders.has(Topic.FAST_TRACK):
        steps.append(Factor(0.5, "tracking"))
    elif orders.on(Topic.TASK, who) == AID:
        steps.append(Factor(0.5, "aiding"))
    elif orders.on(Topic.OBSCURE) == name:
        steps.append(Factor(0.5, "obscuring"))
    if orders.pace is Activity.HUSTLE:
        steps.append(Factor(2, "hustling"))
    for nth, tactic in enumerate(setup.tactics):
        if who in tactic.members and orders.has(Topic.OWN, nth):
            steps.append(Term(tactic.progress * POINT, tactic.name))
    if who in tally.stumbles:
        steps.append(Term(-POINT, "for a failed advantage"))
    return steps


def most_advantages(setup: Setup, position: Position, group: Group) -> int:
    if group.most_advantages is not None:
        return group.most_advantages
    extra = HARDSHIPS_ADVANTAGES * in_hardships(position, group)
    return setup.tiles[group.tile].most_advantages + extra


def has_tools(group: Group) -> bool:
    return group.tools >= len(group.members)


def of_group(
    setup: Setup, position: Position, group: Group, orders: Orders, tally: PhaseTotals
) -> tuple[int, Working]:
    """The slowest member, and the working that leads from its speed to the group's progress."""
    each = partial(personal, setup, position, group, orders, tally)
    slowest = min(group.members, key=lambda who: worked_out(each(who)))
    return slowest, group_working(setup, position, group, orders, tally, slowest)


def group_working(
    setup: Setup, position: Position, group: Group, orders: Orders, tally: PhaseTotals, slowest: int
) -> Working:
    gains = sorted([*tally.gains, *[1] * has_tools(group)], reverse=True)
    gained = sum(gains[: most_advantages(setup, position, group)]) if gains else 0
    stormy = position.sky.weather.slows and not setup.tiles[group.tile].sheltered
    steps = [
        *personal(setup, position, group, orders, tally, slowest),
        Term(gained * POINT, "from advantages"),
        Term(-tally.blunders * POINT, "for blunders"),
        Term(-POINT * stormy, "storm"),
    ]
    if orders.has(Topic.HARDSHIPS) or in_hardships(position, group):
        spare = max(0, worked_out(steps) - LEAST_THROUGH_HARDSHIPS)
        why = "hardships" if spare >= HARDSHIPS_COST else "hardships (which leave ½)"
        steps.append(Term(-min(HARDSHIPS_COST, spare), why))
    return steps
