"""The four levels of opponent. Each sees only what its side knows, and never the dice to come."""

import gc
from math import isfinite
from random import Random
from time import perf_counter
from typing import NamedTuple, Protocol

from hexchase.ai.search import Node, Search
from hexchase.ai.system_ai import system_ai
from hexchase.core.actions import Action, IllegalActionError
from hexchase.core.sides import Side
from hexchase.core.state import State

STUDY_SHARE = 0.7
"""How much of a decision's time may go to studying the board, while any study is left to do."""
CLOCK_MARGIN = 0.96
FIRST_IMPRESSION = 0.02
"""The weight of a step's first value. It settles ties, such as in a position that is lost."""


class Level(NamedTuple):
    expert: bool
    time_share: float
    most_nodes: int | None
    blur: float
    """The spread of the error in how it compares its choices, in log-odds."""
    calibrated: bool = False
    hindsight: bool = False


STYLES = {
    "easy": Level(expert=False, time_share=0.5, most_nodes=1, blur=0.6),
    "normal": Level(expert=False, time_share=0.5, most_nodes=200, blur=0.1),
    "hard": Level(expert=True, time_share=1.0, most_nodes=None, blur=0.005),
}
LEVELS = ("random", *STYLES)


class Bot(Protocol):
    def choose(self, state: State) -> Action: ...


def bot(
    level: str = "normal",
    seed: int | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
) -> Bot:
    """An opponent. `seconds` is for one decision; `nodes` instead makes its play repeatable."""
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a level: choose one of {', '.join(LEVELS)}")
    budget = Budget(seconds, nodes).checked()
    if seconds is not None and level != "random":
        system_ai("pursuit")  # Loading numpy would use up a short first decision.
    return RandomBot(seed) if level == "random" else SearchBot(STYLES[level], seed, budget)


class Budget(NamedTuple):
    seconds: float | None = None
    nodes: int | None = None

    def checked(self) -> "Budget":
        if self.seconds is not None and not (isfinite(self.seconds) and self.seconds > 0):
            raise ValueError("seconds must be a number above 0")
        if self.nodes is not None and self.nodes < 1:
            raise ValueError("nodes must be at least 1")
        return self


def think(state: State, style: Level, budget: Budget) -> Node:
    """Search a position within the budget, or within the style's own if none is given."""
    began, ai = perf_counter(), system_ai(state.system)
    seconds, nodes = budget
    if seconds is None and nodes is None:
        seconds = ai.thinking_time(state) * style.time_share
    nodes = min(filter(None, (nodes, style.most_nodes, ai.most_nodes)), default=None)
    if isinstance(state.to_act, Side) and not style.hindsight:
        state = state.seen_by(state.to_act)
    study_until = None if seconds is None else began + seconds * STUDY_SHARE
    evaluate = ai.expert(state, study_until) if style.expert else ai.evaluator(state)
    judge = (lambda later: ai.calibrated(evaluate(later))) if style.calibrated else evaluate
    deadline = None if seconds is None else began + seconds * CLOCK_MARGIN
    return Search(state, judge, deadline).run(nodes)


def merits(root: Node) -> list[float]:
    """How good each step is for the side that chooses, in log-odds."""
    appeal = system_ai(root.state.system).appeal
    return [
        appeal(root.state, step, value + (first - value) * FIRST_IMPRESSION)
        for step, value, first in zip(root.steps, root.values, root.first_values, strict=False)
    ]


def _choices(state: State) -> list[Action]:
    if not isinstance(state, State):
        raise TypeError(f"choose takes a state, such as game.state, not {type(state).__name__}")
    if not state.legal_actions():
        why = "the game is over" if state.outcome else "the dice come first"
        raise IllegalActionError(f"there is nothing to choose: {why}")
    return state.legal_actions()


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self.random = Random(seed)

    def choose(self, state: State) -> Action:
        return self.random.choice(_choices(state))


class SearchBot:
    def __init__(self, style: Level, seed: int | None, budget: Budget) -> None:
        self.style = style
        self.random = Random(seed)
        self.budget = budget

    def choose(self, state: State) -> Action:
        choices = _choices(state)
        if len(choices) == 1:
            return choices[0]
        # A search makes no cycles, and one full collection can outlast a short budget.
        collecting = gc.isenabled()
        gc.disable()
        try:
            return self.pick(think(state, self.style, self.budget))
        finally:
            if collecting:
                gc.enable()

    def pick(self, root: Node) -> Action:
        random, latitude = self.random, system_ai(root.state.system).latitude(root.state)
        blurred = [
            merit + random.gauss(0, self.style.blur) + random.uniform(0, latitude)
            for merit in merits(root)
        ]
        return root.steps[blurred.index(max(blurred))]
