"""The table has the last word: values that a game master may change in mid-game."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple, Self

from hexchase.core.actions import Action, IllegalActionError, fold


class Adjustable(NamedTuple):
    """One such value. `name` is what `set NAME VALUE` calls it, such as "lead Marta"."""

    name: str
    value: int | str
    allowed: range | tuple[str, ...]

    @property
    def choices(self) -> str:
        if isinstance(self.allowed, range):
            return f"a whole number from {self.allowed[0]} to {self.allowed[-1]}"
        return "one of " + ", ".join(self.allowed)

    def read(self, word: str) -> int | str:
        if isinstance(self.allowed, range):
            if re.fullmatch(r"[+-]?[0-9]{1,9}", word) and int(word) in self.allowed:
                return int(word)
        else:
            for choice in self.allowed:
                if fold(choice) == fold(word):
                    return choice
        raise IllegalActionError(f"{self.name} must be {self.choices}")


class Ruling(Action):
    """The step `set NAME VALUE`. A value is always one word."""

    adjustable: Adjustable
    value: int | str

    def __new__(cls, adjustable: Adjustable, value: int | str) -> Self:
        ruling = super().__new__(cls, f"set {adjustable.name} {value}")
        ruling.adjustable, ruling.value = adjustable, value
        return ruling


def read_ruling(words: Sequence[str], adjustables: Sequence[Adjustable]) -> Ruling:
    """Read the words that follow `set`."""
    if not adjustables:
        raise IllegalActionError("there is nothing to set in this chase")
    name = " ".join(words[:-1])
    for adjustable in adjustables:
        if fold(adjustable.name) == fold(name):
            return Ruling(adjustable, adjustable.read(words[-1]))
    names = [adjustable.name for adjustable in adjustables]
    nearest = get_close_matches(name, names, cutoff=0.5) or names
    raise IllegalActionError("write set NAME VALUE, with a name such as: " + ", ".join(nearest))
