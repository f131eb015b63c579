"""The two sides of a chase, and how it can end."""

from enum import StrEnum
from typing import Final, Literal, NamedTuple


class Side(StrEnum):
    FUGITIVES = "fugitives"
    PURSUERS = "pursuers"

    @property
    def other(self) -> "Side":
        return PURSUERS if self is FUGITIVES else FUGITIVES


FUGITIVES: Final = Side.FUGITIVES
PURSUERS: Final = Side.PURSUERS
CHANCE: Final = "chance"

Decider = Side | Literal["chance"]

Ending = Literal[
    # Any rule set
    "caught", "time", "gave up",
    # The hex pursuit
    "refuge", "pounce", "hurl", "last-ditch", "seized",
    # The sprint
    "engaged", "wall", "outrun", "slipped away",
    # The Gap
    "together", "lost", "stopped", "left behind",
    # Overland
    "haven", "lead", "map's end", "trail lost", "arrived", "dead heat",
]  # fmt: skip


class Actor(NamedTuple):
    """One animal or character that takes part."""

    name: str
    side: Side


class Outcome(NamedTuple):
    """`reason` is a sentence for players; `kind` is a word to count endings by ("time")."""

    winner: Side | None
    reason: str
    kind: Ending

    @property
    def score(self) -> float:
        """The result for the fugitives: 1, 0, or a half for a draw."""
        return 0.5 if self.winner is None else float(self.winner is FUGITIVES)


def given_up(side: Side, who: str = "") -> Outcome:
    """`who` is the side's own name, if it has one."""
    return Outcome(side.other, f"{who or f'The {side}'} gave up.", "gave up")
