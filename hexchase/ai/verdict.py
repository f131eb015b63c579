"""What a review says of one step, in figures and in words."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES, Side


class Verdict(NamedTuple):
    """On step number `index`. `before` and `after` are the fugitives' chances, if known.

    `side` is the one that lost by a mistake or by bad luck, and otherwise the decider, if any.
    """

    index: int  # type: ignore[assignment]
    step: str
    side: Side | None
    before: float | None
    after: float | None
    exact: bool = False
    loss: float = 0.0
    """How much of its chance the decider threw away."""
    kind: Literal["mistake", "bad luck"] | None = None
    step_text: str = ""
    """A marked step in plain words, or what the dice were rolled for."""
    reason: str = ""
    """What is wrong with a mistake."""
    line: tuple[Action, ...] = ()
    """How a mistake is punished, from the mistake on."""
    better_line: tuple[Action, ...] = ()
    better_text: str = ""
    better_reason: str = ""

    @property
    def better(self) -> Action | None:
        return self.better_line[0] if self.better_line else None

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
            said = f"A mistake: {self.step_text} took the {self.side}' chance {self.fall}."
            return " ".join(filter(None, (said, self.reason, f"Better was {self.better_text}.")))
        if self.kind == "bad luck":
            return f"Bad luck: {self.step_text} took the {self.side}' chance {self.fall}."
        return self.swing


def points_thrown_away(verdicts: Iterable[Verdict], side: Side) -> float:
    """By one side's choices in a whole game. A point is one percent of win chance."""
    return 100 * sum(verdict.loss for verdict in verdicts if verdict.side is side)


def chance_for(side: Side, fugitives_chance: float) -> float:
    return fugitives_chance if side is FUGITIVES else 1 - fugitives_chance


def chance_text(side: Side, fugitives_chance: float) -> str:
    """Only a certainty is written as 0% or 100%."""
    chance = chance_for(side, fugitives_chance)
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"
