"""The ways to have a duel solved."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from hexchase.ai.processes import Progress, unwatched
from hexchase.ai.pursuit.solver import cache
from hexchase.ai.pursuit.solver.check import check
from hexchase.ai.pursuit.solver.cost import Cost, cost_of, duel, refuse_beyond_memory, rough_cost
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.reach import Focus, focus_on
from hexchase.ai.pursuit.solver.reading import Entry, NotCoveredError, Reader, beginnings
from hexchase.ai.pursuit.solver.solution import Solution, kept_rounds
from hexchase.ai.pursuit.solver.space import FUGITIVE
from hexchase.ai.pursuit.solver.starts import Starts
from hexchase.ai.pursuit.solver.sweep import sweep
from hexchase.core.state import State
from hexchase.pursuit.grid import Cell
from hexchase.pursuit.state import PursuitState


class Solver:
    """For a state and all that can follow it. Making one tries the tactics out, in a second or two.

    It and its methods raise UnsolvableError for a board that is beyond it.
    """

    def __init__(
        self, state: State, progress: Progress = unwatched, threads: int | None = None
    ) -> None:
        rough_cost(state)
        self.state, self.progress, self.threads = duel(state), progress, threads
        self.plan = Plan(self.state, beginnings(self.state), lambda: progress(0))
        refuse_beyond_memory(self.cost().bytes)
        check(self.plan, lambda: progress(0))

    def cost(self, kept: bool = False, states: Sequence[PursuitState] = ()) -> Cost:
        """`kept` is for `solution`, which needs more memory; `states` are for `chances`."""
        return cost_of(self.plan, kept, _focus(self._entries(states)) if states else None)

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
        focus = None if only is None else focus_on(self.plan, only)
        *_, (_, who, tables) = sweep(self.plan, self.progress, self.threads, focus)
        assert who == FUGITIVE
        return Starts(self.plan, tables)

    def chances(self, states: Sequence[PursuitState]) -> list[float | None]:
        """The states' values, in a single pass. None is for one that does not follow from this."""
        entries = self._entries(states)
        found: dict[Entry, float] = {}
        for left, who, tables in sweep(self.plan, self.progress, self.threads, _focus(entries)):
            found |= {e: e.chance_in(tables) for e in entries if (e.left, e.who) == (left, who)}
        return self._read(Reader(self.plan, found.__getitem__), states)

    def chance(self) -> float:
        """The value of its own state, in a single pass."""
        (chance,) = self.chances([self.state])
        assert chance is not None
        return chance

    def _entries(self, states: Sequence[PursuitState]) -> set[Entry]:
        """What the states' values are read from."""
        entries = set()

        def note(entry: Entry) -> float:
            entries.add(entry)
            return 0.0

        self._read(Reader(self.plan, note), states)
        return entries

    def _read(self, reader: Reader, states: Sequence[PursuitState]) -> list[float | None]:
        def value(state: PursuitState) -> float | None:
            try:
                return reader.value(state) if state.setup == self.state.setup else None
            except NotCoveredError:
                return None

        return [*map(value, states)]


def _focus(entries: Iterable[Entry]) -> Focus:
    return Focus({(e.left, e.cell if e.who == FUGITIVE else e.other_cell) for e in entries})
