"""Fills the tables of a chase bit by bit, as far as each decision has time for."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from time import perf_counter

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.duel_tables.planning import FARTHEST_FROM_HOME, Planned, pairings, plan
from hexchase.ai.pursuit.duel_tables.table import DuelTable
from hexchase.pursuit.grid import cell_of
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

ENTRIES = 10_000_000
"""In one table of a duel. It has about eight, so they take some 80 MB."""
TEAM_ENTRIES = 16_000_000
MOST_PASSES = 7
REPEATS = range(2, 5)


def passes_wanted(state: PursuitState, home: DistanceHome) -> int:
    """Each pass lets a fugitive wait longer, so they must stop where the clock would stop it."""
    left = state.setup.rounds - state.round + 1
    if state.setup.goal is Goal.ESCAPE:
        left -= int(min(home[state.pose(f)] / state.animal(f).allowance for f in state.running()))
    return max(min(1 + left // 2, MOST_PASSES), 1)


class Study:
    """The tables for a chase as it stands in one state, and for what is likely to follow.

    `effort` limits the entries times the passes, where the clock is not there to do so.
    """

    def __init__(self, state: PursuitState, home: DistanceHome, effort: int | None = None) -> None:
        self.tables: dict[tuple[int, int], DuelTable] = {}
        """By fugitive and pursuer. It stays empty until all are usable, so none is favoured."""
        self.state, self._home = state, home
        self._entries = ENTRIES if len(state.setup.animals) == 2 else TEAM_ENTRIES
        self._wanted = passes_wanted(state, home)
        if effort is not None:
            self._entries = min(self._entries, effort // 3)
            self._wanted = min(self._wanted, effort // self._entries)
        self._planned: list[Planned] = []
        self._deadline: float | None = None
        self._block_seconds = 0.0
        self._work = self._study()

    def work(self, deadline: float | None, wanted: int = MOST_PASSES) -> bool:
        """Go on until the deadline. Returns whether the values have changed."""
        self._deadline, self._wanted = deadline, min(self._wanted, wanted)
        changed, began = False, perf_counter()
        while deadline is None or began < deadline:
            if next(self._work, True):
                break
            now = perf_counter()
            self._block_seconds += (now - began - self._block_seconds) / 4
            changed, began = True, now
        return changed

    @property
    def passes(self) -> float:
        return min((each.table.passes for each in self._planned), default=MOST_PASSES)

    def covers(self, state: PursuitState) -> bool:
        """Whether the animals are well within its region, with no more uses than it allows for."""
        if any(now > then for now, then in zip(state.uses, self.state.uses, strict=True)):
            return False
        return all(
            (pose := state.poses[who]) is None
            or cell_of(pose) in cells
            or self._home.from_cell(cell_of(pose), 0) > FARTHEST_FROM_HOME
            for each in self._planned
            for who, cells in each.places.items()
        )

    def _study(self) -> Iterator[None]:
        duels = pairings(self.state)
        for pairing in duels:
            if planned := (
                yield from plan(self.state, self._home, pairing, self._entries // len(duels))
            ):
                self._planned.append(planned)
        while self.passes < self._wanted - 0.5:
            for _, table, _ in self._planned:
                yield from table.sweep(partial(self._repeats, round(table.passes)))
            for (fugitives, pursuers), table, _ in self._planned:
                self.tables |= dict.fromkeys(product(fugitives, pursuers), table)

    def _repeats(self, done: int) -> int:
        """The first sweep is as thorough as it can be and still serve the decision at hand."""
        repeats = 2 if self.tables else 3
        if self._deadline is not None and not self.tables:
            ahead = 2 + sum(each.table.blocks_ahead for each in self._planned)
            affordable = (self._deadline - perf_counter()) / (ahead * self._block_seconds)
            repeats = max(min(int(affordable), REPEATS[-1]), REPEATS[0])
        return max(min(repeats, self._wanted - done), 1)
