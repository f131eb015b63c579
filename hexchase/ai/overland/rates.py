"""What an ordinary phase brings a group on a tile, and so how long each way takes."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

from hexchase.ai.overland.hour import Hour, at_pace
from hexchase.overland.checks import climate_check, damage_of, endurance_check
from hexchase.overland.orders import Activity
from hexchase.overland.phase import exposed, swims
from hexchase.overland.points import POINT
from hexchase.overland.position import CONDITIONS, Group, MemberState, Position, Stretch, TaskKind
from hexchase.overland.setup import PHASES_A_DAY, WAKING_HOURS, Setup
from hexchase.overland.trail import tracking_dc
from hexchase.overland.weather import Sky

SLOWEST = 0.2
_ORDEAL = 1.4
"""How much longer a tile takes, in effect, for a group that must swim it or bear its climate."""
_TILES_STUDIED = 4
"""Further along a way than this, a group is taken to walk at its plain speed."""


class Risk(NamedTuple):
    """The chance that somebody fails a save, and the damage to expect if so."""

    chance: float
    damage: int


class Rates(NamedTuple):
    """A phase's progress in each condition. `forced` is for each hour beyond the eighth."""

    marching: tuple[float, ...]
    hustling: tuple[float, ...]
    forced: tuple[Risk, ...]
    climate: Risk


def rates_of(setup: Setup, position: Position, group: Group, trail: Stretch | None = None) -> Rates:
    """Where the group stands, or for pursuers on that stretch of trail."""
    plain = Group(group.side, group.members, group.tile, 0, group.follows, tools=group.tools)
    if trail:
        position = replace(position, trail=(trail,))
        group = plain = replace(plain, tile=trail.tile, follows=trail.walkers, tools=0)
    harder = 0
    if setup.tracks(group.side):
        bare = replace(position, trail=(), tracking_shift=0)
        harder = tracking_dc(setup, position, group).total - tracking_dc(setup, bare, plain).total
    return _rates(setup, plain, harder, position.advantage_shift, bool(trail and trail.hardships))


@lru_cache(maxsize=512)
def _rates(setup: Setup, group: Group, tracking: int, advantages: int, hardships: bool) -> Rates:
    trail = (Stretch(group.tile, 0, 1, 0, group.follows, hardships=hardships),)
    hours = []
    for condition in CONDITIONS:
        bodies = (MemberState(1, weariness=condition, boosts=WAKING_HOURS),) * len(setup.members)
        position = Position(0, Sky(), bodies, (), trail)
        position = replace(position, tracking_shift=tracking, advantage_shift=advantages)
        hours.append(Hour(setup, position, group))

    def by_condition(pace: Activity) -> tuple[float, ...]:
        orders = hours[0].sound_orders(at_pace(pace))
        # Rounding lets days that hardly differ be solved once.
        return tuple(round(max(hour.expected(orders), hour.by_asking()), 1) for hour in hours)

    def risk(kind: TaskKind, chances: Iterable[float]) -> Risk:
        return Risk(round(1 - prod(chances), 2), round(damage_of(setup, group.tile, kind)[1].mean))

    forced = tuple(
        risk(TaskKind.STRAIN, (endurance_check(setup, who, worked).chance for who in group.members))
        for worked in range(PHASES_A_DAY, WAKING_HOURS)
    )
    climate, bare = setup.tiles[group.tile].climate, exposed(setup, group, group.tile)
    saves = (climate_check(setup, who, climate, PHASES_A_DAY // 2).chance for who in bare)
    marching, hustling = by_condition(Activity.MARCH), by_condition(Activity.HUSTLE)
    return Rates(marching, hustling, forced, risk(TaskKind.SUFFER, saves))


def hours_by(setup: Setup, position: Position, first: int) -> float:
    """The acting group's hours to a goal, by the quickest way that begins with that tile."""
    depths = {first: 0}
    for tile in range(first, len(setup.tiles)):
        if tile in depths and setup.to_goal[tile]:
            for each in setup.exits(tile):
                depths.setdefault(each, depths[tile] + 1)
    hours: dict[int, float] = {}
    for tile in sorted(depths, reverse=True):
        hours[tile] = 0.0
        if setup.to_goal[tile]:
            onward = min((hours[each] for each in setup.exits(tile)), default=0.0)
            hours[tile] = onward + _crossing(setup, position, tile, depths[tile] < _TILES_STUDIED)
    return hours[first]


def _crossing(setup: Setup, position: Position, tile: int, studied: bool) -> float:
    group = replace(position.group, tile=tile, worked=0, tools=0)
    hour, marching = Hour(setup, replace(position, sky=Sky()), group), at_pace(Activity.MARCH)
    orders = hour.sound_orders(marching) if studied else marching
    ordeals = any(swims(setup, orders, tile, who) for who in group.members)
    pace = hour.expected(orders) / _ORDEAL ** (ordeals + bool(exposed(setup, group, tile)))
    return setup.tiles[tile].length / POINT / max(pace, SLOWEST)
