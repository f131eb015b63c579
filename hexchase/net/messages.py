"""All that a host and a guest can say to each other, as JSON. Both check what they hear."""

import re
from importlib.metadata import version
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt, TypeAdapter

from hexchase.core.events import EventKind
from hexchase.core.sides import Decider, Side
from hexchase.game.players import GUEST, WHO, Player, Seat
from hexchase.game.session import Request
from hexchase.scenario.text import printable

VERSION = f"{version('hexchase')}/1"
"""The release, since both ends play the rules, and then the form of these messages."""

LARGEST_FROM_GUEST = 4096
LARGEST_FROM_HOST = 8 * 1024 * 1024
MOST_A_SECOND = 100
"""Messages from one guest."""
STEPS_A_MESSAGE = 200
MOST_STEPS = 200_000

Text = Annotated[str, AfterValidator(lambda text: printable(text[:4000]))]
Name = Annotated[str, AfterValidator(lambda text: printable(text[:200]))]
Word = Annotated[str, AfterValidator(lambda text: re.sub(r"[^\w '’-]", "", text[:200]))]
"""A screen may look for a picture of that name, so it must be no path."""


def _known_player(player: Player) -> Player:
    if player.who not in (*WHO, GUEST) or not 0 <= player.score <= 1:
        raise ValueError("this is no player")
    return player._replace(name=printable(player.name[:200]))


def _plain_seat(seat: Seat) -> Seat:
    return seat._replace(actors=tuple(map(printable, seat.actors)))


_Player = Annotated[Player, AfterValidator(_known_player)]
_Seat = Annotated[Seat, AfterValidator(_plain_seat)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


# From a guest


class Hello(Message):
    """Later releases may add to it, and must still be told that they differ."""

    model_config = ConfigDict(extra="ignore")

    type: Literal["hello"] = "hello"
    version: Name
    key: str = Field(pattern="^[0-9a-f]{32}$", repr=False)


class Ask(Message):
    """`at` names the position that the guest was looking at, so that a repeat comes too late."""

    type: Literal["step", "undo", "rematch", "yes", "no"]
    at: Name
    text: Name = ""


# From the host


class Told(Message):
    """An event that the guest cannot work out by playing the step."""

    kind: EventKind
    text: Text
    actor: Name | None = None
    subject: Name | None = None
    detail: Word | None = None
    faces: tuple[Annotated[StrictInt, Field(ge=1, le=1000)], ...] = Field((), max_length=100)
    side: Side | None = None
    passed: bool | None = None
    chance: float | None = Field(None, ge=0, le=1)


class SeenStep(Message):
    """A step of a game with secrets, which the guest knows too little to play."""

    action: Name
    by: Decider | None
    events: list[Told]
    position: Any


class Start(Message):
    """A game begins, or is now seen from another side."""

    type: Literal["start"] = "start"
    game_number: StrictInt
    scenario: dict[str, Any]
    position: Any
    earlier: list[Told]
    hidden_from: Side | None


class Steps(Message):
    """These follow the first `keep` of the steps that the guest has."""

    type: Literal["steps"] = "steps"
    keep: StrictInt = Field(ge=0, le=MOST_STEPS)
    steps: list[Name | SeenStep] = Field(max_length=STEPS_A_MESSAGE)


class Status(Message):
    """It follows any of the others, and only then is the guest's view complete."""

    type: Literal["status"] = "status"
    at: Name
    seat: _Seat
    awaited: _Seat | None
    fugitives: _Player
    pursuers: _Player
    actor_players: dict[Name, _Player]
    has_master: bool
    match_game: StrictInt = Field(ge=0, le=2)
    objections: dict[Request, Text]
    away: list[Name]
    question: Text | None
    answered: StrictInt
    """How many of this connection's messages the host has dealt with."""


class Notice(Message):
    """After a `final` one the host hangs up, and calling again would not help."""

    type: Literal["notice"] = "notice"
    text: Text
    final: bool = False


FromHost = Start | Steps | Status | Notice
FROM_HOST: TypeAdapter[FromHost] = TypeAdapter(Annotated[FromHost, Field(discriminator="type")])
