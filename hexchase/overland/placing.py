"""Moving a group by a ruling, so that the trail still leads from the pursuers to the quarries."""

from dataclasses import replace

from hexchase.core.actions import IllegalActionError
from hexchase.core.sides import PURSUERS
from hexchase.overland import endings
from hexchase.overland.position import Arrival, Group, PhaseTotals, Status, TaskKind
from hexchase.overland.trail import cut_back, trail_of
from hexchase.overland.travel import lay_trail
from hexchase.overland.working_position import WorkingPosition

_AT_A_STAND = TaskKind.ORDERS, TaskKind.ENCOUNTER, TaskKind.WAIT


def place(chase: WorkingPosition, group: Group, tile: int, progress: int) -> None:
    setup, now = chase.setup, chase.now
    if now.agenda and now.agenda[0].deed not in _AT_A_STAND:
        raise IllegalActionError("a group is on the move, so finish its phase first")
    if tile not in setup.to_goal:
        raise IllegalActionError(f"no way leads from {setup.tiles[tile].name} to the destination")
    if now.agenda and now.acting in group.members and tile != group.tile:
        met = now.agenda[0].deed is TaskKind.ENCOUNTER
        chase.change(agenda=now.agenda[met:], tally=now.tally if met else PhaseTotals(tile))
    if setup.is_tracked(group.side):
        _lay_trail_to(chase, group, tile, progress)
    elif setup.tracks(group.side) and tile != group.tile and not now.blind:
        chase.change_group(group, follows=_tracks_on(chase, group, tile))
    group = chase.group_with(group.members[0])
    chase.change_group(
        group, tile=tile, progress=progress, tools=group.tools * (tile == group.tile)
    )
    if setup.race:
        _judge_arrivals(chase, group, tile)
    else:
        endings.judge_places(chase)


def _lay_trail_to(chase: WorkingPosition, group: Group, tile: int, progress: int) -> None:
    setup, name = chase.setup, chase.setup.tiles[tile].name
    behind = {each.tile for each in trail_of(chase.now, group.members)} | {group.tile}
    routes = (setup.route(each, tile) for each in sorted(behind, reverse=True))
    route = next(filter(None, routes), None)
    followers = [g for g in chase.now.groups_of(PURSUERS) if {*g.follows} & {*group.members}]
    if not route or any(each.tile > route[0] for each in followers):
        raise IllegalActionError(f"{name} is not ahead of the pursuers, on a way from them")
    start = group.progress if route[0] == group.tile else setup.tiles[route[0]].length
    start = min(start, progress) if route[0] == tile else start
    chase.change(trail=cut_back(chase.now, group, route[0], start))
    for each in route:
        end = progress if each == tile else setup.tiles[each].length
        if start < end or not start:
            lay_trail(chase, replace(group, tile=each, progress=start), end)
        start = 0


def _tracks_on(chase: WorkingPosition, group: Group, tile: int) -> tuple[int, ...]:
    """The quarries whose trail enters a tile."""
    now = chase.now
    walkers = {who for each in now.trail if each.tile == tile for who in each.walkers}
    if not any(now.bodies[who].fate is Status.RUNNING for who in walkers):
        name = chase.setup.tiles[tile].name
        raise IllegalActionError(f"the trail does not cross {name}, and pursuers must keep to it")
    return tuple(sorted(walkers))


def _judge_arrivals(chase: WorkingPosition, group: Group, tile: int) -> None:
    goal = chase.setup.destination
    there = {each.side for each in chase.now.groups if each.tile == goal}
    arrivals = tuple(each for each in chase.now.arrivals if each.side in there)
    chase.change(arrivals=arrivals)
    if tile == goal != group.tile:
        chase.change(arrivals=(*arrivals, Arrival(group.side, 1, 1)))
        endings.judge_race(chase)
