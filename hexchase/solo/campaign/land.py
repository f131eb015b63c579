"""Lays out an outing's board: the burrow, the starts, and food off the straight way home."""

from random import Random
from typing import NamedTuple

from hexchase.core.appearance import Landscape as Look
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import (
    FACINGS,
    STEPS,
    Cell,
    column_row,
    distance,
    hex_name,
    neighbours,
)
from hexchase.scenario.generator.countryside import Countryside
from hexchase.scenario.generator.names import place_name
from hexchase.scenario.pursuit.routes import steps_from
from hexchase.solo.campaign.data import numbers

_LOOKS = {
    "pond": (Look.MARSH, Look.RIVERBANK),
    "copse": (Look.WOODLAND, Look.ORCHARD),
    "hedge": (Look.MEADOW, Look.FARMYARD),
    "rocks": (Look.SCREE,),
}
_MOST_LAIRS = 24
_HEAD_START = range(7, 13)
_FOOD_APART = 3


class Land(NamedTuple):
    place: str
    landscape: Look
    map: tuple[str, ...]
    food: dict[str, int]
    starts: list[str]
    lairs: list[str]


def lay_out(random: Random, run: int, worths: list[int], cover: bool) -> Land:
    """`run` is the way home in hexes. `cover` adds rocks to hide at, as a raptor calls for."""
    while not (land := _try(random, run, worths, cover)):
        pass
    return land


def _try(random: Random, run: int, worths: list[int], cover: bool) -> Land | None:
    land = Countryside(*numbers().board, random)
    theme, terrain = land.grow(), land.terrain

    def margin(cell: Cell) -> int:
        column, row = column_row(cell)
        return min(column, row, land.width - 1 - column, land.height - 1 - row)

    ends = (1, 2, land.width - 3, land.width - 2)
    burrow = random.choice([c for c in terrain if margin(c) and column_row(c)[0] in ends])
    land.clear(neighbours(burrow))
    terrain[burrow] = Terrain.REFUGE
    ground = {cell for cell, here in terrain.items() if here is not Terrain.WATER}
    home = steps_from([burrow], ground)
    clear = [cell for cell in home if terrain[cell] is Terrain.OPEN]
    random.shuffle(clear)
    first = next((cell for cell in clear if home[cell] == run and margin(cell) > 1), None)
    if first is None:
        return None
    level = [cell for cell in clear if abs(home[cell] - run) <= 1]
    starts = sorted(level, key=lambda c: (c != first, abs(distance(c, first) - 2)))
    starts = starts[: numbers().largest_party]
    away = steps_from([first], ground)

    food: dict[Cell, int] = {}
    for worth in sorted(worths, reverse=True):
        least, most = numbers().detours[worth - 1]
        spots = (
            cell
            for cell in clear
            if least <= away[cell] + home[cell] - run <= most
            and home[cell] < run
            and margin(cell)
            and all(distance(cell, other) >= _FOOD_APART for other in (burrow, *starts, *food))
        )
        if (spot := next(spots, None)) is None:
            return None
        food[spot] = worth

    free = [cell for cell in clear if cell not in food and cell not in starts]
    lairs = [
        cell
        for cell in free
        if min(distance(cell, start) for start in starts) in _HEAD_START and home[cell] > run // 2
    ][:_MOST_LAIRS]
    if len(starts) < numbers().largest_party or len(lairs) < _MOST_LAIRS // 2:
        return None
    if cover:
        rocks = [burrow]
        for cell in free:
            if home[cell] < run and all(distance(cell, rock) > 2 for rock in rocks):
                rocks.append(cell)
                terrain[cell] = Terrain.MAJOR

    def facing(cell: Cell, steps: dict[Cell, int]) -> str:
        def nearness(way: int) -> list[int]:
            return [steps.get(cell + STEPS[way] * reach, len(steps)) for reach in (1, 2, 3)]

        return f"{hex_name(cell)} {FACINGS[min(range(len(STEPS)), key=nearness)]}"

    return Land(
        place_name(theme, random),
        random.choice(_LOOKS[theme]),
        land.rows(),
        {hex_name(cell): worth for cell, worth in food.items()},
        [facing(cell, home) for cell in starts],
        [facing(cell, away) for cell in lairs],
    )
