"""A solved duel, with every round kept."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

import numpy as np
import zstandard

from hexchase.ai.processes import Progress
from hexchase.ai.pursuit.solver.batch import Batch
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.reach import Focus
from hexchase.ai.pursuit.solver.reading import (
    Entry,
    NotCoveredError,
    Reader,
    entry_of,
)
from hexchase.ai.pursuit.solver.sampling import any_beginning
from hexchase.ai.pursuit.solver.space import FUGITIVE, PURSUER, Array
from hexchase.ai.pursuit.solver.starts import Starts
from hexchase.ai.pursuit.solver.sweep import sweep
from hexchase.ai.pursuit.solver.tables import Tables
from hexchase.core.actions import Action
from hexchase.pursuit.state import PursuitState

Rounds = list[list[bytes]]
"""The fugitive's tables, compressed: the last round first, and in each one hex after another."""

_HEXES_AT_HAND = 64
_SAMPLES_A_HEX = 24


def kept_rounds(
    plan: Plan, progress: Progress, threads: int | None, focus: Focus | None = None
) -> Rounds:
    compress, hexes = zstandard.ZstdCompressor(1).compress, len(plan.turns[FUGITIVE].space.cells)
    return [
        [compress(tables.of_hex(cell).data) for cell in range(hexes)]
        for _, who, tables in sweep(plan, progress, threads, focus)
        if who == FUGITIVE
    ]


class Solution:
    """Every value is the fugitive's chance to win, with perfect play on both sides.

    Only the fugitive's tables are kept. The pursuer's are worked out again, a hex at a time.
    """

    def __init__(self, plan: Plan, rounds: Rounds) -> None:
        self.plan, self._rounds = plan, rounds
        self._unpacked = lru_cache(_HEXES_AT_HAND)(self._unpack)
        self._pursuers_turn = lru_cache(_HEXES_AT_HAND)(self._work_out)

    def reader(self) -> Reader:
        """For valuing many states of one turn: its `value` remembers what it has played out."""
        return Reader(self.plan, self._look_up)

    def value(self, state: PursuitState) -> float:
        """Raises NotCoveredError for a state that play cannot reach from what was solved."""
        return self.reader().value(state)

    def values(self, state: PursuitState) -> dict[Action, float]:
        """The value after each legal action."""
        reader = self.reader()
        return {action: reader.value(state.advance(action)) for action in state.legal_actions()}

    def covers(self, state: PursuitState) -> bool:
        try:
            self.value(state)
        except NotCoveredError:
            return False
        return True

    def starts(self) -> Starts:
        hexes = range(len(self._rounds[0]))
        return Starts(self.plan, self._tables(self.plan.rounds, [*hexes]))

    def sample(self, random: Random) -> Iterator[tuple[PursuitState, float]]:
        """Endless beginnings of turns with their values. They come in runs, by hex and round."""
        plan = self.plan
        while True:
            who, left = random.randrange(2), random.randint(1, plan.rounds)
            cell = random.randrange(len(plan.turns[FUGITIVE].space.cells))
            for _ in range(_SAMPLES_A_HEX):
                state = any_beginning(plan, who, left, FUGITIVE, cell, random)
                if state and (entry := entry_of(plan, state)):
                    yield state, self._look_up(entry)

    def _look_up(self, entry: Entry) -> float:
        if entry.who == FUGITIVE:
            return entry.chance_in(self._unpacked(entry.left, entry.cell))
        places, blocks = self._pursuers_turn(entry.left, entry.other_cell)
        return entry.chance_in_block(blocks[entry.table][places[entry.cell]])

    def _tables(self, left: int, cells: list[int]) -> Tables:
        tables = Tables(self.plan.turns[FUGITIVE], self.plan.lanes, cells)
        for cell in cells:
            blocks = tables.of_hex(cell).reshape(-1)
            if left:
                blocks[:] = np.frombuffer(zstandard.decompress(self._rounds[left - 1][cell]), "u1")
            else:
                blocks[:] = self.plan.time_up()
        return tables

    def _unpack(self, left: int, cell: int) -> Tables:
        return self._tables(left, [cell])

    def _work_out(self, left: int, cell: int) -> tuple[Array, dict[int, Array]]:
        near = self.plan.turns[FUGITIVE].space.cells_near(cell, self.plan.turns[PURSUER].push)
        batch = Batch(self.plan, PURSUER, [cell], self._tables(left - 1, near))
        return batch.rows.pairs[0], dict(batch.run())
