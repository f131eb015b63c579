"""The game's dice, and how kind they have been."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from hexchase.core.dice import Roll
from hexchase.core.events import Event
from hexchase.core.sides import Side


def nth_roll(seed: int, n: int, dice: tuple[int, ...]) -> Roll:
    """A game's n-th roll, counted from 0. It is the same on every machine and every Python."""
    number = int.from_bytes(blake2b(f"{seed}/{n}".encode()).digest())
    faces = []
    for sides in dice:
        number, face = divmod(number, sides)
        faces.append(face + 1)
    return Roll(faces)


class Luck(NamedTuple):
    """Of the rolls that a side hoped to pass: how many did, and how many would on average."""

    rolls: int
    passed: int
    expected: float

    @property
    def text(self) -> str:
        if not self.rolls:
            return "no rolls to pass"
        rolls = "1 roll" if self.rolls == 1 else f"{self.rolls} rolls"
        return f"passed {self.passed} of {rolls}, against {self.expected:.1f} expected"


def luck_of(side: Side, events: Iterable[Event]) -> Luck:
    rolls = [event for event in events if event.side is side and event.chance is not None]
    passed = sum(bool(roll.passed) for roll in rolls)
    return Luck(len(rolls), passed, sum(roll.chance or 0 for roll in rolls))
