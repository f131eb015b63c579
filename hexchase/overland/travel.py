"""Spending a phase's progress: over tiles, along the trail, and up to whatever stops it."""

from fractions import Fraction

from hexchase.core.sides import FUGITIVES
from hexchase.overland import endings, progress, trail
from hexchase.overland.points import points, worked_out, working_text
from hexchase.overland.position import Arrival, Group, Status, Stretch, Task, TaskKind, Trap
from hexchase.overland.working_position import WorkingPosition


def set_out(chase: WorkingPosition) -> None:
    setup, now, group = chase.setup, chase.now, chase.group
    slowest, working = progress.of_group(setup, now, group, chase.orders, now.tally)
    made = worked_out(working)
    pacer = setup.members[slowest].name
    chase.emit("progress", f"{points(made)} progress ({pacer}: {working_text(working)}).")
    chase.change_tally(progress=made)
    if made:
        chase.change_group(informed=False)
        chase.do_next(Task(TaskKind.MOVE, left=made))


def move(chase: WorkingPosition, left: int) -> None:
    """Go as far as the next thing that matters, leaving a task for the rest of the way."""
    if chase.setup.tracks(chase.group.side):
        _follow(chase, left)
        return
    group = chase.group
    length = chase.setup.tiles[group.tile].length
    end = min(length, group.progress + left)
    left -= end - group.progress
    if end > group.progress:
        lay_trail(chase, group, end, ordered=True)
    chase.change_group(progress=end)
    if end < length:
        return
    exits = chase.setup.exits(group.tile)
    if len(exits) > 1:
        chase.do_next(Task(TaskKind.FORK, left=left))
    elif exits:
        enter(chase, exits[0], left)
    else:
        endings.reach_safety(chase, chase.group)


def lay_trail(chase: WorkingPosition, group: Group, end: int, ordered: bool = False) -> None:
    """From where a group stands. If `ordered`, the trail bears the marks of the phase's tactics."""
    now, tile = chase.now, chase.setup.tiles[group.tile]
    if not chase.setup.is_tracked(group.side):
        return
    weather, exposed = now.sky.weather, not tile.sheltered
    stretch = Stretch(
        group.tile,
        group.progress,
        end,
        now.hour,
        group.members,
        cover=now.sky.cover_on(tile),
        rain=(now.sky.wet_phases + 1) * (weather.rains and exposed),
        snow=weather.snows and exposed,
    )
    chase.change(trail=(*now.trail, trail.marked(stretch, chase.orders) if ordered else stretch))


def enter(chase: WorkingPosition, index: int, left: int) -> None:
    setup, tile = chase.setup, chase.setup.tiles[index]
    chase.change_group(tile=index, progress=0, tools=0)
    group = chase.group
    lay_trail(chase, group, 0)
    if index == setup.destination:
        whole = chase.now.tally.progress
        chase.change(arrivals=(*chase.now.arrivals, Arrival(group.side, whole - left, whole)))
        share = Fraction(whole - left, whole)
        when = "at the end" if share == 1 else f"after {share}"
        chase.emit("tile", f"into {tile.name} {when} of the hour.")
        return
    chase.emit("tile", f"into {tile.name}.")
    if endings.reach_safety(chase, group):
        return
    chase.do_next(
        *[Task(TaskKind.ENCOUNTER)] * bool(tile.encounter), Task(TaskKind.MOVE, left=left)
    )
    if tile.encounter:
        chase.emit("encounter", f"an encounter stops the clock. {tile.encounter}")
    endings.catch_up(chase)


def _follow(chase: WorkingPosition, left: int) -> None:
    group, now = chase.group, chase.now
    ways = trail.ways(now, group)
    trap = Trap(group.tile, group.progress)
    if trap in now.traps:
        place = now.traps.index(trap)
        chase.change(traps=now.traps[:place] + now.traps[place + 1 :])
        chase.do_next(Task(TaskKind.NOTICE, chase.best_at("Perception"), left))
    elif group.progress == chase.setup.tiles[group.tile].length:
        _cross(chase, left)
    elif not ways and not now.blind:
        turn_back(chase)
    elif left and len(ways) > 1:
        chase.emit("trail", "the tracks part.")
        chase.do_next(Task(TaskKind.PARTING, left=left))
    elif left:
        go_along(chase, ways[0] if ways else None, left)


def go_along(chase: WorkingPosition, way: Stretch | None, left: int) -> None:
    """With no way to see, the pursuers picture open country."""
    group, now = chase.group, chase.now
    places: list[Trap | Group] = [*now.traps, *now.groups_of(FUGITIVES)]
    stops = [at.progress for at in places if at.tile == group.tile and at.progress > group.progress]
    end = way.end if way else chase.setup.tiles[group.tile].length
    end = min(end, group.progress + left, *stops)
    chase.change_group(progress=end, follows=way.walkers if way else group.follows)
    chase.do_next(Task(TaskKind.MOVE, left=left - (end - group.progress)))
    endings.catch_up(chase)


def _cross(chase: WorkingPosition, left: int) -> None:
    onward = trail.next_tile(chase.now, chase.group)
    if chase.now.blind:
        onward = next(iter(chase.setup.exits(chase.group.tile)), None)
    if onward is not None:
        enter(chase, onward, left)
    elif not chase.now.blind:
        turn_back(chase)


def turn_back(chase: WorkingPosition) -> None:
    """From a trail that has ended, to where a quarry who is still free left it."""
    bodies = chase.now.bodies

    def free(stretch: Stretch) -> tuple[int, ...]:
        return tuple(who for who in stretch.walkers if bodies[who].fate is Status.RUNNING)

    shared = filter(free, trail.trail_of(chase.now, chase.group.follows))
    if parting := max(shared, key=lambda stretch: (stretch.tile, stretch.end), default=None):
        place = {"tile": parting.tile, "progress": parting.end, "follows": free(parting)}
        chase.change_group(None, **place, tools=0, camped=True)
        where = chase.setup.tiles[parting.tile].name
        chase.emit("trail", f"this trail ends. Going back to {where} takes the rest of the day.")
        endings.catch_up(chase)
