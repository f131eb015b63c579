"""Which way to take at a fork."""

from dataclasses import replace

from hexchase.ai.overland.hour import Hour
from hexchase.overland.orders import Activity, Orders, Topic
from hexchase.overland.position import Position
from hexchase.overland.progress import has_boat
from hexchase.overland.setup import Setup
from hexchase.overland.sums import POINT
from hexchase.overland.terrain import Climate, Terrain
from hexchase.overland.weather import Sky

SLOWEST = 0.2
_ORDEAL = 1.4
"""How much longer a tile takes, in effect, for a group that must swim it or bear its climate."""


def hours_by(setup: Setup, position: Position, first: int) -> float:
    """The acting group's hours to a goal, by the quickest way that begins with that tile."""
    hours: dict[int, float] = {}
    for tile in sorted((tile for tile in setup.to_goal if tile >= first), reverse=True):
        onward = min((hours[each] for each in setup.exits(tile)), default=0.0)
        hours[tile] = onward + _crossing(setup, position, tile) if setup.to_goal[tile] else 0.0
    return hours[first]


def _crossing(setup: Setup, position: Position, index: int) -> float:
    tile, group = setup.tiles[index], replace(position.group, tile=index, worked=0, tools=0)
    hour = Hour(setup, replace(position, sky=Sky()), group)
    pace = hour.promise(hour.sound_orders(Orders({(Topic.PACE, 0): Activity.MARCH})))
    members = [setup.members[who] for who in group.members]
    swims = tile.terrain is Terrain.WATER and not has_boat(setup, group, index)
    swims &= not all(member.swim or member.fly for member in members)
    suffers = tile.climate is not Climate.MILD
    suffers &= any(tile.climate not in member.protected for member in members)
    return tile.length / POINT / max(pace, SLOWEST) * _ORDEAL ** (swims + suffers)
