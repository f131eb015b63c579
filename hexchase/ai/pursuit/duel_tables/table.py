"""The fugitive's chance in a duel, for every pair of poses in a region and all counts of uses.

The tables leave out the clock, so one set serves every round. They are improved in place, a few
cells at a time from the refuge outwards, so that a single sweep carries values across the board.
They are estimates: a turn here has fewer ways to combine tactics than the rules allow.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, reduce

import numpy as np

from hexchase.ai.pursuit.duel_tables.moving import MoveGraph, Routes, Table, average
from hexchase.ai.pursuit.duel_tables.region import Indices, Mask, Region
from hexchase.ai.pursuit.duel_tables.turns import (
    FLEEING,
    FUGITIVE,
    HUNTING,
    PURSUER,
    TRICKED,
    Effect,
    Turn,
    TurnKind,
)
from hexchase.core.sides import FUGITIVES, Side
from hexchase.pursuit.conditions import Conditions
from hexchase.pursuit.grid import Pose
from hexchase.pursuit.move_table import MoveTable, TerrainRules
from hexchase.pursuit.movement import can_pounce
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Timing

WON = 255
_LARGE_ARRAY = 28_000_000
BLOCK_BYTES = 500_000
"""The cells that are worked on together stay in the processor's cache."""
BLOCK_CELLS = 5
"""Within a block one cell does not learn from another, so a large one would settle slowly."""
_BEFORE, _AFTER = (Timing.BEFORE, Timing.EITHER), (Timing.AFTER, Timing.EITHER)
_INSTEAD = (Timing.INSTEAD,)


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
        size = min(max(BLOCK_BYTES // (6 * region.size * self.lanes), 1), BLOCK_CELLS)
        self.blocks = [
            _Block(self, first, min(first + size, region.rows))
            for first in range(homes, region.rows, size)
        ]
        counts = np.divmod(np.arange(self.lanes), uses[PURSUER] + 1)
        self._has_a_use = [
            np.tile(np.where(count > 0, WON, 0).astype(np.uint8), 6 * size * region.size)
            for count in counts
        ]
        self.graph = cache(lambda rules, moves: MoveGraph(region, rules, moves))
        self.landings = cache(self._landings)
        self.nearest = cache(self._nearest)
        self.passes = 0.0
        """How often a block has been improved, on average."""
        self.blocks_ahead = len(self.blocks)
        self.in_range = cache(region.in_range)

    def _blank(self) -> Table:
        shape = 6 * self.region.rows + 6, self.region.size, self.lanes
        # numpy's own large arrays ask for huge pages, which some systems are very slow to give.
        table = np.frombuffer(bytearray(int(np.prod(shape))), np.uint8).reshape(shape)
        table[: 6 * (self.region.rows if self.surviving else self.homes)] = WON
        return table

    def sweep(self, repeats: Callable[[], int]) -> Iterator[None]:
        """Improve every block, with a pause after each time.

        Going over the last few again as it advances lets a fugitive wait for its moment.
        """
        front = 0
        while blocks := self.blocks[max(front + 1 - repeats(), 0) : front + 1]:
            for block in blocks:
                block.flee()
                block.hunt()
                block.end_move()
                self.passes += 1 / len(self.blocks)
                yield
            front += 1
            self.blocks_ahead = max(len(self.blocks) - front, 0)

    def _landings(self) -> Mask:
        """By the fugitive's cell, the pursuer's cell and its facing: whether a move ends there."""
        region, moves = self.region, self.turns[HUNTING].moves
        targets = np.arange(region.size)[:, None] // 6 == np.arange(region.rows)
        lands = self.graph(moves.rules._replace(rolls_in=frozenset()), moves.shapes)
        return lands.best(targets.view(np.uint8)).T.reshape(region.rows, -1, 6) > 0

    def has_row(self, pose: Pose) -> bool:
        return self.region.numbers.get(pose, self.region.outside) < 6 * self.region.rows

    def _nearest(self, who: int, conditions: tuple[Conditions, ...], tricked: bool) -> Table:
        """The table for the kind of turn that is most like this one."""
        kinds = [
            kind
            for kind in self.values
            if kind.who == who and all(map(frozenset.issubset, kind.conditions, conditions))
        ]
        return self.values[
            max(
                kinds,
                key=lambda kind: (
                    kind.conditions != FLEEING.conditions,
                    -len(self.turns[kind].moves.shapes),
                    kind.tricked == tricked,
                ),
            )
        ]

    def pay(self, who: int, values: Table) -> Table:
        """What an animal's values are worth if they cost it a use. With none, they are 0."""
        shift = self.uses[PURSUER] + 1 if who == FUGITIVE else 1
        paid = np.empty(values.size, np.uint8)
        paid[:shift] = 0
        allowed = self._has_a_use[who][shift : values.size]
        np.bitwise_and(values.reshape(-1)[:-shift], allowed, out=paid[shift:])
        return paid.reshape(values.shape)


class _Block:
    """A few cells of the fugitive. In the pursuer's turn its values are turned to that side's."""

    def __init__(self, table: DuelTable, first: int, last: int) -> None:
        self.table, self.region = table, table.region
        self.cells, self.rows = slice(first, last), slice(6 * first, 6 * last)
        self.poses = np.arange(6 * first, 6 * last)
        self.on_top = (self.poses - self.poses % 6)[:, None] + np.arange(6)
        """For each of its poses, the pursuer's poses on the same hex."""
        self.own_place = (self.poses - 6 * first)[:, None]
        fugitive = table.start.abilities[FUGITIVE]
        self.blocking = bool(fugitive.blockers)
        self.free = TerrainRules(fugitive.habitat)
        self.exposed = np.repeat(
            [
                can_pounce(table.start, PURSUER, move_of("F"), c)
                for c in self.region.cells[self.cells]
            ],
            6,
        )
        self._routes: dict[object, Routes] = {}
        self._pairs: dict[tuple[int, Effect], tuple[Indices, Table | None]] = {}

    # The fugitive's turn

    def flee(self) -> None:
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
        self._play(FUGITIVE, turn, _BEFORE, tricked, moved)
        steps = [step for timing, step in turn.steps if timing in _BEFORE]
        for step in (each for each in steps if each.cells[0]):
            after_step = cache(
                lambda kind, step=step: self._best(turn.moves, step.letters, table.values[kind])
            )
            stepped = after_step(TRICKED)
            self._play(FUGITIVE, turn, _BEFORE, stepped, after_step)
            if self.blocking:
                there = region.after(step.letters)[self.rows] // 6
                stepped.reshape(len(there), -1, 6 * table.lanes)[self.own_place[:, 0], there] = 0
            _improve(tricked, table.pay(FUGITIVE, stepped))
        for moves in turn.shaped:
            _improve(tricked, table.pay(FUGITIVE, self._best(moves, "", table.values[TRICKED])))
        _improve(best, tricked)
        if turnings := [region.after(s.letters)[self.rows] for s in steps if not s.cells[0]]:
            turned = reduce(np.maximum, (tricked.take(t - self.rows.start, 0) for t in turnings))
            _improve(best, table.pay(FUGITIVE, turned))
        self._play(FUGITIVE, turn, _INSTEAD, best, lambda kind: table.values[kind][self.rows])
        return best

    def _hindered_turn(self, turn: Turn) -> Table:
        moved = cache(lambda kind: self._best(turn.moves, "", self.table.values[kind]))
        best = moved(HUNTING)
        self._play(FUGITIVE, turn, _BEFORE, best, moved)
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
        self._play(FUGITIVE, turn, _AFTER, best, lambda kind: table.values[kind][self.rows])
        if steps := tuple(step for timing, step in turn.steps if timing in _AFTER):
            stepped = self._run(self.free, steps, "", table.values[TRICKED])
            _improve(best, table.pay(FUGITIVE, stepped))
        table.moved[self.rows] = best

    # The pursuer's turn

    def hunt(self) -> None:
        table = self.table
        left = cache(lambda kind: _other_side(table.values[kind][self.rows]))
        ended: dict[object, Table] = {}
        moved: dict[object, Table] = {}
        results = {}
        for kind, turn in table.turns.items():
            if kind.who == PURSUER:
                if kind.conditions not in moved:
                    moved[kind.conditions] = self._hunting_move(turn, left, ended)
                best = moved[kind.conditions]
                if (stepped := self._step(turn, _BEFORE, best)) is not None:
                    best = np.maximum(best, stepped, out=stepped)
                results[kind] = best
        for kind, best in results.items():
            table.values[kind][self.rows] = _other_side(best)

    def _hunting_move(
        self, turn: Turn, left: Callable[[TurnKind], Table], known: dict[object, Table]
    ) -> Table:
        table = self.table

        def ended(then: TurnKind) -> Table:
            if (key := (then, turn.effects, turn.answers)) not in known:
                known[key] = self._ended(turn, then, left)
            return known[key]

        plain = table.graph(turn.moves.rules, turn.moves.shapes)
        best = plain.best(ended(FLEEING))
        if len(plain.stuck):
            on_the_spot = table.graph(turn.moves.rules, turn.moves.fallback)
            best[plain.stuck] = on_the_spot.best(left(FLEEING))[plain.stuck]
        for rules in {moves.rules for moves in turn.shaped}:
            shapes = tuple(s for each in turn.shaped if each.rules == rules for s in each.shapes)
            _improve(best, table.pay(PURSUER, table.graph(rules, shapes).best(ended(FLEEING))))
        self._play(PURSUER, turn, _BEFORE, best, lambda then: plain.best(ended(then)))
        if (stepped := self._step(turn, _INSTEAD, left(FLEEING))) is not None:
            _improve(best, stepped)
        return best

    def _ended(self, turn: Turn, then: TurnKind, left: Callable[[TurnKind], Table]) -> Table:
        """The pursuer's move is over, and `then` is the turn to come unless it plays a tactic."""
        ended = left(then).copy()
        if then == FLEEING:
            self._play(PURSUER, turn, _AFTER, ended, left)
        ended[self.region.outside :] = 0
        on_top = self.on_top, self.own_place
        in_cover = ended[on_top]
        ended[on_top] = 0
        if (stepped := self._step(turn, _AFTER, ended)) is not None:
            _improve(ended, stepped)
        pounced = ~self._answer(turn, then)
        ended[on_top] = np.where(self.exposed[:, None, None], pounced, in_cover)
        return ended

    def _step(self, turn: Turn, timings: Sequence[Timing], values: Table) -> Table | None:
        steps = tuple(step for timing, step in turn.steps if timing in timings)
        if not steps:
            return None
        free = TerrainRules(self.table.start.abilities[PURSUER].habitat)
        return self.table.pay(PURSUER, self.table.graph(free, steps).best(values))

    def _answer(self, turn: Turn, then: TurnKind) -> Table:
        """The fugitive's values when it is pounced on, by its pose and the pursuer's facing."""
        table, region = self.table, self.region
        best = np.zeros((len(self.poses), 6, table.lanes), np.uint8)
        for results in turn.answers:
            parts = []
            for chance, kind, (own, other), cost in results:
                if isinstance(kind, TurnKind):
                    rows = region.row(region.after(own.letters)[self.rows])[:, None]
                    values = table.values[then][rows, region.after(other.letters)[self.on_top]]
                    parts.append((chance, table.pay(FUGITIVE, values) if cost else values))
            if parts:
                _improve(best, average(parts))
        return best

    # Both

    def _play(
        self,
        who: int,
        turn: Turn,
        timings: Sequence[Timing],
        best: Table,
        values_of: Callable[[TurnKind], Table],
    ) -> None:
        """Raise `best` wherever a tactic of one of these timings would do better."""
        table = self.table
        by_cell = best.reshape(-1, 6, table.lanes)
        for effect in turn.effects:
            if effect.tactic.timing not in timings:
                continue
            pairs, counted = self._in_range(who, effect)
            if not len(pairs) or (counted is not None and timings == _BEFORE):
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

    def _in_range(self, who: int, effect: Effect) -> tuple[Indices, Table | None]:
        """The pairs of the player's pose and its opponent's cell, and the facings that count."""
        if (who, effect) not in self._pairs:
            region = self.region
            near = self.table.in_range(effect.offsets, who == PURSUER)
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
                facings = self.table.landings()[self.cells.start + row, column]
            counted = None if facings.all() else facings.astype(np.uint8)[:, :, None]
            self._pairs[who, effect] = pairs, counted
        return self._pairs[who, effect]


def _improve(best: Table, values: Table) -> None:
    np.maximum(best, values, out=best)


def _other_side(values: Table) -> Table:
    """The same values as the opponent sees them: its pose first, and its chance."""
    rows, columns, lanes = values.shape
    turned = values.view(f"V{lanes}").reshape(rows, columns).T.copy().view(np.uint8)
    return np.invert(turned, out=turned).reshape(columns, rows, lanes)
