"""One group's phase: from its orders to the jobs that they call for, and the toll at its end."""

from hexchase.overland import bodies, company
from hexchase.overland.land import Climate, Terrain
from hexchase.overland.orders import AID, CRAFT, MOVING, RECOVER, TRY, Orders, Pace, Topic
from hexchase.overland.position import Deed, Group, Job, Trap
from hexchase.overland.progress import has_boat
from hexchase.overland.setup import Setup
from hexchase.overland.trek import Trek
from hexchase.overland.wording import told_orders

GATHER_HOURS = 2


def carry_out(trek: Trek) -> None:
    """The orders are complete."""
    orders, group = trek.orders, trek.group
    pace = orders.pace
    if pace in (Pace.SPLIT, Pace.REJOIN):
        (company.split if pace is Pace.SPLIT else company.rejoin)(trek)
        return
    if trek.log is not None:
        for tactic, text in told_orders(trek.setup, orders):
            trek.tell("tactic" if tactic else "orders", text, tactic)
    if pace is Pace.CAMP:
        trek.change_group(camped=True)
    elif pace is not Pace.REST:
        busy = group.busy + 1 if pace in (Pace.GATHER, Pace.TRAP) else 0
        used = (*group.used, *orders.own_tactics())
        trek.change_group(worked=group.worked + 1, busy=busy, used=used)
    for who in group.members:
        if orders.has(Topic.BOOST, who):
            trek.change_body(who, boosts=trek.now.bodies[who].boosts + 1)
    jobs = jobs_for(trek.setup, group, orders)
    if pace is Pace.GATHER and trek.group.busy >= GATHER_HOURS:
        trek.change_group(busy=0)
        jobs.append(Job(Deed.ASK, trek.best_at("Diplomacy")))
    elif pace is Pace.TRAP and trek.group.busy >= trek.setup.traps.hours:
        _leave_trap(trek)
    trek.do_next(*jobs, Job(Deed.WIND_DOWN))


def jobs_for(setup: Setup, group: Group, orders: Orders) -> list[Job]:
    if orders.pace not in MOVING:
        return [Job(Deed.CRAFT, who) for who in orders.doing(CRAFT)]
    tracker = orders.on(Topic.TRACKER)
    return [
        *(Job(Deed.AID, who) for who in orders.doing(AID)),
        *(Job(Deed.TRACK, who) for who in group.members if setup.members[who].name == tracker),
        *(
            Job(Deed.ADVANTAGE, w)
            for w in group.members
            if orders.on(Topic.TASK, w).startswith(TRY)
        ),
        Job(Deed.SET_OUT),
    ]


def _leave_trap(trek: Trek) -> None:
    now, group = trek.now, trek.group
    trek.change(traps=(*now.traps, Trap(group.tile, group.progress)), traps_set=now.traps_set + 1)
    trek.change_group(busy=0)
    trek.tell("trap", f"a trap is ready at {trek.setup.tiles[group.tile].name}.")


def wind_down(trek: Trek) -> None:
    """Healing and then hurts, all after the move, so that they tell from the next phase."""
    orders, group = trek.orders, trek.group
    hustled, toiled = orders.pace is Pace.HUSTLE, trek.now.awake(group)
    for who in group.members if not (hustled or orders.forced) else ():
        with bodies.watching(trek, who):
            bodies.mend(trek, who, 1)
    for healer in orders.doing(RECOVER):
        bodies.recover(trek, healer)
    for who in toiled:
        with bodies.watching(trek, who):
            _pay_for_tactics(trek, who, orders)
    trek.change_group(hustles=group.hustles + hustled)
    trek.do_next(*_saves(trek, orders, toiled))


def _pay_for_tactics(trek: Trek, who: int, orders: Orders) -> None:
    if orders.pace is Pace.HUSTLE and (damage := bodies.hustle_damage(trek.group.hustles)):
        trek.tell_of(who, "damage", f"takes {damage} nonlethal from hustling.")
        bodies.bruise(trek, who, damage)
        bodies.tire(trek, who)
    for tactic in (trek.setup.tactics[nth] for nth in orders.own_tactics()):
        if tactic.nonlethal and who in tactic.members:
            trek.tell_of(who, "damage", f"takes {tactic.nonlethal} nonlethal from {tactic.name}.")
            bodies.bruise(trek, who, tactic.nonlethal)


def _saves(trek: Trek, orders: Orders, toiled: list[int]) -> list[Job]:
    setup, group, began = trek.setup, trek.group, trek.now.tally.tile
    tile, jobs = setup.tiles[began], []
    afloat = tile.terrain is Terrain.WATER and orders.pace in MOVING
    if afloat and not has_boat(setup, group, began):
        jobs += [Job(Deed.SWIM, who) for who in toiled if not orders.has(Topic.SPECIAL, who)]
    if orders.forced:
        jobs += [Job(Deed.ENDURE, who) for who in toiled]
    if tile.climate is not Climate.MILD and not group.camped:
        bare = (who for who in group.members if tile.climate not in setup.members[who].protected)
        jobs += [Job(Deed.WEATHER, who) for who in bare]
    return jobs
