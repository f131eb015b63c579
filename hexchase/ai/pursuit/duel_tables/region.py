"""The part of a board that a duel's tables cover, with its poses numbered."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hexchase.ai.pursuit.duel_tables.turns import NEARBY, RADIUS
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, Pose, axial, cell_of, facing_of
from hexchase.pursuit.move_table import TerrainRules, Touch
from hexchase.pursuit.moves import move_of

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

_TERRAINS = (*Terrain, None)
_SIDE = 2 * RADIUS + 3


class Region:
    """Six poses to a cell. The pursuer has all the cells, and the fugitive the first `rows`.

    One spare cell after the last stands for everywhere else.
    """

    def __init__(self, terrain: Mapping[Cell, Terrain], cells: Sequence[Cell], rows: int) -> None:
        self.cells, self.rows = cells, rows
        self.outside = 6 * len(cells)
        self.size = self.outside + 6
        self.numbers: dict[Pose, int] = {
            cell + facing: 6 * nth + facing for nth, cell in enumerate(cells) for facing in range(6)
        }
        kinds = [_TERRAINS.index(terrain[cell]) for cell in cells]
        self._terrains = np.repeat([*kinds, _TERRAINS.index(None)], 6)
        q, r = np.array([axial(cell) for cell in cells]).T
        across, down = (np.clip(x - x[:rows, None], -RADIUS - 1, RADIUS + 1) for x in (q, r))
        self.bearings = across * _SIDE + down + _SIDE * _SIDE // 2
        """A number for where each cell of the pursuer lies, seen from each of the fugitive."""
        self.after = cache(self._after)
        self.on = cache(self._on)
        self.allows = cache(self._allows)
        self.in_range = cache(self._in_range)
        self.step = cache(self._step)

    def row(self, poses: Indices) -> Indices:
        """The rows of the tables for some poses of the fugitive."""
        return np.minimum(poses, 6 * self.rows)

    def _on(self, terrains: frozenset[Terrain | None] | frozenset[Terrain]) -> Mask:
        """The poses that are on one of some terrains."""
        return np.array([each in terrains for each in _TERRAINS], np.bool_).take(self._terrains)

    def _allows(self, rules: TerrainRules, touch: Touch) -> Mask:
        return self.on(frozenset(each for each in _TERRAINS if not rules.objection(touch, each)))

    def _after(self, letters: str) -> Indices:
        """What each pose becomes, whatever the terrain."""
        shifts, find = move_of(letters).shifts, self.numbers.get
        found = [find(pose + shifts[facing_of(pose)], self.outside) for pose in self.numbers]
        return np.array(found + [self.outside] * 6)

    def _step(self, rules: TerrainRules, letter: str) -> Indices:
        """What one letter of a move makes of each pose: the outside, where it is not allowed."""
        ends = self.after(letter)
        if letter in "LR":
            return ends
        allowed = self.allows(rules, "stops in")[ends]
        if letter == "J":
            allowed &= self.allows(rules, "leaps")[self.after("F")]
        return np.where(allowed, ends, self.outside)

    def _in_range(self, offsets: frozenset[Pose], mirrored: bool) -> Mask:
        """Whether a tactic can be played, by bearing, the player's facing and its opponent's.

        The offsets are for a fugitive who faces north. `mirrored` makes the pursuer that player.
        """
        near = np.full((_SIDE, _SIDE, 6, 6), len(offsets) == 6 * len(NEARBY))
        q, r = np.array([axial(cell_of(pose)) for pose in offsets]).T * (-1 if mirrored else 1)
        facings = np.array([*map(facing_of, offsets)])
        for facing in range(6):
            near[q + RADIUS + 1, r + RADIUS + 1, facing, (facings + facing) % 6] = True
            q, r = -r, q + r
        return near.reshape(-1, 6, 6)
