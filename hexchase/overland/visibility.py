"""The chase as each side knows it.

Neither knows the weather to come, or an encounter before meeting it. The pursuers know of the
quarries only their names, and the trail that they have followed.
"""

from dataclasses import replace

from hexchase.core.amounts import Amount
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.overland.clock import pass_night
from hexchase.overland.orders import Order, Topic
from hexchase.overland.points import POINT
from hexchase.overland.position import (
    MemberState,
    PhaseTotals,
    Position,
    Status,
    Stretch,
    Task,
    TaskKind,
)
from hexchase.overland.setup import HOURS_A_DAY, Changes, Setup, Traps
from hexchase.overland.trail import tricks_in
from hexchase.overland.weather import Sky
from hexchase.overland.working_position import WorkingPosition

_IN_SIGHT = POINT // 2


def known_to(side: Side, setup: Setup, position: Position) -> Position:
    """A position of `setup.known[side]`."""
    group = position.group
    if position.agenda[0].deed is TaskKind.ENCOUNTER:
        met = ((group.tile, setup.tiles[group.tile].encounter),)
        position = replace(position, changes=replace(position.changes, encounters=met))
    if side == FUGITIVES:
        return position
    return _without_quarries(
        setup, position if group.side is PURSUERS else _waiting(setup, position)
    )


def _waiting(setup: Setup, position: Position) -> Position:
    """The quarries' whole phase is one moment, and so is all the time that pursuers are in camp."""
    chase, first = WorkingPosition(setup, position, None), position.groups_of(PURSUERS)[0]
    if position.all_camped(PURSUERS):
        pass_night(chase, idle=True)
    chase.change(acting=first.members[0], agenda=(Task(TaskKind.WAIT),), given=())
    chase.change(tally=PhaseTotals(first.tile), changes=replace(position.changes, encounters=()))
    return chase.now


def _without_quarries(setup: Setup, position: Position) -> Position:
    known, quarries = setup.known[PURSUERS], setup.members_of(FUGITIVES)
    changes, trail = _known_changes(setup, position), _followed(setup, position)
    # Tracks tell how many went each way, but not who, so the walkers are numbered afresh.
    by_tracks = sorted(quarries, key=lambda who: [who not in each.walkers for each in trail])
    # So are the scenario's own tactics, to leave no gaps where the quarries' were.
    tactics = [each.name for each in (*known.tactics, *changes.tactics)]

    def walkers(real: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(quarries[by_tracks.index(who)] for who in real))

    def tactic(real: int) -> int:
        return tactics.index(setup.tactics[real].name)

    def orders(real: tuple[Order, ...]) -> tuple[Order, ...]:
        return tuple(
            replace(o, subject=tactic(o.subject)) if o.topic is Topic.OWN else o for o in real
        )

    bodies = list(position.bodies)
    for who in quarries:
        fate = Status.CAUGHT if bodies[who].fate is Status.CAUGHT else Status.RUNNING
        bodies[who] = MemberState(known.members[who].hit_points, fate=fate)
    groups = (
        replace(
            g,
            follows=walkers(g.follows),
            standing=orders(g.standing),
            used=tuple(map(tactic, g.used)),
        )
        for g in position.groups_of(PURSUERS)
    )
    return replace(
        position,
        sky=Sky(position.sky.weather),
        bodies=tuple(bodies),
        groups=tuple(groups),
        trail=tuple(replace(each, walkers=walkers(each.walkers)) for each in trail),
        given=orders(position.given),
        traps=(),
        traps_set=0,
        phases=position.hour + 1,
        blind=True,
        changes=changes,
    )


def _known_changes(setup: Setup, position: Position) -> Changes:
    """Of a trap they learn the DC when they come upon it, and the damage when it is sprung."""
    changes, kind = position.changes, position.agenda[0].deed
    damage = setup.traps.damage if kind is TaskKind.WOUND else Amount()
    met = kind in (TaskKind.NOTICE, TaskKind.WOUND)
    return replace(
        changes,
        tactics=tuple(each for each in changes.tactics if setup.may_use(PURSUERS, each)),
        speeds=tuple(each for each in changes.speeds if setup.members[each[0]].side is PURSUERS),
        traps=Traps(0, 0, setup.traps.dc, damage, 0) if met else None,
    )


def _followed(setup: Setup, position: Position) -> list[Stretch]:
    """Tracks tell their age in days, and not where each of the quarries' hours ended."""
    groups, pieces = position.groups_of(PURSUERS), dict[tuple[Stretch, int], int]()
    for each in position.trail:
        reached = [
            group
            for group in groups
            if (each.tile, each.start) <= (group.tile, group.progress)
            and not {*group.follows}.isdisjoint(each.walkers)
        ]
        if not reached or (each.start == each.end and not (each.rain or each.snow)):
            continue
        end, (tile, progress) = each.end, max((group.tile, group.progress) for group in reached)
        if (tile, progress) < (each.tile, each.end):
            end = min(progress + _IN_SIGHT, setup.tiles[tile].length)
        hour = each.hour + (position.hour - each.hour) % HOURS_A_DAY
        look = replace(each, start=0, end=0, hour=hour, tactics=(), tricks=tricks_in(setup, each))
        pieces[look, end] = pieces.pop((look, each.start), each.start)
    return [replace(look, start=start, end=end) for (look, end), start in pieces.items()]
