"""What is painted for each hex: pictures from assets/art/terrain, stamped in layers."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.grid import STEPS, Cell, cell_at
from hexchase.ui.board.geometry import COLUMN_PITCH, ROW_PITCH, centre_of
from hexchase.ui.board.landscape import Style

REACH = 2.0
"""No picture strays further than this from its hex's centre, in board units."""


class Layer(IntEnum):
    """All hexes get one layer before any gets the next, so neighbours melt into one shape."""

    SHADOW = auto()
    SOIL = auto()
    FRINGE = auto()
    TURF = auto()
    WASH = auto()
    BANK = auto()
    FOAM = auto()
    SHALLOWS = auto()
    DEEPS = auto()
    GRID = auto()
    GROWTH = auto()
    FEATURE = auto()


class Stamp(NamedTuple):
    """A square picture, `span` board units across, centred on x and y."""

    layer: Layer
    name: str
    span: float
    x: float
    y: float


_RIM = ((Layer.SHADOW, "shadow"), (Layer.SOIL, "soil"), (Layer.FRINGE, "fringe"))
_WATER = (
    (Layer.BANK, "bank"),
    (Layer.FOAM, "foam"),
    (Layer.SHALLOWS, "shallows"),
    (Layer.DEEPS, "deeps"),
)
_WASHES = ("wash-light", "wash-dark", "wash-gold")
# Halfway to the neighbours NE, SE and S; the other three neighbours bridge from their side.
_BRIDGES = (
    (STEPS[1], COLUMN_PITCH / 2, -ROW_PITCH / 4),
    (STEPS[2], COLUMN_PITCH / 2, ROW_PITCH / 4),
    (STEPS[3], 0, ROW_PITCH / 2),
)


def stamps(board: Board, columns: range, rows: range, detailed: bool, style: Style) -> list[Stamp]:
    """The pictures for part of a board, in painting order. Tiny hexes do without detail."""
    found: list[Stamp] = []
    for row in rows:
        for column in columns:
            cell = cell_at(column, row)
            if cell in board.terrain:
                found += _hex(board, cell, *centre_of(column, row), detailed, style)
    found.sort(key=lambda stamp: stamp.layer)
    return found


def _hex(
    board: Board, cell: Cell, x: float, y: float, detailed: bool, style: Style
) -> Iterator[Stamp]:
    terrain = board.terrain[cell]
    on_edge = board.is_edge(cell)
    luck = _scramble(cell)
    if on_edge:
        yield from (Stamp(layer, name, 3.2, x, y) for layer, name in _RIM)
    yield Stamp(Layer.TURF, "turf", 2.6, x, y)
    if terrain is Terrain.WATER:
        yield from _water(board, cell, x, y)
    if choices := style.features.get(terrain):
        yield Stamp(Layer.FEATURE, choices[luck % len(choices)], 2.4, x, y)
    if not detailed:
        return
    yield Stamp(Layer.GRID, "grid", 2.2, x, y)
    if (luck >> 4) % 2:
        # A broad wash would spill over the board's edge.
        yield Stamp(Layer.WASH, _WASHES[(luck >> 6) % 3], 1.8 if on_edge else 2 * REACH, x, y)
    if terrain is Terrain.OPEN and (luck >> 10) % 4:
        right, down = (luck >> 12) % 16 / 15 - 0.5, (luck >> 16) % 16 / 15 - 0.5
        name = style.growth[(luck >> 20) % len(style.growth)]
        yield Stamp(Layer.GROWTH, name, 1.2, x + right * 0.7, y + down * 0.7)


def _water(board: Board, cell: Cell, x: float, y: float) -> Iterator[Stamp]:
    pools = [(x, y)] + [
        (x + right, y + down)
        for step, right, down in _BRIDGES
        if board.terrain.get(cell + step) is Terrain.WATER
    ]
    return (Stamp(layer, name, 2.2, *pool) for pool in pools for layer, name in _WATER)


def _scramble(cell: Cell) -> int:
    """32 bits that look random and never change, so a hex keeps its looks."""
    mixed = (cell + 12345) * 0x9E3779B1 & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF
    return mixed ^ mixed >> 13
