"""Fills the tables from the last round back to the first, with one round in memory."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

from hexchase.ai.processes import Progress
from hexchase.ai.pursuit.solver.batch import Batch
from hexchase.ai.pursuit.solver.buffers import Buffers
from hexchase.ai.pursuit.solver.graph import LOST, WON
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.reach import Focus, Reach
from hexchase.ai.pursuit.solver.space import FACINGS, FUGITIVE, PURSUER, Array
from hexchase.ai.pursuit.solver.tables import Tables

BATCH_BYTES = 1_200_000
_MOST_THREADS = 4


class Turn(NamedTuple):
    """A turn of one round, with the hexes of its animal and of the other that are worked out."""

    left: int
    who: int
    cells: Array
    other_cells: Array

    @property
    def pairs(self) -> int:
        return len(self.cells) * len(self.other_cells)


def turns_to_solve(plan: Plan, focus: Focus | None) -> list[Turn]:
    reach, pursuers = Reach(plan, focus), np.arange(len(plan.turns[PURSUER].space.cells))
    return [
        Turn(left, who, *plan.turns[who].space.both(reach.hexes(left, who), pursuers))
        for left in range(1, plan.rounds + 1)
        for who in (PURSUER, FUGITIVE)
    ]


def thread_count(wanted: int | None) -> int:
    return wanted or min(os.cpu_count() or 1, _MOST_THREADS)


def sweep(
    plan: Plan, progress: Progress, threads: int | None, focus: Focus | None = None
) -> Iterator[tuple[int, int, Tables]]:
    """The rounds left, whose turn it is, and its tables, which the next round overwrites."""
    tables = [Tables(turn, plan.lanes) for turn in plan.turns]
    tables[FUGITIVE].blocks.fill(plan.time_up())
    tables[PURSUER].blocks.fill(LOST + WON - plan.time_up())
    turns, threads = turns_to_solve(plan, focus), thread_count(threads)
    done, total = 0, sum(turn.pairs for turn in turns)
    spare: SimpleQueue[Buffers] = SimpleQueue()
    for _ in range(threads):
        spare.put(Buffers())

    def fill(part: Turn) -> int:
        buffers = spare.get()
        try:
            following = tables[1 - part.who]
            batch = Batch(plan, part.who, part.other_cells, following, part.cells, buffers)
            batch.fill(tables[part.who])
        finally:
            spare.put(buffers)
        return part.pairs

    pool = ThreadPoolExecutor(threads)
    try:
        for turn in turns:
            for pairs in pool.map(fill, _parts(turn, plan.lanes, threads)):
                progress((done := done + pairs) / total)
            yield turn.left, turn.who, tables[turn.who]
    finally:
        pool.shutdown(cancel_futures=True)


def _parts(turn: Turn, lanes: int, threads: int) -> list[Turn]:
    if not turn.pairs:
        return []
    most = max(1, BATCH_BYTES // (len(turn.cells) * FACINGS * FACINGS * lanes))
    count = threads * ceil(len(turn.other_cells) / most / threads)
    count = min(count, len(turn.other_cells))
    # Near pairs take the most work and memory, so each part has hexes from all over the board.
    return [turn._replace(other_cells=turn.other_cells[first::count]) for first in range(count)]
