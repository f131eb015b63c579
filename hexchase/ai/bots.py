"""The four levels of opponent. Each sees only what its side knows, and never the dice to come."""

import gc
from math import isfinite
from random import Random
from time import perf_counter
from typing import NamedTuple, Protocol

from hexchase.ai.search import Node, Search
from hexchase.ai.systems import system_ai
from hexchase.core.actions import Action, IllegalActionError
from hexchase.core.sides import Side
from hexchase.core.state import State

STUDY_SHARE = 0.7
"""How much of a decision's time may go to studying the board, while any study is left to do."""
CLOCK_MARGIN = 0.96
FIRST_IMPRESSION = 0.02
"""The weight of a step's first value. It settles ties, such as in a position that is lost."""


class Level(NamedTuple):
    name: str
    expert: bool
    time_share: float
    most_nodes: int | None
    noise: float
    """The spread of the error in how it compares its choices, in log-odds."""
    calibrated: bool = False
    hindsight: bool = False


SEARCH_LEVELS = {
    "easy": Level("easy", expert=False, time_share=0.5, most_nodes=1, noise=0.6),
    "normal": Level("normal", expert=False, time_share=0.5, most_nodes=200, noise=0.1),
    "hard": Level("hard", expert=True, time_share=1.0, most_nodes=None, noise=0.005),
}
LEVELS = ("random", *SEARCH_LEVELS)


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
    return RandomBot(seed) if level == "random" else SearchBot(SEARCH_LEVELS[level], seed, budget)


def choose(state: State, level: str, seed: int, nodes: int | None) -> Action:
    """One decision, as a function that a worker can be asked to run."""
    return bot(level, seed=seed, nodes=nodes).choose(state)


class Budget(NamedTuple):
    seconds: float | None = None
    nodes: int | None = None

    def checked(self) -> "Budget":
        if self.seconds is not None and not (isfinite(self.seconds) and self.seconds > 0):
            raise ValueError("seconds must be a number above 0")
        if self.nodes is not None and self.nodes < 1:
            raise ValueError("nodes must be at least 1")
        return self


def think(state: State, level: Level, budget: Budget) -> Node:
    """Search a position within the budget, or within the level's own if none is given."""
    began, ai = perf_counter(), system_ai(state.system)
    seconds, nodes = budget
    if seconds is None and nodes is None:
        seconds = ai.thinking_time(state) * level.time_share
    nodes = min(filter(None, (nodes, level.most_nodes, ai.most_nodes)), default=None)
    if isinstance(state.to_act, Side) and not level.hindsight:
        state = state.seen_by(state.to_act)
    study_until = None if seconds is None else began + seconds * STUDY_SHARE
    evaluate = ai.expert(state, study_until) if level.expert else ai.evaluator(state)
    judge = (lambda later: ai.calibrated(evaluate(later))) if level.calibrated else evaluate
    deadline = None if seconds is None else began + seconds * CLOCK_MARGIN
    return Search(state, judge, deadline).run(nodes)


def root_scores(root: Node) -> list[float]:
    """How good each step is for the side that chooses, in log-odds."""
    choice_score = system_ai(root.state.system).choice_score
    return [
        choice_score(root.state, step, value + (first - value) * FIRST_IMPRESSION)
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
    def __init__(self, level: Level, seed: int | None, budget: Budget) -> None:
        self.level = level
        self.random = Random(seed)
        self.budget = budget

    def choose(self, state: State) -> Action:
        choices = _choices(state)
        if len(choices) == 1:
            return choices[0]
        seen = state.seen_by(Side(str(state.to_act)))
        if line := system_ai(state.system).plan(seen, self.level.name):
            return line[0]
        # A search makes no cycles, and one full collection can outlast a short budget.
        collecting = gc.isenabled()
        gc.disable()
        try:
            return self.pick(think(state, self.level, self.budget))
        finally:
            if collecting:
                gc.enable()

    def pick(self, root: Node) -> Action:
        random, variety = self.random, system_ai(root.state.system).variety(root.state)
        noisy = [
            score + random.gauss(0, self.level.noise) + random.uniform(0, variety)
            for score in root_scores(root)
        ]
        return root.steps[noisy.index(max(noisy))]
