"""The fugitive's chance in a duel, for every pair of poses in a region and all counts of uses.

The tables leave out the clock, so one set serves every round. They are improved in place, a few
cells at a time from the refuge outwards, so that a single sweep carries values across the board.
They are estimates: a turn here has fewer ways to combine tactics than the rules allow.
"""

from collections.abc import Mapping

import numpy as np

from hexchase.ai.pursuit.duel_tables.moving import Table
from hexchase.ai.pursuit.duel_tables.region import Region
from hexchase.ai.pursuit.duel_tables.turns import (
    FLEEING,
    FUGITIVE,
    PURSUER,
    Turn,
    TurnKind,
)
from hexchase.pursuit.grid import Pose
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

WON = 255
BLOCK_CELLS = 5
"""The most that are worked on at once. They do not learn from each other meanwhile."""
_LARGE_ARRAY = 28_000_000


class DuelTable:
    """The first `homes` cells of the region are refuges. `uses` are the most that each can have."""

    def __init__(
        self,
        start: PursuitState,
        region: Region,
        homes: int,
        turns: Mapping[TurnKind, Turn],
        uses: tuple[int, int],
    ) -> None:
        self.start, self.region, self.homes, self.turns = start, region, homes, turns
        self.uses = uses
        self.lanes = (uses[FUGITIVE] + 1) * (uses[PURSUER] + 1)
        self.surviving = start.setup.goal is Goal.SURVIVE
        # Freeing one large array makes the C library keep the small ones' memory for reuse.
        np.empty(_LARGE_ARRAY, np.uint8)
        self.values = {kind: self._blank() for kind in turns}
        self.moved = self._blank()
        """The fugitive has made its move, and may still play a tactic."""
        counts = np.divmod(np.arange(self.lanes), uses[PURSUER] + 1)
        self._has_a_use = [
            np.tile(np.where(count > 0, WON, 0).astype(np.uint8), 6 * BLOCK_CELLS * region.size)
            for count in counts
        ]
        self.passes = 0.0
        """How often each value has been improved, on average."""
        self._nearest: dict[TurnKind, Table] = {}

    def _blank(self) -> Table:
        shape = 6 * self.region.rows + 6, self.region.size, self.lanes
        # numpy's own large arrays ask for huge pages, which some systems are very slow to give.
        table = np.frombuffer(bytearray(int(np.prod(shape))), np.uint8).reshape(shape)
        table[: 6 * (self.region.rows if self.surviving else self.homes)] = WON
        return table

    def has_row(self, pose: Pose) -> bool:
        return self.region.numbers.get(pose, self.region.outside) < 6 * self.region.rows

    def nearest(self, wanted: TurnKind) -> Table:
        """The table for the kind of turn that is most like this one."""

        def likeness(kind: TurnKind) -> tuple[bool, int, bool]:
            hindered, moves = kind.conditions != FLEEING.conditions, self.turns[kind].moves
            return hindered, -len(moves.shapes), kind.tricked == wanted.tricked

        if wanted not in self._nearest:
            milder = (
                kind
                for kind in self.values
                if kind.who == wanted.who
                and all(map(frozenset.issubset, kind.conditions, wanted.conditions))
            )
            self._nearest[wanted] = self.values[max(milder, key=likeness)]
        return self._nearest[wanted]

    def pay(self, who: int, values: Table) -> Table:
        """What an animal's values are worth if they cost it a use. With none, they are 0."""
        shift = self.uses[PURSUER] + 1 if who == FUGITIVE else 1
        paid = np.empty(values.size, np.uint8)
        paid[:shift] = 0
        allowed = self._has_a_use[who][shift : values.size]
        np.bitwise_and(values.reshape(-1)[:-shift], allowed, out=paid[shift:])
        return paid.reshape(values.shape)
