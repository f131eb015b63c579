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
_MOST_AHEAD = 2
"""A hunter much nearer to the burrow than its prey would only sit on the food."""
_OFF_THE_FOOD = 8
"""The two nearest finds are not guarded from the start."""
_FOOD_APART = 3


class Land(NamedTuple):
    place: str
    landscape: Look
    map: tuple[str, ...]
    food: dict[str, int]
    starts: list[str]
    near_starts: list[str]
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

    inland = [cell for cell in clear if margin(cell) and max(home[cell], away[cell]) < run - 1]
    detours = {cell: away[cell] + home[cell] - run for cell in inland}
    if not (food := _scatter(worths, detours, [burrow, *starts])):
        return None

    free = [cell for cell in clear if cell not in food and cell not in starts]
    lairs = [
        cell
        for cell in free
        if min(distance(cell, start) for start in starts) in _HEAD_START
        and home[cell] >= run - _MOST_AHEAD
        and all(distance(cell, find) >= _OFF_THE_FOOD for find in [*food][:2])
    ][:_MOST_LAIRS]
    if len(starts) < numbers().largest_party or len(lairs) < _MOST_LAIRS // 3:
        return None
    if cover:
        rocks = [burrow]
        for cell in free:
            if home[cell] < run and all(distance(cell, rock) > 2 for rock in rocks):
                rocks.append(cell)
                terrain[cell] = Terrain.MAJOR

    halfway = [c for c in free if terrain[c] is Terrain.OPEN and home[c] == run // 2 + 1]
    halfway.sort(key=away.__getitem__)
    if len(near := [cell for cell in halfway if cell not in lairs][: len(starts)]) < len(starts):
        return None
    for start in starts:
        ahead = (start + STEPS[_heading(start, home)] * reach for reach in (1, 2))
        land.clear(cell for cell in ahead if cell in ground and not cover)
    return Land(
        place_name(theme, random),
        random.choice(_LOOKS[theme]),
        land.rows(),
        {hex_name(cell): worth for cell, worth in food.items()},
        [_place(cell, home) for cell in starts],
        [_place(cell, home) for cell in near],
        [_place(cell, away) for cell in lairs],
    )


def _scatter(worths: list[int], detours: dict[Cell, int], taken: list[Cell]) -> dict[Cell, int]:
    """Each find lies in sight of a poorer one, so that there is always just one more to be had."""
    food: dict[Cell, int] = {}
    for worth in worths:
        least, most = numbers().detours[worth - 1]
        lures = [cell for cell in food if food[cell] == worth - 1]
        spots = [
            cell
            for cell, detour in detours.items()
            if least <= detour <= most
            and all(distance(cell, other) >= _FOOD_APART for other in (*taken, *food))
        ]
        if not spots:
            return {}
        is_trail = lures and worth not in food.values()
        food[min(spots, key=lambda cell: distance(cell, lures[0])) if is_trail else spots[0]] = (
            worth
        )
    return food


def _heading(cell: Cell, steps: dict[Cell, int]) -> int:
    """The facing that leads down those steps."""

    def nearness(way: int) -> list[int]:
        return [steps.get(cell + STEPS[way] * reach, len(steps)) for reach in (1, 2, 3)]

    return min(range(len(STEPS)), key=nearness)


def _place(cell: Cell, steps: dict[Cell, int]) -> str:
    return f"{hex_name(cell)} {FACINGS[_heading(cell, steps)]}"
