"""The table has the last word: what a game master may change or do in mid-game.

A ruling is a command and then the words that fill its blanks: `set lead Marta 40`,
`set terrain D4 water`, `add corner 3`. A rule set lists its commands in `State.adjustables`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import combinations, pairwise
from typing import Any, Final, NamedTuple, Self

from hexchase.core.actions import Action, IllegalActionError, fold
from hexchase.core.events import Event

VERBS: Final = ("set", "add", "remove")
"""The words that a ruling can start with."""


@dataclass(frozen=True)
class Typed:
    """Values too many to list, such as hexes or new names. `read` raises IllegalActionError."""

    hint: str
    examples: tuple[str, ...]
    read: Callable[[str], Any] = str


Allowed = range | tuple[str, ...] | Typed


class Blank(NamedTuple):
    """One thing to fill in. Blanks with a `default` come last, and may be left out."""

    name: str
    allowed: Allowed
    default: int | str | None = None

    @property
    def hint(self) -> str:
        if isinstance(self.allowed, Typed):
            return self.allowed.hint
        if isinstance(self.allowed, range):
            return f"a whole number from {self.allowed[0]} to {self.allowed[-1]}"
        return "one of " + ", ".join(self.allowed)

    @property
    def examples(self) -> Sequence[int | str]:
        return self.allowed.examples if isinstance(self.allowed, Typed) else self.allowed

    def read(self, text: str) -> Any:
        """A number for a range, the very item of a tuple, or what a `Typed` reads."""
        if isinstance(self.allowed, Typed):
            if text:
                return self.allowed.read(text)
        elif isinstance(self.allowed, range):
            number = text.replace("−", "-")
            if re.fullmatch(r"[+-]?[0-9]{1,9}", number) and int(number) in self.allowed:
                return int(number)
        else:
            for choice in self.allowed:
                if fold(text) in (fold(choice), fold(choice.replace("-", " "))):
                    return choice
        raise IllegalActionError(f"{self.name} must be {self.hint}")


class Adjustable(NamedTuple):
    """One command, such as "set lead Marta", with what it does.

    `effect` gets the arguments of `Ruling.carry_out`, and then a value for each blank. To refuse a
    ruling that makes no sense, it raises IllegalActionError with the reason.
    """

    command: str
    blanks: tuple[Blank, ...]
    effect: Callable[..., Any]
    about: str = ""
    """What it means, in a line."""
    subject: str = ""
    """The actor whom it concerns, if one. The window has a page for each."""
    value: int | str | None = None
    """What it is now, if it is a single value."""

    @property
    def name(self) -> str:
        return self.command.removeprefix("set ")

    @property
    def title(self) -> str:
        """Without its subject: "lead"."""
        return self.name.removesuffix(f" {self.subject}")

    def example(self, choose: Callable[[Sequence[int | str]], int | str]) -> str:
        """The text of a ruling, with each blank filled by `choose`, such as `random.choice`."""
        return " ".join([self.command, *(str(choose(blank.examples)) for blank in self.blanks)])

    @property
    def usage(self) -> str:
        """Such as "set terrain HEX KIND"."""
        if self.value is not None:
            return f"{self.command} VALUE"
        words = (
            b.name.upper() if b.default is None else f"[{b.name.upper()}]" for b in self.blanks
        )
        return " ".join([self.command, *words])


def setting(
    name: str,
    value: int | str,
    allowed: Allowed,
    effect: Callable[..., Any],
    about: str = "",
    subject: str = "",
) -> Adjustable:
    """The usual kind: `set NAME SUBJECT VALUE` changes one value."""
    name = f"{name} {subject}".strip()
    return Adjustable(f"set {name}", (Blank(name, allowed),), effect, about, subject, value)


class Ruling(Action):
    """A command with its blanks filled. Raises IllegalActionError if a text does not fit."""

    adjustable: Adjustable
    values: tuple[Any, ...]

    def __new__(cls, adjustable: Adjustable, *texts: int | str) -> Self:
        words, values = [adjustable.command], []
        for place, blank in enumerate(adjustable.blanks):
            text = str(texts[place]).strip() if place < len(texts) else ""
            if not text and blank.default is not None:
                text = str(blank.default)
            values.append(blank.read(text))
            words.append(text if isinstance(blank.allowed, Typed) else str(values[-1]))
        ruling = super().__new__(cls, " ".join(words))
        ruling.adjustable, ruling.values = adjustable, tuple(values)
        return ruling

    def carry_out(self, *context: Any) -> Any:
        return self.adjustable.effect(*context, *self.values)

    @property
    def event(self) -> Event:
        """Its line in the log."""
        adjustable, text = self.adjustable, str(self)
        if adjustable.value is not None:
            now = self.removeprefix(adjustable.command).strip()
            whose = f" for {adjustable.subject}" if adjustable.subject else ""
            text = f"{adjustable.title}{whose} goes from {adjustable.value} to {now}"
        return Event("ruling", f"Ruling: {text}.", adjustable.subject or None)


def read_ruling(words: Sequence[str], adjustables: Sequence[Adjustable]) -> Ruling:
    if not adjustables:
        raise IllegalActionError("there is nothing to set in this chase")
    by_command = {fold(adjustable.command): adjustable for adjustable in adjustables}
    refusal = None
    # The longest command first, since "Guard 2" may run beside "Guard".
    for length in range(len(words), 0, -1):
        if adjustable := by_command.get(fold("".join(words[:length]))):
            for texts in _splits(words[length:], len(adjustable.blanks)):
                try:
                    return Ruling(adjustable, *texts)
                except IllegalActionError as error:
                    refusal = refusal or error
            refusal = refusal or IllegalActionError(f"write {adjustable.usage}")
    usages = [adjustable.usage for adjustable in adjustables]
    nearest = get_close_matches(" ".join(words), usages, cutoff=0.5) or usages[:6]
    raise refusal or IllegalActionError("there is no such ruling; try " + ", or ".join(nearest))


def _splits(words: Sequence[str], blanks: int) -> Iterator[list[str]]:
    """Each way to share words among blanks, since a name may have several. Few blanks, few ways."""
    if len(words) <= blanks:
        yield list(words)
    if blanks and 1 < len(words) <= blanks + 12:
        for used in range(min(blanks, len(words) - 1), 0, -1):
            for cuts in combinations(range(1, len(words)), used - 1):
                yield [" ".join(words[a:b]) for a, b in pairwise((0, *cuts, len(words)))]
