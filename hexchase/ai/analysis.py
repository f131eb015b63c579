"""The best action, why it is best, and the chance of winning."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

from hexchase.ai.search import Node, Search
from hexchase.ai.system_ai import Effort
from hexchase.ai.systems import system_ai
from hexchase.ai.thinking import Budget, root_scores, think
from hexchase.core.actions import Action
from hexchase.core.sides import Side
from hexchase.core.state import State

Solved = Callable[[Any], float]
"""The exact value of a position."""

SOLVING_SHARE = 0.85
_TIE_BREAK = 1e-4


class Analysis(NamedTuple):
    chance: float | None
    """The fugitives' chance to win. None where the rule set has no trustworthy one."""
    exact: bool = False
    """The chance is proved, and not an estimate."""
    action: Action | None = None
    """The best action. There is none at a roll, or at the end."""
    line: tuple[Action, ...] = ()
    """The play to expect, from `action` on, with the likeliest result of each roll."""
    reason: str = ""


def analyse(state: State, seconds: float | None = None, nodes: int | None = None) -> Analysis:
    """Judge a position from what the side that decides can know.

    It is exact if the board has been solved already, or can be within `seconds`.
    """
    if not isinstance(state, State):
        raise TypeError(f"analyse takes a state, such as game.state, not {type(state).__name__}")
    Budget(seconds, nodes).checked()
    if state.outcome:
        return Analysis(state.outcome.score, True, reason=state.outcome.reason)
    ai, began = system_ai(state.system), perf_counter()
    if isinstance(state.to_act, Side):
        state = state.seen_by(state.to_act)
        if plan := tuple(ai.plan(state, "hard")):
            return Analysis(None, False, plan[0], plan, ai.reason(state, plan[0]))
    solved = None if nodes else _solved_within(state, seconds or 0)
    if seconds:
        seconds = max(seconds - (perf_counter() - began), seconds * (1 - SOLVING_SHARE))
    found = judged(state, Budget(seconds or (None if nodes else ai.advice_seconds), nodes), solved)
    line = found.line()
    if state.check:
        return Analysis(found.chance, found.exact, None, line, "The dice decide.")
    return Analysis(found.chance, found.exact, line[0], line, ai.merit(state, line))


def _solved_within(state: State, seconds: float) -> Solved | None:
    deadline = perf_counter() + seconds * SOLVING_SHARE

    def watch_the_clock(_share: float) -> None:
        if perf_counter() > deadline:
            raise TimeoutError

    with suppress(TimeoutError):
        return system_ai(state.system).solve(state, seconds * SOLVING_SHARE, watch_the_clock)
    return None


class Judgement(NamedTuple):
    """What a search has made of a position. `best` numbers one of its root's steps."""

    search: Search
    chance: float | None
    exact: bool
    is_solved: bool = False

    def pick(self, node: Node, against: Side | None = None) -> int:
        """A line chooses as a hint would, so that the next hint goes on with it."""
        if node.odds or self.is_solved:
            return node.expected(against)
        scores = root_scores(node)
        return scores.index(max(scores))

    @property
    def best(self) -> int:
        return self.pick(self.search.root)

    def line(self, against: Side | None = None) -> tuple[Action, ...]:
        """The play to expect for about two rounds. The dice may be set `against` a side."""
        root, pick = self.search.root, partial(self.pick, against=against)
        last = root.state.snapshot()["round"] + 2
        return tuple(self.search.line(pick(root), pick, lambda at: at.snapshot()["round"] <= last))


def judged(
    state: State, budget: Budget, solved: Solved | None = None, most_nodes: int | None = None
) -> Judgement:
    """For a position that is not over, with nothing hidden."""
    ai = system_ai(state.system)
    if solved:
        # Among equally good actions the rough judge picks the natural one.
        rough = ai.judge(state, Effort(expert=False, deadline=None, nodes=1))
        search = Search(
            state,
            lambda states: [
                solved(each) * (1 - _TIE_BREAK) + _TIE_BREAK * guess
                for each, guess in zip(states, rough(states), strict=True)
            ],
        )
        return Judgement(search, solved(state), True, is_solved=True)
    search = think(state, budget, most_nodes=most_nodes)
    root = search.root
    if (certain := ai.certainty(state)) is not None:
        return Judgement(search, certain, True)
    if root.exact or ai.is_exact(state):
        return Judgement(search, round(root.value, 8), True)
    chance = ai.calibrated(root.value) if ai.shows_chance(state) else None
    return Judgement(search, chance, False)
