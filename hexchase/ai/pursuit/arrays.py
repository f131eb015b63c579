"""The part of a board that a duel's tables cover, with its moves as arrays of indices."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from hexchase.pursuit.grid import Cell, Pose, cell_at, cell_of, distance, facing_of
from hexchase.pursuit.move_table import MoveTable

T = TypeVar("T")
Study = Generator[None, None, T]
"""Work that pauses every millisecond or so, and can be taken up again at the next decision."""

Indices = NDArray[np.intp]
Table = NDArray[np.uint8]


class Poses:
    """Numbers the poses of some cells, six to a cell. One spare cell stands for all the others."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.cells = cells
        self.poses = [cell + facing for cell in cells for facing in range(6)]
        self.index = {pose: number for number, pose in enumerate(self.poses)}
        self.outside = len(self.poses)
        self.size = self.outside + 6

    def number(self, pose: Pose) -> int:
        return self.index.get(pose, self.outside)

    def mapped(self, change: Callable[[Pose], Pose]) -> Indices:
        """The number of what each pose becomes."""
        found = [self.index.get(change(pose), self.outside) for pose in self.poses]
        return np.array(found + [self.outside] * 6)


class Run(NamedTuple):
    """One move of a fugitive, from every pose."""

    ends: Indices
    crosses: Indices
    """For each pose, the cells that it enters, numbered as the pursuer's."""


def runs_of(reach: MoveTable, own: Poses, pursuer: Poses) -> Study[list[Run]]:
    """Moves that need a roll are left out: the search deals with those."""
    legal = []
    for number, pose in enumerate(own.poses):
        moves = reach[pose]
        legal.append(set(moves.moves) - moves.risky)
        if number % 32 == 0:
            yield
    cell_numbers: dict[int, Indices] = {}
    runs = []
    for move in reach.shapes:
        ends = [
            own.index.get(move.end(pose), own.outside) if move in allowed else own.outside
            for pose, allowed in zip(own.poses, legal, strict=True)
        ]
        crosses = np.empty((len(own.cells), 6, len(move.cells[0])), np.intp)
        for facing, offsets in enumerate(move.cells):
            for nth, offset in enumerate(offsets):
                if offset not in cell_numbers:
                    numbers = [pursuer.index.get(c + offset, pursuer.outside) for c in own.cells]
                    cell_numbers[offset] = np.array(numbers) // 6
                crosses[:, facing, nth] = cell_numbers[offset]
        if min(ends) < own.outside:
            runs.append(Run(np.array(ends), crosses.reshape(own.outside, -1)))
        yield
    return runs


class Choices:
    """The poses that a pursuer can go to from each pose, laid out for taking the best of them."""

    def __init__(self, ends: Sequence[Sequence[int]]) -> None:
        counts = np.array([len(each) for each in ends])
        order = np.argsort(-counts, kind="stable")
        flat = np.array([end for each in ends for end in each], np.intp)
        starts = (np.cumsum(counts) - counts)[order]
        # Poses with more moves come first, so the n-th moves of all poses are one dense slice.
        self._nth = [flat[starts[: (counts > n).sum()] + n] for n in range(counts.max())]
        self._unsort = np.argsort(order)

    def best(self, values: Table) -> Table:
        """For each pose the highest row of `values` that it can go to, or 0."""
        best = np.zeros_like(values)
        for ends in self._nth:
            some = best[: len(ends)]
            np.maximum(some, values.take(ends, 0), out=some)
        return best.take(self._unsort, 0)


def choices_of(reaches: Iterable[MoveTable], poses: Poses) -> Study[Choices]:
    ends: list[list[int]] = [[] for _ in range(poses.size)]
    index = poses.index
    for reach in reaches:
        for number, pose in enumerate(poses.poses):
            moves, facing = reach[pose], facing_of(pose)
            reached = {
                pose + move.shifts[facing] for move in moves.moves if move not in moves.risky
            }
            ends[number] += [index[end] for end in reached if end in index]
            if number % 4 == 0:
                yield
    return Choices(ends)


def mask_of(holds: Callable[[Pose, Cell], bool], fugitive: Poses, pursuer: Poses) -> Study[Table]:
    """255 for each fugitive's cell and pursuer's pose of which something holds, within 3 hexes."""
    mask = np.zeros((len(fugitive.cells), pursuer.size), np.uint8)
    nearby = [cell_at(column, row) for column in range(-3, 4) for row in range(-4, 5)]
    for offset in (cell for cell in nearby if distance(cell, 0) <= 3):
        facings = [facing for facing in range(6) if holds(offset + facing, 0)]
        there = [pursuer.index.get(cell_of(c + offset), pursuer.outside) for c in fugitive.cells]
        for facing in facings:
            mask[np.arange(len(there)), np.array(there) + facing] = 255
        yield
    return mask
