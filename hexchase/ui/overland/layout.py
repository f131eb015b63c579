"""Where each tile of an overland map goes on the page."""

from collections import Counter
from functools import lru_cache
from math import ceil

from pygame import Rect

Exits = tuple[tuple[int, ...], ...]
"""For each tile, those that it leads to."""

_TALLNESS = 1.25
"""A cell's height to its width: a picture, with its name above and the trail below."""
_FILL = 0.9


def _columns(exits: Exits) -> list[int]:
    """Each tile stands to the right of all that lead to it."""
    columns = [0] * len(exits)
    for index, ways in enumerate(exits):
        for onward in ways:
            columns[onward] = max(columns[onward], columns[index] + 1)
    return columns


@lru_cache(maxsize=8)
def cells(exits: Exits, size: tuple[int, int]) -> list[Rect]:
    """A long map wraps, like lines of text, wherever that lets its tiles be largest."""
    columns = _columns(exits)
    crowds = Counter(columns)
    lanes, count = max(crowds.values()), len(crowds)

    def width_at(across: int) -> float:
        return min(size[0] / across, size[1] / (ceil(count / across) * lanes) / _TALLNESS)

    across = max(range(count, 0, -1), key=width_at)
    width, band = width_at(across), size[1] / ceil(count / across)
    lane = min(band / lanes, width * _TALLNESS * 1.15)
    placed: Counter[int] = Counter()
    rects = []
    for column in columns:
        row, place = divmod(column, across)
        offset = placed[column] - (crowds[column] - 1) / 2
        placed[column] += 1
        rect = Rect(0, 0, round(width * _FILL), round(width * _TALLNESS * _FILL))
        rect.center = (
            round((place + 0.5) * size[0] / across),
            round((row + 0.5) * band + offset * lane),
        )
        rects.append(rect)
    return rects
