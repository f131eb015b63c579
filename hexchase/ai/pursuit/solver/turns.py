"""Builds the graph of one animal's turn, from the engine's moves and what its tactics do."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np

from hexchase.ai.pursuit.solver.errors import unfit
from hexchase.ai.pursuit.solver.graph import LOST, SCALE, Graph, Obstacles, Op, shares_of
from hexchase.ai.pursuit.solver.modes import Mode, field_of, mode_of, sandbox, stand, with_field
from hexchase.ai.pursuit.solver.probing import Mark, Openings
from hexchase.ai.pursuit.solver.results import Chosen, Ended, Paid, Reached, Result, Results, Rolled
from hexchase.ai.pursuit.solver.space import FACINGS, STILL, Region, Shift, Space, length_of
from hexchase.pursuit import rules
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.grid import CELL_BITS, facing_of
from hexchase.pursuit.move_table import MoveTable, TerrainRules
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.position import DONE, MOVED

Marks = frozenset[Mark]
"""The marks that the trail has not touched yet."""
_STEP = move_of("F")


class _Moving(NamedTuple):
    """A move under way. `rests` are the ways in which its letters may go on."""

    mode: Mode
    rests: frozenset[str]
    crossed: bool


class Turns:
    """`table_of` numbers the mode in which the other animal's turn begins."""

    def __init__(
        self,
        space: Space,
        has_uses: bool,
        table_of: Callable[[Mode], int],
        tick: Callable[[], None],
    ) -> None:
        self.space, self.has_uses, self.table_of, self.tick = space, has_uses, table_of, tick
        self.abilities = abilities(space.setup)[space.who]
        self.graph = Graph()
        self.openings, self.results = Openings(space, tick), Results(space, tick)
        self.everywhere = self.openings.everywhere
        self._marks: set[Mark] = set()
        for name in (
            "_choices", "_rests", "_after_step", "_arriving", "_arrivals", "_next_mode", "_plays",
            "_legal", "_obstacles", "_stuck", "_moving",
        ):  # fmt: skip
            setattr(self, name, cache(getattr(self, name)))

    def turn(self, mode: Mode) -> int:
        """The node for a turn that begins in this mode."""
        if field_of(mode, "stage") is DONE:
            result = self.results.of_lost_turn(mode, self.everywhere.examples[0])
            return self._result(result, frozenset())
        marks = frozenset(
            opening.mark
            for tactic in self.abilities.tactics
            if tactic.can_arise(self.space.setup) and (self.has_uses or not tactic.costs_a_use)
            for opening in self.openings.of(tactic, mode)
            if opening.mark
        )
        self._marks |= marks
        start = [mark for mark in marks if not mark.entered]
        return self._touching(start, marks, lambda left: self._choices(mode, left))

    # Tactics

    def _choices(self, mode: Mode, marks: Marks) -> int:
        self.tick()
        stage = field_of(mode, "stage")
        if stage is DONE:
            return self._next_turn(mode, STILL)
        options = [self._next_turn(mode, STILL) if stage is MOVED else self._move(mode, marks)]
        for mark, region, option in () if field_of(mode, "shaping") else self._plays(mode):
            if mark not in marks:
                options.append(self._option(option, self.space.who, region, marks))
        return self.graph.best(options)

    def _plays(self, mode: Mode) -> list[tuple[Mark | None, Region, Paid]]:
        who, at = self.space.who, sandbox(self.space, mode)
        kind_of_turn = at.stage, self.has_uses, at.conditions[who], at.is_target(who)
        plays = []
        for tactic in self.abilities.usable[kind_of_turn]:
            if tactic in at.played:
                continue
            for play, region, mark in self.openings.of(tactic, mode):
                if mark and mark not in self._marks:
                    raise unfit(tactic.title, "what it needs of the trail changes within a turn")
                examples = mark.region if mark and not mark.entered else region
                if option := self.results.of_play(mode, play, examples):
                    plays.append((mark, region, option))
        return plays

    def _option(self, option: Paid, who: int, region: Region, marks: Marks) -> int:
        node = self._result(option.result, marks)
        if who != self.space.who:
            node = self.graph.add(Op.OPPOSITE, None, node)
        return self.graph.add(Op.OPTION, (region, who if option.costs_a_use else None), node)

    def _result(self, result: Result, marks: Marks) -> int:
        graph = self.graph
        match result:
            case Ended(score):
                own_score = 1 - score if self.space.who else score
                return graph.add(Op.CONSTANT, LOST + round(SCALE * own_score))
            case Rolled(branches):
                inputs = [self._result(each, marks) for _, each in branches]
                return graph.add(Op.MIX, shares_of(*(chance for chance, _ in branches)), *inputs)
            case Chosen(who, options):
                best = graph.best(self._option(o, who, self.everywhere, marks) for o in options)
                return best if who == self.space.who else graph.add(Op.OPPOSITE, None, best)
            case Reached(mode, steps, other_shift):
                played = field_of(mode, "played")
                marks = frozenset(mark for mark in marks if mark.tactic not in played)
                return self._free_steps(mode, steps, other_shift, marks)

    def _free_steps(self, mode: Mode, steps: tuple[Shift, ...], other: Shift, marks: Marks) -> int:
        if steps:
            return self._step(
                steps[0],
                self.everywhere,
                marks,
                lambda left: self._free_steps(mode, steps[1:], other, left),
            )
        if not length_of(other):
            node = self._choices(mode, marks)
            return self.graph.add(Op.TURN_OTHER, other[0], node) if other != STILL else node
        if field_of(mode, "stage") is not DONE:
            raise unfit("A tactic", "it moves the other animal in the middle of a turn")
        return self._next_turn(mode, other)

    def _next_turn(self, mode: Mode, other_shift: Shift) -> int:
        return self.graph.add(Op.NEXT_TURN, (self.table_of(self._next_mode(mode)), other_shift))

    def _next_mode(self, mode: Mode) -> Mode:
        position = stand(sandbox(self.space, mode), self.space, *self.everywhere.examples[0])
        before = position.poses, position.uses
        rules.pass_the_turn(position)
        if position.outcome or (position.poses, position.uses) != before:
            raise unfit("The end of a turn", "it does more than change conditions")
        return mode_of(position)

    # Steps and the trail

    def _step(self, shift: Shift, legal: Region, marks: Marks, then: Callable[[Marks], int]) -> int:
        moves = length_of(shift) > 0
        touched = [m for m in marks if moves or (not m.entered and m.region.mask.shape[1] > 1)]
        return self.graph.add(Op.STEP, (shift, legal), self._touching(touched, marks, then))

    def _touching(self, touched: list[Mark], marks: Marks, then: Callable[[Marks], int]) -> int:
        if not touched:
            return then(marks)
        mark, *rest = sorted(touched, key=lambda each: each.tactic.name)
        without = self._touching(rest, marks, then)
        return self.graph.add(
            Op.WHERE, mark.region, self._touching(rest, marks - {mark}, then), without
        )

    # Moves

    def _move_table(self, mode: Mode) -> MoveTable:
        conditions = field_of(mode, "conditions")[self.space.who]
        return self.abilities.reach(conditions, field_of(mode, "shaping"))

    def _moving(self, mode: Mode) -> _Moving:
        table = self._move_table(mode)
        rests = frozenset(move.letters for move in table.shapes)
        return _Moving(with_field(mode, "stage", MOVED), rests, not table.rules.must_cross)

    def _move(self, mode: Mode, marks: Marks) -> int:
        moving, table = self._moving(mode), self._move_table(mode)
        node = self._rests(moving, marks)
        if not table.fallback or "" in moving.rests:
            return node

        def on_the_spot(move: Move) -> int:
            def then(left: Marks) -> int:
                return self._arriving(moving.mode, move, left)

            return (
                self._step(move.shifts, self.everywhere, marks, then)
                if move.letters
                else then(marks)
            )

        stuck = self._stuck(field_of(mode, "conditions")[self.space.who]), None
        fallback = self.graph.add(
            Op.OPTION, stuck, self.graph.best(map(on_the_spot, table.fallback))
        )
        return self.graph.best([node, fallback])

    def _stuck(self, conditions: frozenset) -> Region:  # type: ignore[type-arg]
        table = self.abilities.reach(conditions)
        return self.space.region_of_poses(lambda pose: table[pose].moves is table.fallback)

    def _rests(self, moving: _Moving, marks: Marks) -> int:
        """The best way to go on. Moves share their letters, so each is weighed only once."""
        mode, rests, crossed = moving
        terrain_rules = self._move_table(mode).rules
        options = []
        if "" in rests and crossed:
            options.append(self._arriving(mode, _STEP, marks))
        for letter in sorted({rest[0] for rest in rests if rest}):
            after = moving._replace(rests=frozenset(r[1:] for r in rests if r[:1] == letter))
            shift = move_of(letter).shifts
            then = self._after_step if length_of(shift) else self._rests
            node = self._step(
                shift,
                self._legal(terrain_rules, letter),
                marks,
                lambda left, after=after, then=then: then(after, left),  # type: ignore[misc]
            )
            options.append(node)
        return self.graph.best(options)

    def _after_step(self, moving: _Moving, marks: Marks) -> int:
        """It has just entered a hex, whose terrain may stop it."""
        mode, rests, crossed = moving
        node = self._through_obstacles(moving, marks)
        if crossed or rests == {""}:
            return node
        must_cross = self._move_table(mode).rules.must_cross
        across = self._through_obstacles(_Moving(mode, rests - {""}, True), marks)
        region = self.space.region_of_terrain(must_cross.__contains__)
        return self.graph.add(Op.WHERE, region, across, node)

    def _through_obstacles(self, moving: _Moving, marks: Marks) -> int:
        node, obstacles = self._rests(moving, marks), self._obstacles(moving.mode)
        if moving.rests <= {""} or obstacles.halts.radius == obstacles.rolls.radius == -1:
            return node
        detail = obstacles._replace(may_end="" in moving.rests and moving.crossed)
        return self.graph.add(Op.OBSTACLES, detail, node, self._arriving(moving.mode, _STEP, marks))

    def _obstacles(self, mode: Mode) -> Obstacles:
        space, table = self.space, self._move_table(mode)
        halts = space.region_of_terrain(lambda here: here in table.rules.halts_in)
        rolls = space.region_of_terrain(lambda here: here in table.rules.rolls_in)
        chance = self._passing_chance(mode, rolls)
        return Obstacles(halts, rolls, shares_of(chance, 1 - chance), True)

    def _passing_chance(self, mode: Mode, rolls: Region) -> Fraction:
        """Tried on the engine, with a step into an obstacle and then a turn."""
        space = self.space
        for start in np.flatnonzero(rolls.mask.ravel()[space.shifted(_STEP.shifts)]):
            if space.shifted(_STEP.shifts)[start] >= 0:
                farthest = space.other_cells[space.distances[start // FACINGS].argmax()]
                example = space.poses[start], farthest
                return self.results.passing_chance(mode, example, move_of("FL"))
        return Fraction(0)

    def _legal(self, terrain_rules: TerrainRules, letter: str) -> Region:
        space, move = self.space, move_of(letter)
        if not length_of(move.shifts):
            return self.everywhere
        terrain = space.setup.board.terrain

        def is_open(pose: int) -> bool:
            (entry,), here = move.entries[facing_of(pose)], pose & CELL_BITS
            if entry.leapt and terrain_rules.objection("leaps", terrain.get(here + entry.leapt)):
                return False
            return not terrain_rules.objection("stops in", terrain.get(here + entry.cell))

        mask = space.region_of_poses(is_open).mask
        if self.abilities.blockers:
            ends = space.shifted(move.shifts) // FACINGS
            mask = mask & (space.distances[ends] > 0).reshape(len(space.cells), FACINGS, -1, 1)
        return space.region(mask)

    def _arrivals(self, mode: Mode, move: Move) -> list[tuple[Region, Result]]:
        return self.results.of_arriving(mode, move)

    def _arriving(self, mode: Mode, move: Move, marks: Marks) -> int:
        (_, first), *others = self._arrivals(mode, move)
        node = self._result(first, marks)
        for region, result in others:
            if result != first:
                node = self.graph.add(Op.WHERE, region, self._result(result, marks), node)
        return node
