"""One decision's thought: how the budget is shared between studying a board and searching it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from math import isfinite
from time import perf_counter
from typing import NamedTuple

from hexchase.ai.search import Node, Search
from hexchase.ai.system_ai import Effort
from hexchase.ai.systems import system_ai
from hexchase.core.state import State

STUDY_SHARE = 0.78
"""How much of a decision's time may go to studying the board, while any study is left to do."""
CLOCK_MARGIN = 0.95
FIRST_IMPRESSION = 0.02
"""The weight of a step's first value. It settles ties, such as in a position that is lost."""

_last_search: list[Search] = []


class Budget(NamedTuple):
    """With neither given, a decision gets the time that its rule set thinks right."""

    seconds: float | None = None
    nodes: int | None = None

    def checked(self) -> "Budget":
        if self.seconds is not None and not (isfinite(self.seconds) and self.seconds > 0):
            raise ValueError("seconds must be a number above 0")
        if self.nodes is not None and self.nodes < 1:
            raise ValueError("nodes must be at least 1")
        return self


def think(
    state: State, budget: Budget, expert: bool = True, most_nodes: int | None = None
) -> Search:
    """With no `seconds`, a budget of `nodes` always gives the same result."""
    began, ai = perf_counter(), system_ai(state.system)
    seconds, nodes = budget
    if seconds is None and nodes is None and most_nodes is None:
        seconds = ai.thinking_time(state)
    nodes = min(filter(None, (nodes, most_nodes, ai.most_nodes)), default=None)
    study_until, deadline = (
        None if seconds is None else began + seconds * share
        for share in (STUDY_SHARE, CLOCK_MARGIN)
    )
    with _no_collections():
        judge = ai.judge(state, Effort(expert, study_until, budget.nodes))
        if nodes is None and _last_search and _last_search[0].judge is judge:
            search = _last_search[0]
            search.move_to(state)
        else:
            search = Search(state, judge)
        _last_search[:] = [search] if nodes is None else []
        search.run(nodes, deadline)
    return search


def get_ready(state: State, seconds: float) -> None:
    """Load the AI and study the board, in a worker, while a person is still looking at it."""
    ai = system_ai(state.system)
    if seconds:
        ai.judge(state, Effort(True, perf_counter() + seconds, None))


def root_scores(root: Node) -> list[float]:
    """How good each step is for the side that chooses, in log-odds."""
    choice_score = system_ai(root.state.system).choice_score
    return [
        choice_score(root.state, step, value + (first - value) * FIRST_IMPRESSION)
        for step, value, first in zip(root.steps, root.values, root.first_values, strict=True)
    ]


@contextmanager
def _no_collections() -> Iterator[None]:
    """A search makes no cycles, and one full collection can outlast a short budget."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
