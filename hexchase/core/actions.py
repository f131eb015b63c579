"""Actions: each one is its own text form."""

import unicodedata
from typing import Any, Self

from hexchase.core.sides import Side


class IllegalActionError(ValueError):
    """The action cannot be played now. The message says why."""


class Action(str):
    """A step of a game, such as "FFLF". A rule set's subclasses carry what the text means."""

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        # Only the text travels between processes: the state that receives it knows its meaning.
        return Action, (str(self),)


class GiveUp(Action):
    """A command for people. It is never a legal action, so that no bot plays it."""

    side: Side

    def __new__(cls, side: Side) -> Self:
        command = super().__new__(cls, f"give up {side}")
        command.side = side
        return command


def fold(text: str) -> str:
    """The form in which names and typed actions are compared: no case and no spacing."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
