"""Whole-board tables of a duel: how many uses the fugitive needs to get home from each position.

Counting the uses needed, instead of keeping a table for each number of uses held, is what makes
tactics affordable here. The moves come from the engine. The commonest tactics are modelled by
their usual effect, and a pounce as a heavy price, so the result is an estimate for the evaluator.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from hexchase.ai.pursuit.arrays import (
    Choices,
    Poses,
    Run,
    Study,
    Table,
    choices_of,
    mask_of,
    runs_of,
)
from hexchase.pursuit.animals import Kind
from hexchase.pursuit.board import MAJOR_OBSTACLES, Terrain
from hexchase.pursuit.conditions import UNHARMED, Condition
from hexchase.pursuit.grid import LEFT, RIGHT, Cell, ahead, cell_of, distance, in_front_arc, turned
from hexchase.pursuit.moves import move_of
from hexchase.pursuit.repertoire import Repertoire
from hexchase.pursuit.tactics.bash import Bash, alongside
from hexchase.pursuit.tactics.harrying import Slap, Worry
from hexchase.pursuit.tactics.hurry import Hurry
from hexchase.pursuit.tactics.tactic import Shaping
from hexchase.pursuit.tactics.turns import TWIST_ALLOWANCE, Cut, Hover, Spin
from hexchase.pursuit.tactics.zig_zag import ZigZag

USE = 20
"""Table units to one use. A turn costs one unit, so that nearer home is always better."""
POUNCE = 50
HOPELESS = 200
BLOCK = 96
"""Rows handled together: few enough to stay in the processor's cache."""
SWEEPS = 2
SURVIVAL_TURNS = 4


class Layer(NamedTuple):
    """The tables for one number of pursuer's uses, by fugitive's pose and pursuer's pose."""

    fleeing: Table
    """The fugitive is to move."""
    rattled: Table
    staggered: Table
    hunting: Table
    """The pursuer is to move."""
    slowed: Table


