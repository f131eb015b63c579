"""The chase as the pursuers know it: the trail that they have followed, and nothing ahead."""

from dataclasses import replace

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.overland.position import (
    MemberState,
    PhaseTotals,
    Position,
    Status,
    Stretch,
    Task,
    TaskKind,
)
from hexchase.overland.setup import Setup
from hexchase.overland.sums import POINT
from hexchase.overland.trail import trail_of

_IN_SIGHT = POINT // 2


def known_to_pursuers(setup: Setup, position: Position) -> Position:
    groups, quarries = position.groups_of(PURSUERS), setup.members_of(FUGITIVES)
    trail = _followed(setup, position)
    # Tracks tell how many went each way, but not who, so the walkers are numbered afresh.
    by_tracks = sorted(quarries, key=lambda who: [who not in each.walkers for each in trail])

    def renumbered(walkers: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(quarries[by_tracks.index(who)] for who in walkers))

    bodies = list(position.bodies)
    for who in quarries:
        if bodies[who].fate is not Status.CAUGHT:
            bodies[who] = MemberState(setup.members[who].hit_points)
    known = replace(
        position,
        bodies=tuple(bodies),
        groups=tuple(replace(group, follows=renumbered(group.follows)) for group in groups),
        trail=tuple(replace(each, walkers=renumbered(each.walkers)) for each in trail),
        traps=(),
        traps_set=0,
        blind=True,
    )
    if position.group.side is PURSUERS:
        return known
    waiting = (Task(TaskKind.ORDERS),)
    first = groups[0]
    return replace(
        known, acting=first.members[0], agenda=waiting, given=(), tally=PhaseTotals(first.tile)
    )


def _followed(setup: Setup, position: Position) -> list[Stretch]:
    seen: dict[Stretch, int] = {}
    for group in position.groups_of(PURSUERS):
        sight = min(group.progress + _IN_SIGHT, setup.tiles[group.tile].length)
        for each in trail_of(position, group.follows):
            if (each.tile, each.start) <= (group.tile, group.progress):
                underfoot = each.tile == group.tile and each.end > group.progress
                seen[each] = max(seen.get(each, 0), sight if underfoot else each.end)
    return [replace(each, end=end) for each, end in seen.items()]
