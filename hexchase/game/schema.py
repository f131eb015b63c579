"""What is inside a save. Anyone can mend a checksum, so nothing here is taken on trust."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt, ValidationError

from hexchase.core.events import Event
from hexchase.core.sides import Decider, Side
from hexchase.game.envelope import SaveError, unseal
from hexchase.game.history import Record
from hexchase.game.migration import upgraded
from hexchase.game.players import GUEST, WHO, Player
from hexchase.scenario.fields import word
from hexchase.scenario.problems import Problem
from hexchase.scenario.text import plain, printable

_Text = Annotated[str, AfterValidator(printable)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Player(_Part):
    who: Annotated[str, word((*WHO, GUEST))]
    name: _Text
    score: float = Field(ge=0, le=1)


class _Players(_Part):
    fugitives: _Player
    pursuers: _Player


class _Event(_Part):
    """As much of an event as the log and the luck need. The rest is for acting it out."""

    model_config = ConfigDict(extra="ignore")

    kind: _Text
    text: _Text
    side: Side | None = None
    passed: bool | None = None
    chance: float | None = Field(None, ge=0, le=1)
    secret_to: Side | None = None


class _Step(_Part):
    action: _Text
    by: Decider | None
    log: list[_Event]


class _Restart(_Part):
    """Where play went on from, after that many steps which the rules no longer replayed."""

    step: StrictInt = Field(ge=0)
    position: Any


class Contents(_Part):
    seed: StrictInt
    players: _Players
    actor_players: dict[_Text, _Player] = Field(default_factory=dict)
    has_master: bool = False
    assisted: bool = False
    hosting_id: str | None = Field(None, pattern="^[0-9a-f]{16}$")
    manual_dice: bool
    match_game: StrictInt = Field(ge=0, le=2)
    result: _Text | None
    scenario: dict[str, Any]
    position: Any
    restart: _Restart | None = None
    steps: list[_Step]

    def seats(self) -> dict[Side, Player]:
        return {Side(side): Player(**vars(player)) for side, player in self.players}

    def actor_seats(self) -> dict[str, Player]:
        return {name: Player(**vars(player)) for name, player in self.actor_players.items()}

    def records(self) -> list[Record]:
        return [
            Record(step.action, step.by, tuple(Event(**vars(event)) for event in step.log))
            for step in self.steps
        ]


def read_contents(path: Path) -> Contents:
    try:
        return Contents.model_validate(upgraded(unseal(path)))
    except ValidationError as error:
        raise SaveError(path, f"the save is damaged: {first_cause(error)}") from None


def first_cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return plain(str(Problem(first["loc"], first["msg"])))
    return plain(str(error))
