"""One way to start a chase, and what the ways of finding one have in common."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import OFF_BOARD, Board
from hexchase.pursuit.grid import Cell, Pose, cell_at, distance
from hexchase.pursuit.setup import Setup

EARLY_ROUNDS = 2


class Fit(NamedTuple):
    setup: Setup
    chance: float
    """The fugitives'."""
    ends_early: float
    """The chance that it is over within `EARLY_ROUNDS`."""

    def misfit(self, wanted: float) -> float:
        return abs(self.chance - wanted) + self.ends_early / 2


def with_starts(setup: Setup, poses: Sequence[Pose]) -> Setup:
    """Each pursuer hunts the nearest fugitive."""
    animals = [replace(a, start=pose) for a, pose in zip(setup.animals, poses, strict=True)]
    for who in setup.pursuers:
        gaps = [distance(poses[who], poses[each]) for each in setup.fugitives]
        animals[who] = replace(animals[who], target=gaps.index(min(gaps)))
    return replace(setup, animals=tuple(animals))


def usual_gap(pursuer: Animal) -> int:
    """How far from its prey a pursuer best starts: on the ground, out of reach for a round."""
    return pursuer.distance if pursuer.flies else max(pursuer.distance, pursuer.allowance + 2)


def cropped(setup: Setup, way: Sequence[Cell], most: int) -> Setup:
    """With only the hexes nearest to the way home, and to its beginning, where pursuers start."""
    board = setup.board

    def remoteness(cell: Cell) -> int:
        far = distance(cell, way[0])
        return far if far > len(way) + 20 else min(far - 3, *(distance(cell, c) for c in way))

    kept = {*sorted(board.terrain, key=remoteness)[:most]}
    rows = tuple(
        "".join(letter if cell_at(x, y) in kept else OFF_BOARD for x, letter in enumerate(row))
        for y, row in enumerate(board.rows)
    )
    return replace(setup, board=Board(rows), last_ditch=setup.ditches)
