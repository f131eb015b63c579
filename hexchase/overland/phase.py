"""One group's phase: from its orders to the tasks that they call for, and the toll at its end."""

from hexchase.overland import company, health
from hexchase.overland.order_text import order_lines
from hexchase.overland.orders import AID, CRAFT, MOVING, RECOVER, TRY, Activity, Orders, Topic
from hexchase.overland.position import Group, Task, TaskKind, Trap
from hexchase.overland.progress import has_boat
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
    tasks = jobs_for(chase.setup, group, orders)
    if pace is Activity.GATHER and chase.group.busy >= GATHER_HOURS:
        chase.change_group(busy=0)
        tasks.append(Task(TaskKind.ASK, chase.best_at("Diplomacy")))
    elif pace is Activity.TRAP and chase.group.busy >= chase.setup.traps.hours:
        _leave_trap(chase)
    chase.do_next(*tasks, Task(TaskKind.WIND_DOWN))


def jobs_for(setup: Setup, group: Group, orders: Orders) -> list[Task]:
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
    """Healing and then hurts, all after the move, so that they tell from the next phase."""
    orders, group = chase.orders, chase.group
    hustled, toiled = orders.pace is Activity.HUSTLE, chase.now.awake(group)
    for who in group.members if not (hustled or orders.forced) else ():
        with health.watching(chase, who):
            health.mend(chase, who, 1)
    for healer in orders.doing(RECOVER):
        health.recover(chase, healer)
    for who in toiled:
        with health.watching(chase, who):
            _pay_for_tactics(chase, who, orders)
    chase.change_group(hustles=group.hustles + hustled)
    chase.do_next(*_saves(chase, orders, toiled))


def _pay_for_tactics(chase: WorkingPosition, who: int, orders: Orders) -> None:
    if orders.pace is Activity.HUSTLE and (damage := health.hustle_damage(chase.group.hustles)):
        chase.emit_of(who, "damage", f"takes {damage} nonlethal from hustling.")
        health.bruise(chase, who, damage)
        health.tire(chase, who)
    for tactic in (chase.setup.tactics[nth] for nth in orders.own_tactics()):
        if tactic.nonlethal and who in tactic.members:
            chase.emit_of(who, "damage", f"takes {tactic.nonlethal} nonlethal from {tactic.name}.")
            health.bruise(chase, who, tactic.nonlethal)


def _saves(chase: WorkingPosition, orders: Orders, toiled: list[int]) -> list[Task]:
    setup, group, began = chase.setup, chase.group, chase.now.tally.tile
    tile, tasks = setup.tiles[began], []
    afloat = tile.terrain is Terrain.WATER and orders.pace in MOVING
    if afloat and not has_boat(setup, group, began):
        tasks += [Task(TaskKind.SWIM, who) for who in toiled if not orders.has(Topic.SPECIAL, who)]
    if orders.forced:
        tasks += [Task(TaskKind.ENDURE, who) for who in toiled]
    if tile.climate is not Climate.MILD and not group.camped:
        bare = (who for who in group.members if tile.climate not in setup.members[who].protected)
        tasks += [Task(TaskKind.WEATHER, who) for who in bare]
    return tasks
