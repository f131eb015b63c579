"""The pursuer's turn in a duel's tables."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

import numpy as np

from hexchase.ai.pursuit.duel_tables.block import AFTER, BEFORE, INSTEAD, Block, improve
from hexchase.ai.pursuit.duel_tables.moving import MoveGraph, Table, average
from hexchase.ai.pursuit.duel_tables.table import DuelTable
from hexchase.ai.pursuit.duel_tables.turns import (
    FLEEING,
    FUGITIVE,
    PURSUER,
    Turn,
    TurnKind,
)
from hexchase.pursuit.movement import can_pounce
from hexchase.pursuit.moves import move_of
from hexchase.pursuit.tactics.tactic import Timing

_graph = lru_cache(maxsize=64)(MoveGraph)


class Hunting(Block):
    who = PURSUER

    def __init__(self, table: DuelTable, cells: slice) -> None:
        super().__init__(table, cells)
        self.graph = partial(_graph, self.region)
        self.on_top = (self.poses - self.poses % 6)[:, None] + np.arange(6)
        """For each pose of the fugitive, the pursuer's poses on the same hex."""
        step = move_of("F")
        exposed = [can_pounce(table.start, PURSUER, step, c) for c in self.region.cells[cells]]
        self.exposed = np.repeat(exposed, 6)

    def begin_turn(self) -> None:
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
                if (stepped := self._step(turn, BEFORE, best)) is not None:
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

        plain = self.graph(turn.moves.rules, turn.moves.shapes)
        best = plain.best(ended(FLEEING))
        if len(plain.stuck):
            on_the_spot = self.graph(turn.moves.rules, turn.moves.fallback)
            best[plain.stuck] = on_the_spot.best(left(FLEEING))[plain.stuck]
        for rules in {moves.rules for moves in turn.shaped}:
            shapes = tuple(s for each in turn.shaped if each.rules == rules for s in each.shapes)
            improve(best, table.pay(PURSUER, self.graph(rules, shapes).best(ended(FLEEING))))
        self.play(turn, BEFORE, best, lambda then: plain.best(ended(then)))
        if (stepped := self._step(turn, INSTEAD, left(FLEEING))) is not None:
            improve(best, stepped)
        return best

    def _ended(self, turn: Turn, then: TurnKind, left: Callable[[TurnKind], Table]) -> Table:
        """The pursuer's move is over, and `then` is the turn to come unless it plays a tactic."""
        ended = left(then).copy()
        if then == FLEEING:
            self.play(turn, AFTER, ended, left)
        ended[self.region.outside :] = 0
        on_top = self.on_top, (self.poses - self.rows.start)[:, None]
        in_cover = ended[on_top]
        ended[on_top] = 0
        if (stepped := self._step(turn, AFTER, ended)) is not None:
            improve(ended, stepped)
        pounced = ~self._answer(turn, then)
        ended[on_top] = np.where(self.exposed[:, None, None], pounced, in_cover)
        return ended

    def _step(self, turn: Turn, timings: Sequence[Timing], values: Table) -> Table | None:
        steps = tuple(step for timing, step in turn.steps if timing in timings)
        if not steps:
            return None
        return self.table.pay(PURSUER, self.graph(self.free, steps).best(values))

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
                improve(best, average(parts))
        return best


def _other_side(values: Table) -> Table:
    """The same values as the opponent sees them: its pose first, and its chance."""
    rows, columns, lanes = values.shape
    turned = values.view(f"V{lanes}").reshape(rows, columns).T.copy().view(np.uint8)
    return np.invert(turned, out=turned).reshape(columns, rows, lanes)
