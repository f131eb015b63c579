"""One group's phase: from its orders to the tasks that they call for, and the toll at its end."""

from hexchase.overland import company, health
from hexchase.overland.order_text import order_lines
from hexchase.overland.orders import AID, CRAFT, MOVING, RECOVER, TRY, WAIT, Activity, Orders, Topic
from hexchase.overland.position import Group, Task, TaskKind, Trap
from hexchase.overland.progress import aboard
from hexchase.overland.setup import Setup
from hexchase.overland.terrain import Climate, Terrain
from hexchase.overland.working_position import WorkingPosition

GATHER_HOURS = 2


def carry_out(chase: WorkingPosition) -> None:
    """The orders are complete."""
    orders, group = chase.orders, chase.group
    pace = orders.pace
    if pace in (Activity.SPLIT, Activity.REJOIN):
        (company.split if pace is Activity.SPLIT else company.rejoin)(chase)
        return
    if chase.log is not None:
        for tactic, text in order_lines(chase.setup, orders):
            chase.emit("tactic" if tactic else "orders", text, tactic)
    if pace is Activity.CAMP:
        chase.change_group(camped=True)
    elif pace is not Activity.REST:
        busy = group.busy + 1 if pace in (Activity.GATHER, Activity.TRAP) else 0
        used = (*group.used, *orders.own_tactics())
        chase.change_group(worked=group.worked + 1, busy=busy, used=used)
    for who in group.members:
        if orders.has(Topic.BOOST, who):
            chase.change_body(who, boosts=chase.now.bodies[who].boosts + 1)
    tasks = tasks_for(chase.setup, group, orders)
    if pace is Activity.GATHER and chase.group.busy >= GATHER_HOURS:
        chase.change_group(busy=0)
        tasks.append(Task(TaskKind.ASK, chase.best_at("Diplomacy")))
    elif pace is Activity.TRAP and chase.group.busy >= chase.setup.traps.hours:
        _leave_trap(chase)
    chase.do_next(*tasks, Task(TaskKind.WIND_DOWN))


def tasks_for(setup: Setup, group: Group, orders: Orders) -> list[Task]:
    if orders.pace not in MOVING:
        return [Task(TaskKind.CRAFT, who) for who in orders.doing(CRAFT)]
    tracker = orders.on(Topic.TRACKER)
    return [
        *(Task(TaskKind.AID, who) for who in orders.doing(AID)),
        *(Task(TaskKind.TRACK, who) for who in group.members if setup.members[who].name == tracker),
        *(
            Task(TaskKind.ADVANTAGE, w)
            for w in group.members
            if orders.on(Topic.TASK, w).startswith(TRY)
        ),
        Task(TaskKind.SET_OUT),
    ]


def _leave_trap(chase: WorkingPosition) -> None:
    now, group = chase.now, chase.group
    chase.change(traps=(*now.traps, Trap(group.tile, group.progress)), traps_set=now.traps_set + 1)
    chase.change_group(busy=0)
    chase.emit("trap", f"a trap is ready at {chase.setup.tiles[group.tile].name}.")


def wind_down(chase: WorkingPosition) -> None:
    """Healing and hurts come after the move, so that they tell from the next phase."""
    orders, group = chase.orders, chase.group
    hustled, toiled = orders.pace is Activity.HUSTLE, chase.now.awake(group)
    chase.do_next(*_saves(chase, orders, toiled))
    for who in group.members:
        if hustled and group.hustles and who in toiled:
            damage = health.hustle_damage(group.hustles)
            chase.emit_of(who, "damage", f"takes {damage} nonlethal from hustling.")
        # Healing others is no rest, and nor is an hour lost to a trap.
        busy = orders.pace is Activity.REST and who in toiled and who not in orders.doing(WAIT)
        pace = Activity.MARCH if busy else orders.pace
        body = health.after_hour(chase.now.bodies[who], pace, orders.forced, group.hustles)
        chase.set_body(who, body)
    for healer in orders.doing(RECOVER):
        health.recover(chase, healer)
    for tactic in (chase.setup.tactics[nth] for nth in orders.own_tactics()):
        for who in (who for who in toiled if tactic.nonlethal and who in tactic.members):
            chase.emit_of(who, "damage", f"takes {tactic.nonlethal} nonlethal from {tactic.name}.")
            chase.set_body(who, health.bruised(chase.now.bodies[who], tactic.nonlethal))
    chase.change_group(hustles=group.hustles + hustled, advantages=None, most_advantages=None)


def _saves(chase: WorkingPosition, orders: Orders, toiled: list[int]) -> list[Task]:
    setup, group, tile = chase.setup, chase.group, chase.now.tally.tile
    return [
        *(Task(TaskKind.SWIM, who) for who in toiled if swims(setup, orders, tile, who)),
        *(Task(TaskKind.ENDURE, who) for who in toiled if orders.forced),
        *(Task(TaskKind.WEATHER, who) for who in exposed(setup, group, tile)),
    ]


def swims(setup: Setup, orders: Orders, tile: int, who: int) -> bool:
    afloat = setup.tiles[tile].terrain is Terrain.WATER and orders.pace in MOVING
    return afloat and not (aboard(setup, orders, tile, who) or orders.has(Topic.SPECIAL, who))


def exposed(setup: Setup, group: Group, tile: int) -> list[int]:
    """Those who must save against the tile's climate."""
    climate = setup.tiles[tile].climate
    if climate is Climate.MILD or group.camped:
        return []
    return [who for who in group.members if climate not in setup.members[who].protected]
