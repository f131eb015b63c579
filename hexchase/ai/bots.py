"""The levels of opponent. Each sees only what its side knows, and never the dice to come."""

from random import Random
from typing import NamedTuple, Protocol
from warnings import warn

from hexchase.ai.processes import Progress
from hexchase.ai.search import Node
from hexchase.ai.systems import system_ai
from hexchase.ai.thinking import Budget, root_scores, think
from hexchase.core.actions import Action, IllegalActionError
from hexchase.core.sides import Side
from hexchase.core.state import State


class Level(NamedTuple):
    name: str
    expert: bool
    most_nodes: int | None
    noise: float
    """The spread of the error in how it compares its choices, in log-odds."""


SEARCH_LEVELS = {
    "easy": Level("easy", expert=False, most_nodes=1, noise=0.6),
    "normal": Level("normal", expert=False, most_nodes=200, noise=0.1),
    "hard": Level("hard", expert=True, most_nodes=None, noise=0.002),
}
PERFECT = "perfect"
LEVELS = ("random", *SEARCH_LEVELS, PERFECT)
_TIE_NOISE = 0.6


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
    if level == PERFECT:
        return PerfectBot(seed, budget)
    return RandomBot(seed) if level == "random" else SearchBot(SEARCH_LEVELS[level], seed, budget)


def choose(state: State, level: str, seed: int, nodes: int | None) -> Action:
    """One decision, as a function that a worker can be asked to run."""
    return bot(level_for(state, level), seed=seed, nodes=nodes).choose(state)


def prepare_perfect(state: State, progress: Progress = lambda _: None) -> str | None:
    """Solve the board, unless that is done. If it cannot be, this gives a sentence that says so."""
    from hexchase.ai.pursuit.perfect import objection

    why = objection(state, progress)
    return why and f"The perfect level plays as hard here, because {why}."


def level_for(state: State, level: str) -> str:
    """The level that really plays, for a caller that has told its user already."""
    return "hard" if level == PERFECT and prepare_perfect(state) else level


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
        return self.pick(think(seen, self.budget, self.level.expert, self.level.most_nodes).root)

    def pick(self, root: Node) -> Action:
        random, variety = self.random, system_ai(root.state.system).variety(root.state)
        noisy = [
            score + random.gauss(0, self.level.noise) + random.uniform(0, variety)
            for score in root_scores(root)
        ]
        return root.steps[noisy.index(max(noisy))]


class PerfectBot:
    """Among equally good actions it prefers one that looks natural, and not always the same."""

    def __init__(self, seed: int | None, budget: Budget) -> None:
        self.random = Random(seed)
        self._hard = SearchBot(SEARCH_LEVELS["hard"], seed, budget)

    def choose(self, state: State) -> Action:
        from hexchase.ai.pursuit.perfect import best_actions

        choices = _choices(state)
        if notice := prepare_perfect(state):
            warn(notice, stacklevel=2)
            return self._hard.choose(state)
        best = best_actions(state) if len(choices) > 1 else choices
        if len(best) == 1:
            return best[0]
        # A deeper search would lift one of them above the rest, and always the same one.
        root = think(state, Budget(nodes=1), expert=False).root
        scores = dict(zip(root.steps, root_scores(root), strict=True))
        return max(best, key=lambda step: scores[step] + self.random.gauss(0, _TIE_NOISE))
