"""The board and its terrain."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from hexchase.pursuit.grid import Cell, cell_at, neighbours

OFF_BOARD = "-"


class Terrain(StrEnum):
    """Each terrain is its letter on a map."""

    OPEN = "."
    MINOR = "*"
    MAJOR = "#"
    TREE = "T"
    REFUGE = "O"
    WATER = "~"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Terrain.OPEN: "open ground",
    Terrain.MINOR: "a minor obstacle",
    Terrain.MAJOR: "a major obstacle",
    Terrain.TREE: "a tree",
    Terrain.REFUGE: "a refuge",
    Terrain.WATER: "water",
}

MAJOR_OBSTACLES = frozenset({Terrain.MAJOR, Terrain.TREE})
OBSTACLES = MAJOR_OBSTACLES | {Terrain.MINOR}


@dataclass(frozen=True)
class Board:
    """`rows` are equally long, with one map letter a column and no spaces."""

    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def terrain(self) -> dict[Cell, Terrain]:
        """Every hex of the board; a cell that is not here is off it."""
        by_letter = {terrain.value: terrain for terrain in Terrain}
        return {
            cell_at(column, row): by_letter[letter]
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
            if letter != OFF_BOARD
        }

    @cached_property
    def refuges(self) -> frozenset[Cell]:
        return frozenset(cell for cell, here in self.terrain.items() if here is Terrain.REFUGE)

    def is_edge(self, cell: Cell) -> bool:
        return not all(map(self.terrain.__contains__, neighbours(cell)))
