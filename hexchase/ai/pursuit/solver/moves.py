"""The best move, as nodes of a turn's graph. The shapes and terrain rules are the engine's.

Moves are weighed a letter at a time, so the many that begin or end alike share their nodes.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from hexchase.ai.pursuit.solver.graph import Graph, Obstacles, Op, shares_of
from hexchase.ai.pursuit.solver.modes import Mode, field_of, with_field
from hexchase.ai.pursuit.solver.remember import remembered
from hexchase.ai.pursuit.solver.results import passing_chance
from hexchase.ai.pursuit.solver.space import FACINGS, Region, Space, length_of
from hexchase.ai.pursuit.solver.steps import Marks, step
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.conditions import Conditions
from hexchase.pursuit.grid import Pose, cell_of, facing_of
from hexchase.pursuit.move_table import MoveTable, TerrainRules
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.position import MOVED

_STEP = move_of("F")


class _Moving(NamedTuple):
    """A move under way. `rests` are the ways in which its letters may go on."""

    mode: Mode
    rests: frozenset[str]
    crossed: bool
    """Whether it has gone through an obstacle, if it has to."""

    @property
    def may_end(self) -> bool:
        return "" in self.rests and self.crossed


class Moves:
    """`arriving` gives the node for what follows the end of a move."""

    def __init__(
        self, space: Space, graph: Graph, arriving: Callable[[Mode, Move, Marks], int]
    ) -> None:
        self.space, self.graph, self.arriving = space, graph, arriving
        self.abilities = abilities(space.setup)[space.who]
        self.known: dict[Any, Any] = {}

    def best(self, mode: Mode, marks: Marks) -> int:
        table, moved = self._table(mode), with_field(mode, "stage", MOVED)
        shapes = frozenset(move.letters for move in table.shapes)
        node = self._going_on(_Moving(moved, shapes, not table.rules.must_cross), marks)
        if not table.fallback or "" in shapes:
            return node
        graph, everywhere = self.graph, self.space.everywhere
        fallback = graph.best(
            step(graph, move.shifts, everywhere, marks, partial(self.arriving, moved, move))
            for move in table.fallback
        )
        stuck = self._stuck(self._conditions(mode))
        return graph.best([node, graph.add(Op.OPTION, (stuck, None), fallback)])

    def _conditions(self, mode: Mode) -> Conditions:
        conditions: Conditions = field_of(mode, "conditions")[self.space.who]
        return conditions

    def _table(self, mode: Mode) -> MoveTable:
        return self.abilities.reach(self._conditions(mode), field_of(mode, "shaping"))

    @remembered
    def _stuck(self, conditions: Conditions) -> Region:
        table = self.abilities.reach(conditions)
        return self.space.region_of_poses(lambda pose: table[pose].moves is table.fallback)

    @remembered
    def _going_on(self, moving: _Moving, marks: Marks) -> int:
        options = [self.arriving(moving.mode, _STEP, marks)] if moving.may_end else []
        for letter in sorted({rest[0] for rest in moving.rests if rest}):
            rests = frozenset(rest[1:] for rest in moving.rests if rest[:1] == letter)
            shift, legal = (
                move_of(letter).shifts,
                self._legal(self._table(moving.mode).rules, letter),
            )
            then = self._entering if length_of(shift) else self._going_on
            after = partial(then, moving._replace(rests=rests))
            options.append(step(self.graph, shift, legal, marks, after))
        return self.graph.best(options)

    @remembered
    def _entering(self, moving: _Moving, marks: Marks) -> int:
        node = self._through_obstacles(moving, marks)
        if moving.crossed or moving.rests == {""}:
            return node
        across = self._through_obstacles(_Moving(moving.mode, moving.rests - {""}, True), marks)
        region = self._terrain(self._table(moving.mode).rules.must_cross)
        return self.graph.add(Op.WHERE, region, across, node)

    def _through_obstacles(self, moving: _Moving, marks: Marks) -> int:
        node, terrain_rules = self._going_on(moving, marks), self._table(moving.mode).rules
        halts, rolls = self._terrain(terrain_rules.halts_in), self._terrain(terrain_rules.rolls_in)
        if moving.rests <= {""} or halts.radius == rolls.radius == -1:
            return node
        obstacles = Obstacles(halts, rolls, self._shares(moving.mode, rolls), moving.may_end)
        return self.graph.add(
            Op.OBSTACLES, obstacles, node, self.arriving(moving.mode, _STEP, marks)
        )

    @remembered
    def _terrain(self, terrains: frozenset[Terrain]) -> Region:
        terrain = self.space.setup.board.terrain
        return self.space.region_of_poses(lambda pose: terrain[cell_of(pose)] in terrains)

    @remembered
    def _shares(self, mode: Mode, rolls: Region) -> tuple[int, ...]:
        """Of passing an obstacle roll and of failing it, tried with a step in and then a turn."""
        space, chance = self.space, Fraction(0)
        ahead = space.shifted(_STEP.shifts)
        for start in np.flatnonzero(rolls.mask.ravel()[ahead] & (ahead >= 0))[:1]:
            farthest = space.other_cells[space.distances[start // FACINGS].argmax()]
            chance = passing_chance(space, mode, (space.poses[start], farthest), move_of("FL"))
        return shares_of(chance, 1 - chance)

    @remembered
    def _legal(self, terrain_rules: TerrainRules, letter: str) -> Region:
        space, move = self.space, move_of(letter)
        if not length_of(move.shifts):
            return space.everywhere
        terrain = space.setup.board.terrain

        def is_open(pose: Pose) -> bool:
            (entry,), here = move.entries[facing_of(pose)], cell_of(pose)
            if entry.leapt and terrain_rules.objection("leaps", terrain.get(here + entry.leapt)):
                return False
            return not terrain_rules.objection("stops in", terrain.get(here + entry.cell))

        mask = space.region_of_poses(is_open).mask
        if self.abilities.blockers:
            ends = space.shifted(move.shifts) // FACINGS
            mask = mask & (space.distances[ends] > 0).reshape(len(space.cells), FACINGS, -1, 1)
        return space.region(mask)
