"""A few cells of a duel's tables, and the tactics that one animal can play on the other there."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import ClassVar

import numpy as np

from hexchase.ai.pursuit.duel_tables.moving import MoveGraph, Table, average
from hexchase.ai.pursuit.duel_tables.region import Indices, Mask, Region
from hexchase.ai.pursuit.duel_tables.table import WON, DuelTable
from hexchase.ai.pursuit.duel_tables.turns import (
    FUGITIVE,
    HUNTING,
    PURSUER,
    Effect,
    Turn,
    TurnKind,
)
from hexchase.core.sides import FUGITIVES, Side
from hexchase.pursuit.move_table import TerrainRules
from hexchase.pursuit.moves import Move
from hexchase.pursuit.tactics.tactic import Timing

BEFORE, AFTER = (Timing.BEFORE, Timing.EITHER), (Timing.AFTER, Timing.EITHER)
INSTEAD = (Timing.INSTEAD,)


class Block:
    """One animal's turn, with the fugitive in some cells. Values here are that animal's own."""

    who: ClassVar[int]

    def __init__(self, table: DuelTable, cells: slice) -> None:
        self.table, self.region = table, table.region
        self.cells, self.rows = cells, slice(6 * cells.start, 6 * cells.stop)
        self.poses = np.arange(self.rows.start, self.rows.stop)
        self.free = TerrainRules(table.start.abilities[self.who].habitat)
        """How terrain treats a free step."""
        self._pairs: dict[Effect, tuple[Indices, Table | None]] = {}

    def play(
        self,
        turn: Turn,
        timings: Sequence[Timing],
        best: Table,
        values_of: Callable[[TurnKind], Table],
    ) -> None:
        """Raise `best` wherever a tactic of one of these timings would do better."""
        table, who = self.table, self.who
        by_cell = best.reshape(-1, 6, table.lanes)
        for effect in turn.effects:
            if effect.tactic.timing not in timings:
                continue
            pairs, counted = self._in_range(effect)
            if not len(pairs):
                continue
            parts = []
            for chance, then, moves, _ in effect.results:
                if isinstance(then, Side):
                    if (then is FUGITIVES) == (who == FUGITIVE):
                        parts.append((chance, np.full((len(pairs), 6, table.lanes), WON, np.uint8)))
                    continue
                values = values_of(then if then in table.values else TurnKind(then.who))
                values = values.reshape(by_cell.shape).take(pairs, 0)
                if (forced := moves[1 - who]).letters and not forced.cells[0]:
                    values = values.take([forced.end(facing) for facing in range(6)], 1)
                parts.append((chance, values))
            if parts:
                paid = table.pay(who, average(parts))
                if counted is not None:
                    paid *= counted
                by_cell[pairs] = np.maximum(by_cell.take(pairs, 0), paid)

    def _in_range(self, effect: Effect) -> tuple[Indices, Table | None]:
        """The pairs of the player's pose and its opponent's cell, and the facings that count."""
        if effect not in self._pairs:
            region, who = self.region, self.who
            near = region.in_range(effect.offsets, who == PURSUER)
            bearings = region.bearings[self.cells]
            possible = np.max(near, 2).take(bearings, 0)
            if effect.cells is not None:
                possible[[cell not in effect.cells for cell in region.cells[self.cells]]] = False
            row, column, facing = possible.nonzero()
            if who == FUGITIVE:
                pairs = (6 * row + facing) * (region.size // 6) + column
            else:
                pairs = (6 * column + facing) * len(bearings) + row
            facings = near[bearings[row, column], facing]
            if effect.needs_reach:
                moves = self.table.turns[HUNTING].moves
                lands = landings(region, moves.rules, moves.shapes)
                facings = lands[self.cells.start + row, column]
            counted = None if facings.all() else facings.astype(np.uint8)[:, :, None]
            self._pairs[effect] = pairs, counted
        return self._pairs[effect]


def improve(best: Table, values: Table) -> None:
    np.maximum(best, values, out=best)


@lru_cache(maxsize=8)
def landings(region: Region, rules: TerrainRules, moves: tuple[Move, ...]) -> Mask:
    """By the fugitive's cell, the pursuer's cell and its facing: whether a move ends there."""
    targets = np.arange(region.size)[:, None] // 6 == np.arange(region.rows)
    lands = MoveGraph(region, rules._replace(rolls_in=frozenset()), moves)
    return lands.best(targets.view(np.uint8)).T.reshape(region.rows, -1, 6) > 0