class Duel:
    """Builds the tables. Rows are in order of distance from home, so one sweep goes a long way."""

    def __init__(
        self,
        fugitive: Repertoire,
        pursuer: Repertoire,
        fugitive_cells: Sequence[Cell],
        pursuer_cells: Sequence[Cell],
        survival: bool,
    ) -> None:
        self.fugitive, self.pursuer, self.survival = fugitive, pursuer, survival
        self.rows, self.columns = Poses(fugitive_cells), Poses(pursuer_cells)
        self.layers: list[Layer] = []
        homes = 6 * sum(fugitive.terrain[cell] is Terrain.REFUGE for cell in fugitive_cells)
        self._homes = homes
        last = self.rows.outside
        self._blocks = [slice(row, min(row + BLOCK, last)) for row in range(homes, last, BLOCK)]

    def solve(self, layers: int) -> Study[None]:
        yield from self._list_fugitive_moves()
        yield from self._list_pursuer_moves()
        self._spent: dict[int, tuple[Table, Table]] = {}
        for _ in range(layers):
            yield from self._solve_layer()
        del self._spent, self._moved, self._moved_slowed, self._moving

    def _list_fugitive_moves(self) -> Study[None]:
        rows, columns, fugitive = self.rows, self.columns, self.fugitive
        self._runs = yield from runs_of(fugitive.plain, rows, columns)
        rattled, staggered = frozenset({Condition.RATTLED}), frozenset({Condition.STAGGERED})
        self._rattled_runs = yield from runs_of(fugitive.reach(rattled), rows, columns)
        self._staggered_runs = yield from runs_of(fugitive.reach(staggered), rows, columns)
        self._vaults: list[Run] = []
        for tactic in fugitive.tactics:
            if isinstance(tactic, Shaping):
                self._vaults += yield from runs_of(fugitive.reach(UNHARMED, tactic), rows, columns)
        step = [columns.index.get(cell_of(ahead(pose)), columns.outside) for pose in rows.poses]
        self._burst = Run(rows.mapped(ahead), np.array(step)[:, None] // 6)
        self._twists = [
            Run(rows.mapped(lambda pose, way=way: turned(pose, way)), np.empty((rows.size, 0), int))  # type: ignore[misc]
            for way in (LEFT, RIGHT)
            if fugitive.animal.allowance >= TWIST_ALLOWANCE
        ]
        self._far = ~(
            yield from mask_of(lambda p, f: distance(p, f) <= ZigZag.within, rows, columns)
        )

    def _list_pursuer_moves(self) -> Study[None]:
        rows, columns, pursuer = self.rows, self.columns, self.pursuer
        has = {type(tactic): tactic for tactic in pursuer.tactics}
        shaped = [
            pursuer.reach(UNHARMED, each) for each in has.values() if isinstance(each, Shaping)
        ]
        self._moves = yield from choices_of([pursuer.plain], columns)
        self._shaped_moves = yield from choices_of(shaped, columns)
        self._slowed_moves = yield from choices_of(
            [pursuer.reach(frozenset({Condition.SLOWED}))], columns
        )

        def choices(letters: Sequence[int], change: Callable[[int, int], int]) -> Choices:
            ends = [columns.mapped(lambda pose, n=n: change(pose, n)) for n in letters]  # type: ignore[misc]
            return Choices(np.array(ends, np.intp).reshape(-1, columns.size).T.tolist())

        turns = {Spin: (2 * LEFT, 2 * RIGHT), Hover: (0, LEFT, RIGHT)}
        self._turns = choices([n for kind in turns if kind in has for n in turns[kind]], turned)
        yield
        self._cuts = choices((LEFT, RIGHT) if Cut in has else (), turned)
        yield
        steps = (1, 2) if pursuer.animal.kind is Kind.STALKER else (1,)
        self._hurries = choices(steps if Hurry in has else (), lambda p, n: move_of("F" * n).end(p))
        within = Worry.within if Worry in has else Slap.within if Slap in has else 0
        self._rattles = yield from mask_of(
            lambda p, f: distance(p, f) <= within and in_front_arc(p, f), rows, columns
        )
        self._bashes = yield from mask_of(
            lambda p, f: Bash in has and alongside(p, f), rows, columns
        )
        exposed = [
            cell
            if not (pursuer.animal.flies and pursuer.terrain[cell] in MAJOR_OBSTACLES)
            else None
            for cell in rows.cells
        ]
        self._under = np.repeat([columns.index.get(cell, columns.outside) for cell in exposed], 6)  # type: ignore[arg-type]

    def _blank(self) -> Table:
        table = np.full(
            (self.rows.size, self.columns.size), 0 if self.survival else HOPELESS, np.uint8
        )
        table[: self._homes] = 0
        table[self.rows.outside :] = HOPELESS
        return table

    def _solve_layer(self) -> Study[None]:
        tables = []
        for _ in range(len(Layer._fields) + 3):
            tables.append(self._blank())
            yield
        self._moved, self._moved_slowed, self._moving = tables[:3]
        layer, spent = Layer(*tables[3:]), {}
        if self.survival:
            passes = [[self._flee], [self._hunt]] * SURVIVAL_TURNS
        else:
            passes = [[self._flee, self._hunt]] * SWEEPS
        for steps in passes:
            for block in self._blocks:
                for step in steps:
                    yield from step(layer, block, spent)
        self._spent = spent
        self.layers.append(layer)

    def _lowest(self, table: Table, runs: Sequence[Run], block: slice) -> Table:
        """For each position in the block, the best that the fugitive's runs can reach."""
        count = block.stop - block.start
        lowest = np.full((count, self.columns.size), HOPELESS, np.uint8)
        each_row = np.arange(count)[:, None]
        for ends, crosses in runs:
            reached = table.take(ends[block], 0)
            if crosses.size and not self.pursuer.animal.flies:
                reached.reshape(count, -1, 6)[each_row, crosses[block]] = HOPELESS
            np.minimum(lowest, reached, out=lowest)
        return lowest

    def _flee(self, layer: Layer, block: slice, _: object) -> Study[None]:
        far = self._far[block.start // 6 : block.stop // 6].repeat(6, 0)
        zig_zag = self._lowest(self._moved_slowed, self._runs, block) + USE | far
        best = np.minimum(self._lowest(self._moved, self._runs, block), zig_zag)
        yield
        if self._vaults:
            best = np.minimum(best, self._lowest(self._moved, self._vaults, block) + USE)
        self._moving[block] = best
        best = np.minimum(
            best, self._lowest(self._moving, [self._burst, *self._twists], block) + USE
        )
        turn = 0 if self.survival else 1
        layer.fleeing[block] = best + turn
        yield
        layer.rattled[block] = self._lowest(layer.hunting, self._rattled_runs, block) + turn
        zig_zag = self._lowest(layer.slowed, self._staggered_runs, block) + USE | far
        stumble = self._lowest(layer.hunting, self._staggered_runs, block)
        layer.staggered[block] = np.minimum(stumble, zig_zag) + turn
        yield

    def _hunt(
        self, layer: Layer, block: slice, spent: dict[int, tuple[Table, Table]]
    ) -> Study[None]:
        cells = slice(block.start // 6, block.stop // 6)
        ended = layer.fleeing[block].copy()
        if self.layers:
            poorer = self.layers[-1]
            np.maximum(ended, poorer.rattled[block] & self._rattles[cells].repeat(6, 0), out=ended)
            np.maximum(ended, poorer.staggered[block] & self._bashes[cells].repeat(6, 0), out=ended)
        # From here the pursuer's poses are the rows, so that its moves gather whole rows.
        ended = np.ascontiguousarray(ended.T)
        under = self._under[block][:, None] + np.arange(6)
        each_pose = np.arange(len(under))[:, None]
        if self.layers:
            poorer_ended, poorer_slowed = self._spent[block.start]
            no_pounce = poorer_ended.copy()
            no_pounce[under, each_pose] = 0
            np.maximum(ended, self._hurries.best(no_pounce), out=ended)
        dodged = layer.fleeing[self._burst.ends[block][:, None], under]
        ended[under, each_pose] = np.minimum(dodged, HOPELESS - POUNCE) + POUNCE
        ended[self.columns.outside :] = 0
        yield
        hunting, slowed = self._moves.best(ended), self._slowed_moves.best(ended)
        spent[block.start] = ended, slowed.copy()
        yield
        if self.layers:
            turning = self._turns.best(no_pounce)
            hunting = np.maximum(
                np.maximum(hunting, turning), self._shaped_moves.best(poorer_ended)
            )
            slowed = np.maximum(np.maximum(slowed, turning), self._cuts.best(poorer_slowed))
        layer.hunting[block], layer.slowed[block] = hunting.T, slowed.T
        yield
        far = self._far[cells].repeat(6, 0)
        self._moved_slowed[block] = layer.slowed[block]
        self._moved[block] = np.minimum(layer.hunting[block], layer.slowed[block] + USE | far)
        for table in (self._moved, self._moved_slowed):
            table[block] = np.minimum(table[block], self._lowest(table, [self._burst], block) + USE)
        yield
