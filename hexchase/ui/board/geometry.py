"""Hexes as points on a plane. The unit is a hex's radius, and A1 is centred on the origin."""

import math

from pygame import FRect, Vector2

from hexchase.pursuit.board import Board
from hexchase.pursuit.grid import Cell, Pose, cell_at, cell_of, column_row, facing_of

COLUMN_PITCH = 1.5
ROW_PITCH = math.sqrt(3)
_STRIDE = 0.25
CORNERS = tuple((math.cos(n * math.pi / 3), math.sin(n * math.pi / 3)) for n in range(6))


def centre_of(column: int, row: int) -> tuple[float, float]:
    return column * COLUMN_PITCH, (row + column % 2 / 2) * ROW_PITCH


def point_of(pose: Pose) -> Vector2:
    """The centre of a cell, or of a pose's cell."""
    return Vector2(centre_of(*column_row(cell_of(pose))))


def angle_of(pose: Pose) -> float:
    """A pose's facing, in degrees clockwise from north."""
    return facing_of(pose) * 60.0


def cell_under(point: Vector2) -> Cell:
    """A point lies in the hex whose centre is nearest, which is in one of two columns."""
    left = math.floor(point.x / COLUMN_PITCH)
    places = [(column, round(point.y / ROW_PITCH - column % 2 / 2)) for column in (left, left + 1)]
    return cell_at(*min(places, key=lambda place: point.distance_squared_to(centre_of(*place))))


def points_along(start: Vector2, end: Vector2) -> list[Vector2]:
    """A quick hand skips hexes between one report of the mouse and the next. These skip none."""
    steps = 1 + int(start.distance_to(end) / _STRIDE)
    return [start.lerp(end, n / steps) for n in range(1, steps + 1)]


def extent(board: Board) -> FRect:
    """The smallest rectangle round all of a board's columns and rows."""
    stagger = 0.5 if board.width > 1 else 0
    width = (board.width - 1) * COLUMN_PITCH + 2
    return FRect(-1, -ROW_PITCH / 2, width, (board.height + stagger) * ROW_PITCH)


def columns_and_rows(board: Board, area: FRect, reach: float) -> tuple[range, range]:
    """The part of a board that holds every hex centred within `reach` of an area."""
    area = area.inflate(2 * reach, 2 * reach)
    first_column, last_column = area.left / COLUMN_PITCH, area.right / COLUMN_PITCH
    first_row, last_row = area.top / ROW_PITCH - 0.5, area.bottom / ROW_PITCH
    return (
        range(max(0, math.ceil(first_column)), min(board.width, math.floor(last_column) + 1)),
        range(max(0, math.ceil(first_row)), min(board.height, math.floor(last_row) + 1)),
    )
