"""Reading the quarries' trail: where it leads, and how hard it is to follow."""

from collections.abc import Iterable
from dataclasses import replace

from hexchase.core.sides import PURSUERS
from hexchase.core.sums import Sum, Term
from hexchase.overland.orders import Orders, Topic
from hexchase.overland.position import Group, Position, Stretch
from hexchase.overland.setup import HOURS_A_DAY, Setup
from hexchase.overland.terrain import Ground
from hexchase.overland.weather import Cover

OBSCURED_DC = 5
SNOW_DC = 10
QUARRIES_TO_A_POINT = 3


def marked(stretch: Stretch, orders: Orders) -> Stretch:
    """With what the quarries' tactics do to it."""
    obscured, hardships = bool(orders.on(Topic.OBSCURE)), orders.has(Topic.HARDSHIPS)
    tactics = tuple(orders.own_tactics())
    return replace(stretch, obscured=obscured, hardships=hardships, tactics=tactics)


def trail_of(position: Position, walkers: Iterable[int]) -> list[Stretch]:
    wanted = set(walkers)
    return [each for each in position.trail if not wanted.isdisjoint(each.walkers)]


def touching(position: Position, group: Group) -> list[Stretch]:
    tile, progress, wanted = group.tile, group.progress, set(group.follows)
    return [
        each
        for each in position.trail
        if each.tile == tile
        and each.start <= progress <= each.end
        and not wanted.isdisjoint(each.walkers)
    ]


def ways(position: Position, group: Group) -> list[Stretch]:
    """The tracks that lead on from where pursuers stand. There are several where they part."""
    if not group.follows:
        return []
    return [each for each in touching(position, group) if each.end > group.progress]


def in_hardships(position: Position, group: Group) -> bool:
    return any(way.hardships for way in ways(position, group)[:1])


def tracking_dc(setup: Setup, position: Position, group: Group) -> Sum:
    unseen = Stretch(group.tile, 0, 0, position.hour, group.follows)
    way = next(iter(ways(position, group)), unseen)
    # Rain and snow still count at the very point where they stopped.
    near = [way, *(each for each in touching(position, group) if each.end == group.progress)]
    rain, snow = max(each.rain for each in near), any(each.snow for each in near)
    return stretch_dc(setup, position, replace(way, rain=rain, snow=snow))


def stretch_dc(setup: Setup, position: Position, stretch: Stretch) -> Sum:
    ground, walkers = setup.tiles[stretch.tile].ground, len(stretch.walkers)
    days = (position.hour - stretch.hour) // HOURS_A_DAY
    bare = stretch.cover is Cover.BARE
    return Sum.of(
        Term(int(ground), ground.words) if bare else Term(int(Ground.VERY_SOFT), stretch.cover),
        Term(days, "day" if days == 1 else "days"),
        Term(-(walkers // QUARRIES_TO_A_POINT), f"for {walkers} quarries"),
        Term(OBSCURED_DC * stretch.obscured, "obscured"),
        Term(SNOW_DC, "snow") if stretch.snow else Term(stretch.rain, "rain"),
        Term(tricks_in(setup, stretch), "tricks"),
        Term(position.tracking_shift, "ruling"),
    )


def tricks_in(setup: Setup, stretch: Stretch) -> int:
    return stretch.tricks + sum(setup.tactics[nth].tracking for nth in stretch.tactics)


def next_tile(position: Position, group: Group) -> int | None:
    """Where the tracks go from the far end of the pursuers' tile."""
    later = (each.tile for each in trail_of(position, group.follows) if each.tile > group.tile)
    return min(later, default=None)


def lead_in_tiles(position: Position, quarry: Group) -> int:
    foremost = max(group.tile for group in position.groups_of(PURSUERS))
    return len({each.tile for each in trail_of(position, quarry.members) if each.tile > foremost})


def cut_back(position: Position, quarry: Group, tile: int, progress: int) -> tuple[Stretch, ...]:
    """The trail once a group has gone back to that place, and trodden out its own tracks."""
    kept = []
    for each in position.trail:
        others = tuple(who for who in each.walkers if who not in quarry.members)
        if others == each.walkers or (each.tile, each.end) <= (tile, progress):
            kept.append(each)
            continue
        cut = progress if each.tile == tile else 0
        if each.start < cut:
            kept.append(replace(each, end=cut))
        if others:
            kept.append(replace(each, start=max(each.start, cut), walkers=others))
    return tuple(kept)
