"""The seats of a game, and who sits in them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hexchase.core.sides import Side

HUMAN = "human"
GUEST = "guest"
LONGEST_NAME = 24
WHO = (HUMAN, "random", "easy", "normal", "hard", "perfect")
"""Who can play at this computer."""


class Player(NamedTuple):
    """`who` is one of `WHO`, or a guest. `score` is what it brings from a match's first game."""

    who: str = HUMAN
    name: str = ""
    score: float = 0.0

    @property
    def is_human(self) -> bool:
        return self.who in (HUMAN, GUEST)


def read_player(text: str, allowed: Sequence[str] = WHO) -> Player:
    """From "hard", or from "human:Ann". Raises ValueError."""
    who, _, name = (part.strip() for part in text.partition(":"))
    if who.lower() not in allowed:
        raise ValueError(f"a player is one of {', '.join(allowed)}, and may have a name: human:Ann")
    return Player(who.lower(), name[:LONGEST_NAME])


class Seat(NamedTuple):
    """It plays its `actors`, or else all those of its side that have no seat of their own."""

    role: Side | Literal["game master", "onlookers"]
    actors: tuple[str, ...] = ()

    @property
    def side(self) -> Side | None:
        return self.role if isinstance(self.role, Side) else None

    @property
    def name(self) -> str:
        return ", ".join(self.actors) or str(self.role)


SIDE_SEATS = {side: Seat(side) for side in Side}
MASTER = Seat("game master")
ONLOOKERS = Seat("onlookers")
