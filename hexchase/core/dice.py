"""Dice as chance steps. Rolling, the odds on screen and the search all read the same `Check`."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from operator import add, le
from typing import NamedTuple, Self

from hexchase.core.actions import Action, IllegalActionError, fold
from hexchase.core.events import Event
from hexchase.core.sides import Side

Faces = tuple[int, ...]
Judge = Callable[[Faces], Hashable]
"""Turns faces into a result. Make it a function or a frozen dataclass: odds are cached by it."""


class Roll(Action):
    """The faces that came up, written "roll 4 2"."""

    faces: Faces

    def __new__(cls, faces: Sequence[int]) -> Self:
        roll = super().__new__(cls, " ".join(["roll", *map(str, faces)]))
        roll.faces = tuple(faces)
        return roll


class Check(NamedTuple):
    """One throw of the dice. `side` hopes for a true result; None if no result is a success."""

    purpose: str
    dice: tuple[int, ...]
    judge: Judge
    side: Side | None = None
    distinct: bool = False
    """Whether each result is sure to lead to a state of its own, which saves trying them."""
    totals: Callable[[Faces], Faces] | None = None
    """What players would call out for these faces, with modifiers added: see `plus`."""

    def results(self) -> tuple[tuple[Roll, Fraction], ...]:
        """One roll to stand for each result, with the chance of that result."""
        return _results(self.dice, self.judge)

    def chance(self) -> Fraction:
        """The chance of a true result."""
        return _chance(self.dice, self.judge)

    def can_show(self, faces: Sequence[int]) -> bool:
        return len(faces) == len(self.dice) and min(faces) >= 1 and all(map(le, faces, self.dice))

    def read(self, words: Sequence[str]) -> Roll:
        """Read typed faces, or "total" and the totals. Refuses what these dice cannot show."""
        if words and fold(words[0]) == "total":
            return self._read_totals(words[1:])
        faces = [read_face(word, sides) for word, sides in zip(words, self.dice, strict=False)]
        if len(words) != len(self.dice) or not self.can_show(faces):
            wanted = ", then ".join(f"a face from 1 to {sides}" for sides in self.dice)
            raise IllegalActionError(f"this roll needs {wanted}")
        return Roll(faces)

    def _read_totals(self, words: Sequence[str]) -> Roll:
        if self.totals is None:
            return self.read(words)
        # Several throws can give one total. The most even one stands for them.
        throws = sorted(_throws(self.dice), key=lambda faces: min(faces) - max(faces))
        meant = {self.totals(faces): faces for faces in throws}
        typed = [word.replace("−", "-") for word in words]
        called = tuple(int(word) for word in typed if re.fullmatch("[+-]?[0-9]{1,4}", word))
        if len(called) != len(words) or called not in meant:
            each = zip(*meant, strict=True)
            wanted = ", then ".join(f"a total from {min(sums)} to {max(sums)}" for sums in each)
            raise IllegalActionError(f"this roll needs {wanted}")
        return Roll(meant[called])

    def event(self, faces: Faces, text: str, actor: str | None = None) -> Event:
        """The log's line for this roll, with what is needed to weigh luck against expectation."""
        event = Event("roll", text, actor, faces=faces)
        if self.side is None:
            return event
        passed = bool(self.judge(faces))
        return event._replace(side=self.side, passed=passed, chance=float(self.chance()))


@lru_cache(maxsize=1024)
def plus(*modifiers: int) -> Callable[[Faces], Faces]:
    """`Check.totals` with one modifier for the dice together, or one for each die."""
    if len(modifiers) == 1:
        return lambda faces: (sum(faces) + modifiers[0],)
    return lambda faces: tuple(map(add, faces, modifiers))


def read_face(word: str, sides: int) -> int:
    """0 if it is no number. A real d10 shows 10 as 0, and a pair of them shows 100 as 00."""
    if (word, sides) in (("0", 10), ("00", 100), ("000", 100)):
        return sides
    return int(word) if re.fullmatch("[0-9]{1,4}", word) else 0


def _throws(dice: tuple[int, ...]) -> Iterator[Faces]:
    return product(*(range(1, sides + 1) for sides in dice))


@lru_cache(maxsize=4096)
def _results(dice: tuple[int, ...], judge: Judge) -> tuple[tuple[Roll, Fraction], ...]:
    groups: defaultdict[Hashable, list[Faces]] = defaultdict(list)
    for faces in _throws(dice):
        groups[judge(faces)].append(faces)
    return tuple((Roll(group[0]), Fraction(len(group), prod(dice))) for group in groups.values())


@lru_cache(maxsize=4096)
def _chance(dice: tuple[int, ...], judge: Judge) -> Fraction:
    return sum((p for roll, p in _results(dice, judge) if judge(roll.faces)), Fraction(0))
