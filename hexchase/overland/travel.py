"""Spending a phase's progress: over tiles, along the trail, and up to whatever stops it."""

from dataclasses import replace
from fractions import Fraction

from hexchase.core.sides import FUGITIVES
from hexchase.overland import endings, progress, trail
from hexchase.overland.orders import Topic
from hexchase.overland.position import Arrival, Deed, Fate, Group, Job, Stretch, Trap
from hexchase.overland.sums import points, worked_out, working_text
from hexchase.overland.trek import Trek


def set_out(trek: Trek) -> None:
    setup, now, group = trek.setup, trek.now, trek.group
    slowest, working = progress.of_group(setup, now, group, trek.orders, now.tally)
    made = worked_out(working)
    pacer = setup.members[slowest].name
    trek.tell("progress", f"{points(made)} progress ({pacer}: {working_text(working)}).")
    trek.change_tally(progress=made)
    if made:
        trek.change_group(informed=False)
        trek.do_next(Job(Deed.MOVE, left=made))


def move(trek: Trek, left: int) -> None:
    """Go as far as the next thing that matters, leaving a job for the rest of the way."""
    if trek.setup.tracks(trek.group.side):
        _follow(trek, left)
        return
    group = trek.group
    length = trek.setup.tiles[group.tile].length
    end = min(length, group.progress + left)
    left -= end - group.progress
    if end > group.progress:
        lay_trail(trek, group, end, ordered=True)
    trek.change_group(progress=end)
    if end < length:
        return
    exits = trek.setup.exits(group.tile)
    if len(exits) > 1:
        trek.do_next(Job(Deed.FORK, left=left))
    elif exits:
        enter(trek, exits[0], left)
    else:
        endings.get_away(trek, trek.group, "got away beyond the map’s end", "map's end")


def lay_trail(trek: Trek, group: Group, end: int, ordered: bool = False) -> None:
    """From where a group stands. If `ordered`, the trail bears the marks of the phase's tactics."""
    now, tile = trek.now, trek.setup.tiles[group.tile]
    if not trek.setup.is_tracked(group.side):
        return
    weather, exposed = now.sky.weather, not tile.sheltered
    stretch = Stretch(group.tile, group.progress, end, now.hour, group.members)
    rain = (now.sky.rained + 1) * (weather.rains and exposed)
    stretch = replace(
        stretch, cover=now.sky.cover_on(tile), rain=rain, snow=weather.snows and exposed
    )
    if ordered:
        orders = trek.orders
        stretch = replace(
            stretch,
            obscured=bool(orders.on(Topic.OBSCURE)),
            hardships=orders.has(Topic.HARDSHIPS),
            tactics=tuple(orders.own_tactics()),
        )
    trek.change(trail=(*now.trail, stretch))


def enter(trek: Trek, index: int, left: int) -> None:
    setup, tile = trek.setup, trek.setup.tiles[index]
    trek.change_group(tile=index, progress=0, tools=0)
    group = trek.group
    lay_trail(trek, group, 0)
    if index == setup.destination:
        whole = trek.now.tally.progress
        trek.change(arrivals=(*trek.now.arrivals, Arrival(group.side, whole - left, whole)))
        share = Fraction(whole - left, whole)
        when = "at the end" if share == 1 else f"after {share}"
        trek.tell("tile", f"into {tile.name} {when} of the hour.")
        return
    trek.tell("tile", f"into {tile.name}.")
    if tile.haven and setup.is_tracked(group.side):
        endings.get_away(trek, group, f"reached safety at {tile.name}", "haven")
        return
    trek.do_next(*[Job(Deed.ENCOUNTER)] * bool(tile.encounter), Job(Deed.MOVE, left=left))
    if tile.encounter:
        trek.tell("encounter", f"an encounter stops the clock. {tile.encounter}")
    endings.catch_up(trek)


def _follow(trek: Trek, left: int) -> None:
    group, now = trek.group, trek.now
    ways = trail.ways(now, group)
    trap = Trap(group.tile, group.progress)
    if trap in now.traps:
        place = now.traps.index(trap)
        trek.change(traps=now.traps[:place] + now.traps[place + 1 :])
        trek.do_next(Job(Deed.NOTICE, trek.best_at("Perception"), left))
    elif group.progress == trek.setup.tiles[group.tile].length:
        _cross(trek, left)
    elif not ways and not now.blind:
        turn_back(trek)
    elif left and len(ways) > 1:
        trek.tell("trail", "the tracks part.")
        trek.do_next(Job(Deed.PARTING, left=left))
    elif left:
        go_along(trek, ways[0] if ways else None, left)


def go_along(trek: Trek, way: Stretch | None, left: int) -> None:
    """With no way to see, the pursuers picture open country."""
    group, now = trek.group, trek.now
    places: list[Trap | Group] = [*now.traps, *now.groups_of(FUGITIVES)]
    stops = [at.progress for at in places if at.tile == group.tile and at.progress > group.progress]
    end = way.end if way else trek.setup.tiles[group.tile].length
    end = min(end, group.progress + left, *stops)
    trek.change_group(progress=end, follows=way.walkers if way else group.follows)
    trek.do_next(Job(Deed.MOVE, left=left - (end - group.progress)))
    endings.catch_up(trek)


def _cross(trek: Trek, left: int) -> None:
    onward = trail.next_tile(trek.now, trek.group)
    if trek.now.blind:
        onward = next(iter(trek.setup.exits(trek.group.tile)), None)
    if onward is not None:
        enter(trek, onward, left)
    elif not trek.now.blind:
        turn_back(trek)


def turn_back(trek: Trek) -> None:
    """From a trail that has ended, to where a quarry who is still free left it."""
    bodies = trek.now.bodies

    def free(stretch: Stretch) -> tuple[int, ...]:
        return tuple(who for who in stretch.walkers if bodies[who].fate is Fate.RUNNING)

    shared = filter(free, trail.trail_of(trek.now, trek.group.follows))
    if parting := max(shared, key=lambda stretch: (stretch.tile, stretch.end), default=None):
        place = {"tile": parting.tile, "progress": parting.end, "follows": free(parting)}
        trek.change_group(None, **place, tools=0, camped=True)
        where = trek.setup.tiles[parting.tile].name
        trek.tell("trail", f"this trail ends. Going back to {where} takes the rest of the day.")
        endings.catch_up(trek)
