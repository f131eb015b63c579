"""What the search is told about a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import exp, log
from typing import Generic, NamedTuple, TypeVar

from hexchase.ai.processes import Progress
from hexchase.ai.search import Judge
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.core.state import State

S = TypeVar("S", bound=State)

QUICK_DECISION = 0.05


class Effort(NamedTuple):
    """What a decision may spend on its judge."""

    expert: bool
    deadline: float | None
    """When study must stop. With none, the judge must not depend on earlier decisions."""
    nodes: int | None


class SystemAI(ABC, Generic[S]):
    """Only `evaluator` must be written. Every chance is the fugitives' chance to win."""

    advice_seconds: float | None = None
    """For a hint or an analysis, if that is not the time of a decision."""
    most_nodes: int | None = None
    """Where the evaluator plans ahead by itself, searching further only adds noise."""

    @abstractmethod
    def evaluator(self, state: S) -> Callable[[S], float]:
        """A function that values the positions to come, rolls among them."""

    def expert(self, state: S, deadline: float | None) -> Callable[[S], float]:
        """The evaluator for `hard`, hints and review. It may study the scenario until then."""
        return self.evaluator(state)

    def judge(self, state: S, effort: Effort) -> Judge:
        """What the search values positions with. While it is the same object, the tree is kept."""
        evaluate = self.expert(state, effort.deadline) if effort.expert else self.evaluator(state)
        return lambda states: [evaluate(each) for each in states]

    def solve(self, state: S, seconds: float, progress: Progress) -> Callable[[S], float] | None:
        """Exact values from here on, if they are at hand or should take no longer than that."""
        return None

    def certainty(self, state: S) -> float | None:
        """1 or 0, if it is plain without any search which side wins."""
        return None

    def plan(self, state: S, level: str) -> Sequence[Action]:
        """The line that a level would play, if the rule set plans by itself and needs no search."""
        return ()

    def shows_chance(self, state: S) -> bool:
        """False if its values rank actions well but are not true odds. Players then see none."""
        return True

    def is_exact(self, state: S) -> bool:
        """Whether the expert's values are true odds here, and not estimates."""
        return False

    def thinking_time(self, state: S) -> float:
        """The seconds that `hard` gives to this decision by default."""
        return QUICK_DECISION

    def reason(self, state: S, action: Action) -> str:
        """A sentence on why the best action is best."""
        alone = len(state.legal_actions()) == 1
        return "It is the only choice." if alone else "It leaves the best chance to win."

    def merit(self, state: S, line: Sequence[Action]) -> str:
        """The reason for a line's first action, for a rule set that can use the whole line."""
        return self.reason(state, line[0])

    def flaw(self, state: S, line: Sequence[Action]) -> str:
        """A sentence on what is wrong with a line's first action, if there is one to say."""
        return ""

    def action_text(self, state: S, action: Action) -> str:
        """The action as the subject of a sentence."""
        return str(action)

    def choice_score(self, state: S, action: Action, chance: float) -> float:
        """How good an action is for its chooser, in log-odds, given the chance after it."""
        return logit(chance if state.to_act is FUGITIVES else 1 - chance)

    def variety(self, state: S) -> float:
        """How far from the best, in log-odds, a choice may be so that games differ."""
        return 0.0

    def calibrated(self, estimate: float) -> float:
        """The chance that an estimate really stands for, to tell to players."""
        return estimate


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-12), 1 - 1e-12)
    return log(chance / (1 - chance))


def logistic(odds: float) -> float:
    return 1 / (1 + exp(-max(odds, -30.0)))
