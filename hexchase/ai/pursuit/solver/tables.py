"""The values at the beginning of one animal's turn, laid out for the other's turn to read."""

from collections.abc import Sequence

import numpy as np

from hexchase.ai.pursuit.solver.plan import TurnPlan
from hexchase.ai.pursuit.solver.space import FACINGS, Array


def block_counts(turn: TurnPlan) -> Array:
    """By table and hex of the animal: how many hexes of the other the table has values for."""
    return np.array([(turn.space.distances <= radius).sum(axis=1) for radius in turn.radii])


class Tables:
    """Every table of one turn, for some or all of the animal's hexes.

    A block holds one pair of hexes, by the other's facing, then its own, then uses. Its bytes are
    the other's chance. Each hex has its blocks together: table by table, the nearest first.
    """

    def __init__(self, turn: TurnPlan, lanes: int, cells: Sequence[int] | None = None) -> None:
        self.space, counts = turn.space, block_counts(turn)
        if cells is not None:
            counts = counts * np.isin(np.arange(counts.shape[1]), cells)
        ends = counts.T.cumsum().reshape(counts.T.shape).T
        self._starts, self._ends = ends - counts, ends[-1]
        self.blocks = np.zeros((ends[-1, -1], FACINGS, FACINGS, lanes), np.uint8)

    def places(self, table: int, cells: Array | int, other_cells: Array | int) -> Array:
        places: Array = self._starts[table, cells] + self.space.ranks[cells, other_cells]
        return places

    def of_hex(self, cell: int) -> Array:
        return self.blocks[self._starts[0, cell] : self._ends[cell]]
