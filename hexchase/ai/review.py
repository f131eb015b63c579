"""Going over a game afterwards: how the odds moved, and whether a choice or a die moved them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from hexchase.ai.errands import Appraisal, appraise
from hexchase.core.actions import Action
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Side
from hexchase.core.state import State

SECONDS_A_POSITION = 0.12
TELLING_LOSS = 0.15
"""A step that costs a side this much of its chance to win is worth a remark."""


class Verdict(NamedTuple):
    """On step number `index`. `before` and `after` are the fugitives' chances.

    `side` is the one that lost by a mistake or by bad luck, and otherwise the decider, if any.
    """

    index: int  # type: ignore[assignment]
    step: str
    side: Side | None
    before: float
    after: float
    kind: Literal["mistake", "bad luck"] | None = None
    better: Action | None = None
    reason: str = ""

    @property
    def fall(self) -> str:
        before, after = (chance_for(self.side or FUGITIVES, c) for c in (self.before, self.after))
        return f"from {before:.0%} to {after:.0%}"

    @property
    def text(self) -> str:
        if self.kind == "mistake":
            return (
                f"A mistake: {self.step} took the {self.side}' chance {self.fall}. "
                f"Better was {self.better}. {self.reason}"
            ).rstrip()
        if self.kind == "bad luck":
            return f"Bad luck: the dice took the {self.side}' chance {self.fall}."
        return f"The {self.side or FUGITIVES}' chance went {self.fall}."


def chance_for(side: Side, fugitives_chance: float) -> float:
    return fugitives_chance if side is FUGITIVES else 1 - fugitives_chance


def judge(index: int, state: State, step: str, before: Appraisal, after: Appraisal) -> Verdict:
    """Weigh `step`, played in `state`, by the appraisals of the positions on either side of it."""
    verdict = Verdict(index, step, None, before.chance, after.chance)
    loser = FUGITIVES if after.chance < before.chance else PURSUERS
    telling = abs(after.chance - before.chance) >= TELLING_LOSS
    if state.to_act == CHANCE:
        unlucky = telling and step.startswith("roll")
        return verdict._replace(side=loser, kind="bad luck") if unlucky else verdict
    if state.to_act is None or step not in state.options():
        return verdict
    verdict = verdict._replace(side=state.to_act)
    if telling and loser is state.to_act and before.action not in (None, step):
        return verdict._replace(kind="mistake", better=before.action, reason=before.reason)
    return verdict


def review(
    states: Sequence[State], steps: Sequence[str], nodes: int | None = None
) -> Iterator[Verdict]:
    """A verdict on each step in turn. `states` has the start too, so it is the longer by one."""
    appraisals = (appraise(state, SECONDS_A_POSITION, nodes) for state in states)
    for index, (before, after) in enumerate(pairwise(appraisals)):
        yield judge(index, states[index], steps[index], before, after)
