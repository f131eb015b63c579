"""The steps that players take in a Gap chase."""

from functools import lru_cache
from typing import Final, Self

from hexchase.core.actions import Action, IllegalActionError, fold
from hexchase.gap.checks import Band
from hexchase.gap.position import Choosing, Position, TrailCold
from hexchase.gap.setup import Setup


class Attempt(Action):
    """Written "strive", or "use Athletics" for one of an obstacle's skills."""

    skill: int | None

    def __new__(cls, skill: int | None = None, name: str = "") -> Self:
        action = super().__new__(cls, "strive" if skill is None else f"use {name}")
        action.skill = skill
        return action


class EnterBand(Action):
    """A command for people who made the Trial at the table. No bot is ever offered it."""

    band: Band

    def __new__(cls, band: Band) -> Self:
        command = super().__new__(cls, f"band {band.name.lower()}")
        command.band = band
        return command


STRIVE: Final = Attempt()
DISCOVER: Final = Action("discover")
LET_GO: Final = Action("let-go")


def legal_actions(setup: Setup, position: Position) -> list[Action]:
    if isinstance(position.phase, Choosing):
        return [*_attempts(position.leg(setup).skills)]
    return [DISCOVER, LET_GO] if isinstance(position.phase, TrailCold) else []


@lru_cache(maxsize=256)
def _attempts(skills: tuple[str, ...]) -> tuple[Attempt, ...]:
    return tuple(Attempt(*skill) for skill in enumerate(skills)) or (STRIVE,)


def read_band(text: str) -> EnterBand:
    for band in Band:
        if fold(text).removesuffix("success") == fold(EnterBand(band)):
            return EnterBand(band)
    raise IllegalActionError("write band, then failure, normal, strong or devastating")
