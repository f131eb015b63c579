"""The fugitive's turn in a duel's tables."""

from collections.abc import Sequence
from functools import cache, reduce

import numpy as np

from hexchase.ai.pursuit.duel_tables.block import AFTER, BEFORE, INSTEAD, Block, improve
from hexchase.ai.pursuit.duel_tables.moving import Routes, Table
from hexchase.ai.pursuit.duel_tables.table import DuelTable
from hexchase.ai.pursuit.duel_tables.turns import (
    FLEEING,
    FUGITIVE,
    HUNTING,
    TRICKED,
    Turn,
)
from hexchase.pursuit.move_table import MoveTable, TerrainRules
from hexchase.pursuit.moves import Move


class Fleeing(Block):
    who = FUGITIVE

    def __init__(self, table: DuelTable, cells: slice) -> None:
        super().__init__(table, cells)
        self.blocking = bool(table.start.abilities[FUGITIVE].blockers)
        self._routes: dict[object, Routes] = {}

    def begin_turn(self) -> None:
        table = self.table
        for kind, turn in table.turns.items():
            if kind.who == FUGITIVE:
                best = self._full_turn(turn) if kind == FLEEING else self._hindered_turn(turn)
                if not table.surviving:  # Each turn costs a little, so that nobody dawdles.
                    best -= (best > 0).view(np.uint8)
                table.values[kind][self.rows] = best

    def _full_turn(self, turn: Turn) -> Table:
        table, region = self.table, self.region
        best = self._best(turn.moves, "", table.moved)
        moved = cache(lambda kind: self._best(turn.moves, "", table.values[kind]))
        tricked = moved(TRICKED).copy()
        self.play(turn, BEFORE, tricked, moved)
        steps = [step for timing, step in turn.steps if timing in BEFORE]
        for step in (each for each in steps if each.cells[0]):
            after_step = cache(
                lambda kind, step=step: self._best(turn.moves, step.letters, table.values[kind])
            )
            stepped = after_step(TRICKED)
            self.play(turn, BEFORE, stepped, after_step)
            if self.blocking:
                there = region.after(step.letters)[self.rows] // 6
                stepped.reshape(len(there), -1, 6 * table.lanes)[
                    self.poses - self.rows.start, there
                ] = 0
            improve(tricked, table.pay(FUGITIVE, stepped))
        for moves in turn.shaped:
            improve(tricked, table.pay(FUGITIVE, self._best(moves, "", table.values[TRICKED])))
        improve(best, tricked)
        if turnings := [region.after(s.letters)[self.rows] for s in steps if not s.cells[0]]:
            turned = reduce(np.maximum, (tricked.take(t - self.rows.start, 0) for t in turnings))
            improve(best, table.pay(FUGITIVE, turned))
        self.play(turn, INSTEAD, best, lambda kind: table.values[kind][self.rows])
        return best

    def _hindered_turn(self, turn: Turn) -> Table:
        moved = cache(lambda kind: self._best(turn.moves, "", self.table.values[kind]))
        best = moved(HUNTING)
        self.play(turn, BEFORE, best, moved)
        return best

    def _best(self, moves: MoveTable, step: str, values: Table) -> Table:
        return self._run(moves.rules, moves.shapes, step, values)

    def _run(self, rules: TerrainRules, moves: Sequence[Move], step: str, values: Table) -> Table:
        key = rules, moves, step
        if key not in self._routes:
            starts = self.poses
            for letter in step:
                starts = self.region.step(self.free, letter)[starts]
            self._routes[key] = Routes(self.region, rules, moves, starts)
        return self._routes[key].best(values, self.blocking)

    def end_move(self) -> None:
        table, turn = self.table, self.table.turns[FLEEING]
        best = table.values[HUNTING][self.rows].copy()
        self.play(turn, AFTER, best, lambda kind: table.values[kind][self.rows])
        if steps := tuple(step for timing, step in turn.steps if timing in AFTER):
            stepped = self._run(self.free, steps, "", table.values[TRICKED])
            improve(best, table.pay(FUGITIVE, stepped))
        table.moved[self.rows] = best
