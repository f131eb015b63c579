"""Flat-top hexes in axial coordinates, packed into integers so that a step is an addition.

A `Cell` is a hex, the same number on every board. A `Pose` is a cell and a facing.
"""

import re
from functools import lru_cache
from string import ascii_uppercase

Cell = int
Facing = int
Pose = int

FACINGS = ("N", "NE", "SE", "S", "SW", "NW")
LEFT, RIGHT = -1, 1

# The low three bits of a cell are free for a facing, so a pose is a cell plus its facing.
FACING_BITS = 7
CELL_BITS = ~FACING_BITS
_ROW = 8
_SPAN = 2048
_COLUMN = _ROW * _SPAN

DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
STEPS = tuple(q * _COLUMN + r * _ROW for q, r in DIRECTIONS)


def cell_at(column: int, row: int) -> Cell:
    """The cell in a column and row, both counted from 0. Odd columns sit half a hex lower."""
    return column * _COLUMN + (row - column // 2) * _ROW


def axial(cell: Cell) -> tuple[int, int]:
    """The (q, r) of a cell, or of the difference between two."""
    q, r = divmod(cell // _ROW + _SPAN // 2, _SPAN)
    return q, r - _SPAN // 2


def column_row(cell: Cell) -> tuple[int, int]:
    q, r = axial(cell)
    return q, r + q // 2


def column_name(column: int) -> str:
    first, last = divmod(column, 26)
    return (column_name(first - 1) if first else "") + ascii_uppercase[last]


def hex_name(cell: Cell) -> str:
    column, row = column_row(cell)
    return f"{column_name(column)}{row + 1}"


def named_cell(name: str) -> Cell:
    """The cell that a name such as "D2" means. Raises ValueError if it is no hex name."""
    parts = re.fullmatch(r"([A-Z]{1,2})([0-9]{1,3})", "".join(name.split()).upper())
    if not parts:
        raise ValueError(f"{name!r} is not a hex name: write a column and a row, such as D2")
    column = 0
    for letter in parts[1]:
        column = column * 26 + ascii_uppercase.index(letter) + 1
    return cell_at(column - 1, int(parts[2]) - 1)


def cell_of(pose: Pose) -> Cell:
    return pose & CELL_BITS


def facing_of(pose: Pose) -> Facing:
    return pose & FACING_BITS


def pose_of(cell: Cell, facing: Facing) -> Pose:
    return cell + facing


def facing_name(pose: Pose) -> str:
    return FACINGS[pose & FACING_BITS]


def pose_name(pose: Pose) -> str:
    return f"{hex_name(pose)} facing {facing_name(pose)}"


def ahead(pose: Pose) -> Pose:
    return pose + STEPS[pose & FACING_BITS]


def turned(pose: Pose, hexsides: int) -> Pose:
    """The pose after turning clockwise, or the other way for a negative number."""
    return (pose & CELL_BITS) + ((pose & FACING_BITS) + hexsides) % 6


def neighbours(cell: Cell) -> list[Cell]:
    return [cell + step for step in STEPS]


def cells_within(pose: Pose, pd: int) -> list[Cell]:
    return [
        cell_of(pose) + q * _COLUMN + r * _ROW
        for q in range(-pd, pd + 1)
        for r in range(max(-pd, -pd - q), min(pd, pd - q) + 1)
    ]


def distance(one: Pose, other: Pose) -> int:
    """PD between two cells or poses."""
    return LENGTHS[(one & CELL_BITS) - (other & CELL_BITS)]


def in_front_arc(pose: Pose, other: Pose) -> bool:
    """Whether a cell or pose is in the 120° cone ahead, borders included, own hex excluded."""
    return _in_cone(pose & FACING_BITS, (other & CELL_BITS) - (pose & CELL_BITS))


def in_rear_arc(pose: Pose, other: Pose) -> bool:
    return in_front_arc(turned(pose, 3), other)


class _Lengths(dict[int, int]):
    """A subscript is twice as quick as a cached call, and the rules ask for little else."""

    def __missing__(self, offset: int) -> int:
        q, r = axial(offset)
        self[offset] = max(abs(q), abs(r), abs(q + r))
        return self[offset]


LENGTHS = _Lengths()
"""PD by the difference between two cells. The engine's busiest loops read it directly."""


@lru_cache(maxsize=1 << 16)
def _in_cone(facing: Facing, offset: int) -> bool:
    q, r = axial(offset)
    (left_q, left_r), (right_q, right_r) = DIRECTIONS[facing - 1], DIRECTIONS[(facing + 1) % 6]
    return offset != 0 and left_q * r - left_r * q >= 0 and q * right_r - r * right_q >= 0
