"""Going over a game afterwards: how the odds moved, and whether a choice or a die moved them."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from hexchase.ai.analysis import Analysis, analyse
from hexchase.core.actions import Action
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Side
from hexchase.core.state import State

SECONDS_A_POSITION = 0.12
SECONDS_FOR_THE_START = 1.0
"""The AI studies a board when it first meets it, and judges all the rest the better for it."""
TELLING_LOSS = 0.15
"""A step that costs a side this much of its chance to win is worth a remark."""
SLIM_CHANCE = 0.08
SHARE_KEPT = 0.25
"""A smaller loss is a mistake too if it leaves no more than this of at least a slim chance."""


class Verdict(NamedTuple):
    """On step number `index`. `before` and `after` are the fugitives' chances, if known.

    `side` is the one that lost by a mistake or by bad luck, and otherwise the decider, if any.
    """

    index: int  # type: ignore[assignment]
    step: str
    side: Side | None
    before: float | None
    after: float | None
    kind: Literal["mistake", "bad luck"] | None = None
    better: Action | None = None
    reason: str = ""

    @property
    def fall(self) -> str:
        assert self.before is not None and self.after is not None
        before, after = (chance_text(self.side or FUGITIVES, c) for c in (self.before, self.after))
        return f"from {before} to {after}"

    @property
    def swing(self) -> str:
        side = self.side or FUGITIVES
        if self.before is None or self.after is None:
            return ""
        if (chance := chance_text(side, self.after)) == chance_text(side, self.before):
            return f"The {side}' chance stayed at {chance}."
        return f"The {side}' chance went {self.fall}."

    @property
    def text(self) -> str:
        if self.kind == "mistake":
            return (
                f"A mistake: {self.step} took the {self.side}' chance {self.fall}. "
                f"Better was {self.better}. {self.reason}"
            ).rstrip()
        if self.kind == "bad luck":
            return f"Bad luck: the dice took the {self.side}' chance {self.fall}."
        return self.swing


def chance_for(side: Side, fugitives_chance: float) -> float:
    return fugitives_chance if side is FUGITIVES else 1 - fugitives_chance


def chance_text(side: Side, fugitives_chance: float) -> str:
    """Only a certainty is written as 0% or 100%."""
    chance = chance_for(side, fugitives_chance)
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def weigh(
    state: State, step: str, index: int, before: Analysis | None, nodes: int | None
) -> tuple[Verdict, Analysis]:
    """Judge `step`, played in `state`. The analysis returned is the next call's `before`."""
    before = before or _look_back(state, SECONDS_FOR_THE_START, nodes)
    after = _look_back(state.apply(step), SECONDS_A_POSITION, nodes)
    decider = (
        state.to_act if isinstance(state.to_act, Side) and step in state.legal_actions() else None
    )
    verdict = Verdict(index, step, decider, before.chance, after.chance)
    if before.chance is None or after.chance is None:
        return verdict, after
    loser = FUGITIVES if after.chance < before.chance else PURSUERS
    if (
        state.to_act == CHANCE
        and step.startswith("roll")
        and _is_telling(loser, before.chance, after.chance)
    ):
        return verdict._replace(side=loser, kind="bad luck"), after
    if not _is_thrown_away(loser, before.chance, after.chance):
        return verdict, after
    if loser is decider and before.action and before.action != step:
        # The chance also falls when the search merely sees a step further, whatever was played.
        instead = _look_back(state.apply(before.action), SECONDS_A_POSITION, nodes)
        if instead.chance is not None and _is_thrown_away(loser, instead.chance, after.chance):
            verdict = verdict._replace(kind="mistake", better=before.action, reason=before.reason)
    return verdict, after


def _look_back(state: State, seconds: float, nodes: int | None) -> Analysis:
    """With hindsight: a finished game has no secrets, and the odds must not jump with the turn."""
    return analyse(state, None if nodes else seconds, nodes, True)


def _is_telling(side: Side, hoped: float, got: float) -> bool:
    return chance_for(side, hoped) - chance_for(side, got) >= TELLING_LOSS


def _is_thrown_away(side: Side, hoped: float, got: float) -> bool:
    """This is for choices only: a long shot that the dice refuse is no bad luck."""
    had, left = chance_for(side, hoped), chance_for(side, got)
    return _is_telling(side, hoped, got) or (had >= SLIM_CHANCE and left <= had * SHARE_KEPT)


def review(
    states: Sequence[State], steps: Sequence[str], nodes: int | None = None
) -> Iterator[Verdict]:
    """A verdict on each step in turn. `states` has the position that each was played in."""
    analysis = None
    for index, step in enumerate(steps):
        verdict, analysis = weigh(states[index], step, index, analysis, nodes)
        yield verdict


def turning_point(
    states: Sequence[State], steps: Sequence[str], nodes: int | None = None
) -> Verdict | None:
    """The mistake or the bad luck that cost the loser most."""
    outcome = states[-1].outcome
    loser = outcome and outcome.winner and outcome.winner.other
    marked = [v for v in review(states, steps, nodes) if v.kind and v.side is loser]
    return max(marked, key=lambda v: abs((v.after or 0) - (v.before or 0)), default=None)
