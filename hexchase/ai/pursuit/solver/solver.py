"""The ways to have a duel solved."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from hexchase.ai.pursuit.solver import cache
from hexchase.ai.pursuit.solver.check import check
from hexchase.ai.pursuit.solver.cost import Cost, cost_of, duel, refuse_beyond_memory, rough_cost
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.reading import Entry, NotCoveredError, Reader, beginnings
from hexchase.ai.pursuit.solver.solution import Solution, kept_rounds
from hexchase.ai.pursuit.solver.space import FUGITIVE
from hexchase.ai.pursuit.solver.starts import Starts
from hexchase.ai.pursuit.solver.sweep import Progress, sweep
from hexchase.core.state import State
from hexchase.pursuit.grid import Cell
from hexchase.pursuit.state import PursuitState


def _unwatched(share: float) -> None:
    pass


class Solver:
    """For a state and all that can follow it. Making one tries the tactics out, in a second or two.

    It and its methods raise UnsolvableError for a board that is beyond it.
    """

    def __init__(
        self, state: State, progress: Progress = _unwatched, threads: int | None = None
    ) -> None:
        rough_cost(state)
        self.state, self.progress, self.threads = duel(state), progress, threads
        self.plan = Plan(self.state, beginnings(self.state), lambda: progress(0))
        refuse_beyond_memory(self.cost().bytes)
        check(self.plan, lambda: progress(0))

    def cost(self, kept: bool = False) -> Cost:
        """`kept` is for `solution`, which needs more memory than the single passes."""
        return cost_of(self.plan, kept)

    def solution(self, folder: Path | None = None) -> Solution:
        """Every round, for play. With a folder, it is looked for there first and stored there."""
        rounds = cache.load(self.plan, folder) if folder else None
        if rounds is None:
            refuse_beyond_memory(self.cost(kept=True).bytes)
            rounds = kept_rounds(self.plan, self.progress, self.threads)
            if folder:
                cache.store(self.plan, rounds, folder)
        return Solution(self.plan, rounds)

    def starts(self, only: Iterable[Cell] | None = None) -> Starts:
        """In a single pass. It is quicker if the fugitive is to start in `only` a few hexes."""
        numbers = self.plan.turns[FUGITIVE].space.cell_numbers
        origins = None if only is None else [(self.plan.rounds, numbers[cell]) for cell in only]
        *_, (_, who, tables) = sweep(self.plan, self.progress, self.threads, origins)
        assert who == FUGITIVE
        return Starts(self.plan, tables)

    def chances(self, states: Sequence[PursuitState]) -> list[float | None]:
        """The states' values, in a single pass. None is for one that does not follow from this."""
        wanted: defaultdict[tuple[int, int], list[Entry]] = defaultdict(list)

        def note(entry: Entry) -> float:
            wanted[entry.left, entry.who].append(entry)
            return 0.0

        self._read(Reader(self.plan, note), states)
        found: dict[Entry, float] = {}
        origins = {
            (entry.left, entry.cell if entry.who == FUGITIVE else entry.other_cell)
            for entries in wanted.values()
            for entry in entries
        }
        for left, who, tables in sweep(self.plan, self.progress, self.threads, origins):
            found.update((entry, entry.chance_in(tables)) for entry in wanted.pop((left, who), ()))
            if not wanted:
                break
        return self._read(Reader(self.plan, found.__getitem__), states)

    def chance(self) -> float:
        """The value of its own state, in a single pass."""
        (chance,) = self.chances([self.state])
        assert chance is not None
        return chance

    def _read(self, reader: Reader, states: Sequence[PursuitState]) -> list[float | None]:
        def value(state: PursuitState) -> float | None:
            try:
                return reader.value(state) if state.setup == self.state.setup else None
            except NotCoveredError:
                return None

        return [*map(value, states)]
