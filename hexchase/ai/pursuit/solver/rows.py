"""How a batch's arrays are laid out.

An array has a row for each pair of hexes and own facing, with the nearest pairs first. So what
matters only up to some PD is simply a shorter array. Along a row run the other's facings, and
within each of those the counts of uses.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hexchase.ai.pursuit.solver.remember import remembered
from hexchase.ai.pursuit.solver.space import FACINGS, Array, Region, Shift, Space


class Rows:
    """For every pair of the given hexes of the animal whose turn it is, and of the other."""

    def __init__(self, space: Space, cells: Array, other_cells: Sequence[int] | Array) -> None:
        self.space = space
        distances = space.distances[:, other_cells][cells].T.ravel()
        order = distances.argsort(kind="stable")
        self._nth, own = np.divmod(order, len(cells))
        self.cells, self.other_cells = cells[own], np.asarray(other_cells)[self._nth]
        self.pairs = np.full((len(other_cells), len(space.cells)), -1)
        """The place of each pair, by the other's hexes as given, and then its own hex's number."""
        self.pairs[self._nth, self.cells] = np.arange(len(order))
        counts = np.bincount(distances, minlength=space.widest + 1).cumsum()
        self.within: list[int] = [*(FACINGS * counts).tolist(), 0]
        """How many rows lie within each PD. The last is for the radius -1."""
        self.known: dict[Any, Any] = {}

    @remembered
    def mask(self, region: Region) -> Array:
        """By row, then the other's facing if that matters, as far as the region goes."""
        count = self.within[region.radius] // FACINGS
        mask: Array = region.whole_mask[self.cells[:count], :, self.other_cells[:count]]
        return mask.reshape(count * FACINGS, mask.shape[-1])

    @remembered
    def places(self, region: Region, rows: int) -> Array:
        """Where the first rows of the mask are true."""
        return self.mask(region)[:rows].ravel().nonzero()[0]

    @remembered
    def step(self, shift: Shift, legal: Region, rows: int) -> tuple[Array, Array, Array]:
        """The row that each leads to, those where the step is barred, and those where it wins."""
        ends, barred, home = self._step(shift, legal)
        return ends[:rows], barred[: barred.searchsorted(rows)], home[: home.searchsorted(rows)]

    @remembered
    def _step(self, shift: Shift, legal: Region) -> tuple[Array, Array, Array]:
        poses = self.space.shifted(shift).reshape(-1, FACINGS)
        cells, facings, home = (
            each.take(self.cells, axis=0)
            for each in (*np.divmod(poses, FACINGS), self.space.home[poses])
        )
        pairs = self.pairs.take(self._nth[:, None] * len(self.space.cells) + cells)
        is_open = ((pairs >= 0) & (cells >= 0)).ravel()
        if not legal.is_all:
            mask = self.mask(legal)[:, 0]
            is_open[: len(mask)] &= mask
            is_open[len(mask) :] = False
        ends = (pairs * FACINGS + facings).ravel()
        return ends, (~is_open).nonzero()[0], (home.ravel() & is_open).nonzero()[0]
