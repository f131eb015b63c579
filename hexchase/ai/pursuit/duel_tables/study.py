"""Fills the tables of a chase bit by bit, as far as each decision has time for."""

from collections.abc import Iterator
from itertools import count, product
from time import perf_counter

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.duel_tables.fleeing import Fleeing
from hexchase.ai.pursuit.duel_tables.hunting import Hunting
from hexchase.ai.pursuit.duel_tables.planning import FARTHEST_FROM_HOME, Planned, pairings, plan
from hexchase.ai.pursuit.duel_tables.table import BLOCK_CELLS, DuelTable
from hexchase.pursuit.grid import cell_of
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

ENTRIES = 12_000_000
"""In one table of a duel. It has about eight, so they take some 100 MB."""
TEAM_ENTRIES = 16_000_000
BLOCK_BYTES = 500_000
"""What is worked on at once stays in the processor's cache."""
MOST_PASSES = 7
PASSES_AGAINST_A_PACK = 2
"""A fugitive has no time to wait while other pursuers come up."""
REPEATS = range(2, 5)


def passes_wanted(state: PursuitState, home: DistanceHome) -> int:
    """Each pass lets a fugitive wait longer, so they must stop where the clock would stop it."""
    left = state.setup.rounds - state.round + 1
    if state.setup.goal is Goal.ESCAPE:
        left -= int(min(home[state.pose(f)] / state.animal(f).allowance for f in state.running()))
    most = MOST_PASSES if len(state.setup.pursuers) == 1 else PASSES_AGAINST_A_PACK
    return max(min(1 + left // 2, most), 1)


class Study:
    """The tables for a chase as it stands in one state, and for what is likely to follow.

    `effort` limits the entries times the passes, where the clock is not there to do so.
    """

    def __init__(self, state: PursuitState, home: DistanceHome, effort: int | None = None) -> None:
        self.state, self._home = state, home
        entries = ENTRIES if len(state.setup.animals) == 2 else TEAM_ENTRIES
        self._filling = _Filling(passes_wanted(state, home))
        if effort is not None:
            effort *= 1 if entries == ENTRIES else 2
            entries = min(entries, effort // 3)
            self._filling.wanted = min(self._filling.wanted, effort // entries)
        self.is_roomy = entries == ENTRIES and len(state.setup.animals) == 2
        """Otherwise its region may be too narrow for the ways that a fugitive needs."""
        # The work does not refer back to the study, so its tables are freed as soon as it is.
        self._work = self._filling.work(state, home, entries)
        self.tables = self._filling.tables
        """By fugitive and pursuer. It stays empty until all are usable, so none is favoured."""

    def work(self, deadline: float | None, wanted: int = MOST_PASSES) -> bool:
        """Go on until the deadline. Returns whether the values have changed."""
        filling = self._filling
        filling.deadline, filling.wanted = deadline, min(filling.wanted, wanted)
        changed, began = False, perf_counter()
        while (deadline is None or began < deadline) and next(self._work, True) is None:
            now = perf_counter()
            filling.block_seconds += (now - began - filling.block_seconds) / 4
            changed, began = True, now
        return changed

    @property
    def passes(self) -> float:
        return self._filling.passes

    def covers(self, state: PursuitState) -> bool:
        """Whether the animals are well within its region, with no more uses than it allows for."""
        if any(now > then for now, then in zip(state.uses, self.state.uses, strict=True)):
            return False
        return all(
            (pose := state.poses[who]) is None
            or cell_of(pose) in cells
            or self._home.from_cell(cell_of(pose), 0) > FARTHEST_FROM_HOME
            for each in self._filling.planned
            for who, cells in each.places.items()
        )


class _Filling:
    def __init__(self, wanted: int) -> None:
        self.wanted = wanted
        self.planned: list[Planned] = []
        self.tables: dict[tuple[int, int], DuelTable] = {}
        self.deadline: float | None = None
        self.block_seconds = 1e-3

    @property
    def passes(self) -> float:
        return min((each.table.passes for each in self.planned), default=MOST_PASSES)

    def work(self, state: PursuitState, home: DistanceHome, entries: int) -> Iterator[None]:
        duels = pairings(state)
        for pairing in duels:
            if planned := (yield from plan(state, home, pairing, entries // len(duels))):
                self.planned.append(planned)
        all_blocks = [_blocks(each.table) for each in self.planned]
        while self.passes < self.wanted - 0.5:
            for nth, blocks in enumerate(all_blocks):
                yield from self._sweep(blocks, sum(map(len, all_blocks[nth + 1 :])))
            for (fugitives, pursuers), table, _ in self.planned:
                self.tables |= dict.fromkeys(product(fugitives, pursuers), table)

    def _sweep(self, blocks: list[tuple[Fleeing, Hunting]], later: int) -> Iterator[None]:
        """Going over the last few blocks again as it advances lets a fugitive bide its time."""
        table = blocks[0][0].table
        most = self.wanted - round(table.passes)
        for front in count(1):
            repeats = max(min(self._repeats(len(blocks) - front + later), most), 1)
            if not (some := blocks[max(front - repeats, 0) : front]):
                return
            for fleeing, hunting in some:
                fleeing.begin_turn()
                hunting.begin_turn()
                fleeing.end_move()
                table.passes += 1 / len(blocks)
                yield

    def _repeats(self, blocks_ahead: int) -> int:
        """The first sweep is as thorough as it can be and still serve the decision at hand."""
        if self.tables or self.deadline is None:
            return 2 if self.tables else 3
        seconds = (max(blocks_ahead, 0) + 2) * self.block_seconds
        return max(min(int((self.deadline - perf_counter()) / seconds), REPEATS[-1]), REPEATS[0])


def _blocks(table: DuelTable) -> list[tuple[Fleeing, Hunting]]:
    rows = table.region.rows
    size = min(max(BLOCK_BYTES // (6 * table.region.size * table.lanes), 1), BLOCK_CELLS)
    cells = [slice(first, min(first + size, rows)) for first in range(table.homes, rows, size)]
    return [(Fleeing(table, each), Hunting(table, each)) for each in cells]
