"""Fills the tables from the last round back to the first, with one round in memory."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from hexchase.ai.pursuit.solver.batch import Batch
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.space import FACINGS, FUGITIVE, PURSUER
from hexchase.ai.pursuit.solver.tables import Tables

Progress = Callable[[float], None]
"""Is told the share that is done, often, on the caller's thread. It cancels by raising."""

BATCH_BYTES = 700_000
_MOST_THREADS = 8


def thread_count(wanted: int | None) -> int:
    return wanted or min(os.cpu_count() or 1, _MOST_THREADS)


def sweep(
    plan: Plan, progress: Progress, threads: int | None = None
) -> Iterator[tuple[int, int, Tables]]:
    """The rounds left, whose turn it is, and its tables, which the next round overwrites."""
    tables = [Tables(turn, plan.lanes) for turn in plan.turns]
    tables[FUGITIVE].blocks.fill(plan.time_up())
    batches = [_batches(plan, who) for who in (FUGITIVE, PURSUER)]
    done, total = 0, plan.rounds * sum(map(len, batches))
    pool = ThreadPoolExecutor(thread_count(threads))
    try:
        for left in range(1, plan.rounds + 1):
            for who in (PURSUER, FUGITIVE):

                def fill(cells: Sequence[int], who: int = who) -> None:
                    Batch(plan, who, cells, tables[1 - who]).fill(tables[who])

                for _ in pool.map(fill, batches[who]):
                    progress((done := done + 1) / total)
                yield left, who, tables[who]
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(plan: Plan, who: int) -> list[range]:
    own, other = plan.turns[who].space.distances.shape
    size = max(1, BATCH_BYTES // (own * FACINGS * FACINGS * plan.lanes))
    return [range(first, min(first + size, other)) for first in range(0, other, size)]
