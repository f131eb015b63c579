"""Every way that a duel's two animals can stand, and sets of those ways."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hexchase.pursuit.grid import STEPS, Pose, axial, cell_of, facing_of, turned
from hexchase.pursuit.setup import Setup

FUGITIVE, PURSUER = 0, 1
FACINGS = len(STEPS)

Array = NDArray[Any]
Shift = tuple[int, ...]
"""What a change of pose adds to a pose, for each facing."""
STILL: Shift = (0,) * FACINGS


def shift_between(start: Pose, end: Pose) -> Shift:
    """That change of pose, as an animal would make it from each facing."""
    q, r = axial(cell_of(end) - cell_of(start))
    hexsides = facing_of(end) - facing_of(start)
    shifts = []
    for facing in range(FACINGS):
        rotation = facing - facing_of(start)
        # The directions SE and S are the axes of q and r.
        offset = q * STEPS[(2 + rotation) % FACINGS] + r * STEPS[(3 + rotation) % FACINGS]
        shifts.append(offset + turned(facing, hexsides) - facing)
    return tuple(shifts)


def length_of(shift: Shift) -> int:
    """How many hexes it carries an animal."""
    q, r = axial(cell_of(shift[0]))
    return max(abs(q), abs(r), abs(q + r))


class Space:
    """The duel as one animal sees it in its turn. Hexes and poses are known by their numbers."""

    def __init__(self, setup: Setup, who: int) -> None:
        self.setup, self.who = setup, who
        self.cells, self.other_cells = (hexes_of(setup, each) for each in (who, 1 - who))
        self.cell_numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.poses = [cell + facing for cell in self.cells for facing in range(FACINGS)]
        self.pose_numbers = {pose: number for number, pose in enumerate(self.poses)}
        self.distances = _distances(self.cells, self.other_cells)
        """By its own hex, then the other's."""
        self.widest = int(self.distances.max())
        self._regions: dict[tuple[tuple[int, ...], bytes], Region] = {}
        self._shifted: dict[Shift, Array] = {}
        self.everywhere = self.region(np.ones((1, 1, 1, 1), bool))

    @cached_property
    def apart(self) -> Array:
        """The PD between any two of its own hexes."""
        return _distances(self.cells, self.cells)

    @cached_property
    def ranks(self) -> Array:
        """For each of its hexes, where each of the other's comes when the nearest is first."""
        return self.distances.argsort(axis=1, kind="stable").argsort(axis=1).astype(np.int32)

    @cached_property
    def pairs_within(self) -> list[int]:
        """How many pairs of hexes lie within each PD."""
        return np.bincount(self.distances.ravel()).cumsum().tolist()  # type: ignore[no-any-return]

    @cached_property
    def home(self) -> Array:
        """The poses in which it has escaped."""
        refuges = self.setup.board.refuges if self.who == FUGITIVE else frozenset()
        return np.repeat([cell in refuges for cell in self.cells], FACINGS)

    def shifted(self, shift: Shift) -> Array:
        """Where a shift takes each pose, or -1 where the animal cannot be."""
        if shift not in self._shifted:
            ends = (pose + shift[facing_of(pose)] for pose in self.poses)
            self._shifted[shift] = np.array([self.pose_numbers.get(end, -1) for end in ends])
        return self._shifted[shift]

    def cells_near(self, number: int, within: int) -> list[int]:
        """The numbers of its own hexes within a PD of one of them."""
        return np.flatnonzero(self.apart[number] <= within).tolist()

    def both(self, own: Any, other: Any) -> tuple[Any, Any]:
        """The two in the engine's order."""
        return (own, other) if self.who == FUGITIVE else (other, own)

    def region(self, mask: Array) -> "Region":
        """Equal masks give the very same region."""
        key = mask.shape, np.packbits(mask).tobytes()
        return self._regions.get(key) or self._regions.setdefault(key, Region(self, mask))

    def region_of_poses(self, holds: Callable[[Pose], bool]) -> "Region":
        return self.region(np.array([*map(holds, self.poses)]).reshape(-1, FACINGS, 1, 1))


def _distances(cells: list[int], other_cells: list[int]) -> Array:
    own, other = (np.array([*map(axial, each)], np.int16) for each in (cells, other_cells))
    q, r = (own[:, None, axis] - other[:, axis] for axis in (0, 1))
    distances: Array = np.maximum(np.maximum(abs(q), abs(r)), abs(q + r))
    return distances


def hexes_of(setup: Setup, who: int) -> list[int]:
    habitat = setup.animals[who].habitat
    return [cell for cell, here in setup.board.terrain.items() if here in habitat]


@dataclass(frozen=True, eq=False)
class Region:
    """The mask's axes are its own hex and facing, then the other's. Any may have length 1."""

    space: Space
    mask: Array

    @cached_property
    def hexes(self) -> Array:
        return np.broadcast_to(self.mask.any(axis=(1, 3)), self.space.distances.shape)

    @cached_property
    def radius(self) -> int:
        """The greatest PD in it, or -1 if it is empty."""
        return int(self.space.distances.max(initial=-1, where=self.hexes))

    @cached_property
    def fingerprint(self) -> str:
        return f"{self.mask.shape} {sha256(np.packbits(self.mask).tobytes()).hexdigest()}"

    @cached_property
    def is_all(self) -> bool:
        return bool(self.mask.all())

    @cached_property
    def whole_mask(self) -> Array:
        """The mask at full length, but for the other's facing."""
        own, other = self.space.distances.shape
        return np.broadcast_to(self.mask, (own, FACINGS, other, self.mask.shape[3]))

    @cached_property
    def examples(self) -> list[tuple[Pose, Pose]]:
        """Some pairs of poses in it, its own first: as many near ones as others."""
        space, random, examples = self.space, Random(0), []
        refuges, pairs = space.setup.board.refuges, np.argwhere(self.hexes)
        near = pairs[space.distances[tuple(pairs.T)] <= _NEAR]
        for count in range(_MOST_EXAMPLES if len(pairs) else 0):
            own, other = random.choice(near if count % 2 and len(near) else pairs)
            facings = np.broadcast_to(self.whole_mask[own, :, other], (FACINGS, FACINGS))
            facing, other_facing = divmod(int(random.choice(np.flatnonzero(facings))), FACINGS)
            cells = space.cells[own], space.other_cells[other]
            if space.both(*cells)[FUGITIVE] not in refuges:
                examples.append((cells[0] + facing, cells[1] + other_facing))
        return examples


_NEAR = 3
_MOST_EXAMPLES = 200
