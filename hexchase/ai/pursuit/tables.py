"""Whole-board tables of a duel: how many uses the fugitive needs to get home from each position.

Counting the uses needed, instead of keeping a table for each number of uses held, is what makes
tactics affordable here. A pounce is modelled as a heavy price and rolls are left out, so the result
is an estimate for the evaluator, not a rule.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hexchase.ai.pursuit.arrays import Poses, Run, Study, Table
from hexchase.ai.pursuit.ways import Flight, Hunt, flight_of, hunt_of
from hexchase.pursuit.abilities import Abilities
from hexchase.pursuit.board import Terrain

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


class Duel(NamedTuple):
    rows: Poses
    columns: Poses
    layers: list[Layer]


def solve(
    fugitive: Abilities, pursuer: Abilities, duel: Duel, layers: int, survival: bool
) -> Study[None]:
    """Add the layers. Rows must be in order of distance from home, so that a sweep goes far."""
    flight = yield from flight_of(fugitive, duel.rows, duel.columns)
    hunt = yield from hunt_of(pursuer, duel.rows, duel.columns)
    homes = 6 * sum(fugitive.terrain[cell] is Terrain.REFUGE for cell in duel.rows.cells)
    solver = _Solver(duel, flight, hunt, homes, survival)
    for _ in range(layers):
        yield from solver.add_layer()


class _Solver:
    """Value iteration. A layer's tactics lead into the layer before it, which has one use less."""

    def __init__(self, duel: Duel, flight: Flight, hunt: Hunt, homes: int, survival: bool) -> None:
        self.rows, self.columns, self.layers = duel
        self.flight, self.hunt, self.homes, self.survival = flight, hunt, homes, survival
        self.arrivals: dict[int, tuple[Table, Table]] = {}
        """For each block: the values once the pursuer has moved, and before a slowed move."""

    def add_layer(self) -> Study[None]:
        tables = []
        for _ in range(3 + len(Layer._fields)):
            tables.append(self._blank())
            yield
        # The fugitive's turn in parts: after its move, after its move and a Zig-Zag, and before it.
        self.moved, self.moved_slowed, self.moving = tables[:3]
        self.poorer_arrivals, self.arrivals = self.arrivals, {}
        layer, last = Layer(*tables[3:]), self.rows.outside
        if self.survival:
            sweeps = [[self._flee], [self._chase]] * SURVIVAL_TURNS
        else:
            sweeps = [[self._flee, self._chase]] * SWEEPS
        for steps in sweeps:
            for row in range(self.homes, last, BLOCK):
                for step in steps:
                    yield from step(layer, slice(row, min(row + BLOCK, last)))
        self.layers.append(layer)

    def _blank(self) -> Table:
        shape = self.rows.size, self.columns.size
        table = np.full(shape, 0 if self.survival else HOPELESS, np.uint8)
        table[: self.homes] = 0
        table[self.rows.outside :] = HOPELESS
        return table

    def _lowest(self, table: Table, runs: Sequence[Run], block: slice) -> Table:
        """For each position in the block, the best that the fugitive's runs can reach."""
        count = block.stop - block.start
        lowest = np.full((count, self.columns.size), HOPELESS, np.uint8)
        each_row = np.arange(count)[:, None]
        for ends, crosses in runs:
            reached = table.take(ends[block], 0)
            if crosses.size and self.hunt.blocks:
                reached.reshape(count, -1, 6)[each_row, crosses[block]] = HOPELESS
            np.minimum(lowest, reached, out=lowest)
        return lowest

    def _flee(self, layer: Layer, block: slice) -> Study[None]:
        flight, lowest = self.flight, self._lowest
        too_far = _by_pose(flight.out_of_zig_zag, block)
        zig_zag = lowest(self.moved_slowed, flight.runs, block) + USE | too_far
        best = np.minimum(lowest(self.moved, flight.runs, block), zig_zag)
        yield
        if flight.vaults:
            best = np.minimum(best, lowest(self.moved, flight.vaults, block) + USE)
        self.moving[block] = best
        best = np.minimum(best, lowest(self.moving, [flight.burst, *flight.twists], block) + USE)
        turn = 0 if self.survival else 1
        layer.fleeing[block] = best + turn
        yield
        layer.rattled[block] = lowest(layer.hunting, flight.rattled_runs, block) + turn
        zig_zag = lowest(layer.slowed, flight.staggered_runs, block) + USE | too_far
        stumble = lowest(layer.hunting, flight.staggered_runs, block)
        layer.staggered[block] = np.minimum(stumble, zig_zag) + turn
        yield

    def _chase(self, layer: Layer, block: slice) -> Study[None]:
        hunt, ended = self.hunt, layer.fleeing[block]
        if self.layers:
            poorer = self.layers[-1]
            ended = np.maximum(ended, poorer.rattled[block] & _by_pose(hunt.rattles, block))
            ended = np.maximum(ended, poorer.staggered[block] & _by_pose(hunt.bashes, block))
        # From here the pursuer's poses are the rows, so that its moves gather whole rows.
        ended = ended.T.copy()
        on_top = hunt.pounces[block][:, None] + np.arange(6)
        each_pose = np.arange(len(on_top))[:, None]
        if self.layers:
            poorer_ended, poorer_slowed = self.poorer_arrivals[block.start]
            no_pounce = poorer_ended.copy()
            no_pounce[on_top, each_pose] = 0
            np.maximum(ended, hunt.hurries.best(no_pounce), out=ended)
        dodged = layer.fleeing[self.flight.burst.ends[block][:, None], on_top]
        ended[on_top, each_pose] = np.minimum(dodged, HOPELESS - POUNCE) + POUNCE
        ended[self.columns.outside :] = 0
        yield
        hunting, slowed = hunt.moves.best(ended), hunt.slowed_moves.best(ended)
        self.arrivals[block.start] = ended, slowed
        yield
        if self.layers:
            turning = hunt.turns_instead.best(no_pounce)
            hunting = np.maximum(np.maximum(hunting, turning), hunt.shaped_moves.best(poorer_ended))
            slowed = np.maximum(np.maximum(slowed, turning), hunt.cuts.best(poorer_slowed))
        layer.hunting[block], layer.slowed[block] = hunting.T, slowed.T
        yield
        self._end_flight(layer, block)
        yield

    def _end_flight(self, layer: Layer, block: slice) -> None:
        """What a Zig-Zag or a Speed Burst after the fugitive's move would leave."""
        too_far = _by_pose(self.flight.out_of_zig_zag, block)
        self.moved_slowed[block] = layer.slowed[block]
        self.moved[block] = np.minimum(layer.hunting[block], layer.slowed[block] + USE | too_far)
        for table in (self.moved, self.moved_slowed):
            burst = self._lowest(table, [self.flight.burst], block) + USE
            table[block] = np.minimum(table[block], burst)


def _by_pose(mask: Table, block: slice) -> Table:
    """A block's rows of a mask that has one row for each cell."""
    return mask[block.start // 6 : block.stop // 6].repeat(6, 0)
