"""The pursuit's ways of reading dice. Each can also show its sum."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from hexchase.core.dice import Faces
from hexchase.pursuit.animals import Animal

SHOCK_NUMBER = 4


class DiceRule(ABC):
    dice: tuple[int, ...] = (6,)

    @abstractmethod
    def __call__(self, faces: Faces) -> int: ...

    @abstractmethod
    def show(self, faces: Faces) -> str: ...


@dataclass(frozen=True)
class Bonus:
    label: str
    value: int

    def added_to(self, face: int) -> str:
        return f"{face} + {self.label} {self.value} = {face + self.value}"


@dataclass(frozen=True)
class Exceeds(DiceRule):
    number: int
    bonus: Bonus | None = None

    def __call__(self, faces: Faces) -> bool:
        return faces[0] + (self.bonus.value if self.bonus else 0) > self.number

    def show(self, faces: Faces) -> str:
        total = self.bonus.added_to(faces[0]) if self.bonus else faces[0]
        return f"{total}, needing more than {self.number}"


@dataclass(frozen=True)
class Opposed(DiceRule):
    """The first die is that of the animal that played the tactic."""

    own: Bonus
    rival: Bonus
    dice = (6, 6)

    def margin(self, faces: Faces) -> int:
        return faces[0] + self.own.value - faces[1] - self.rival.value

    def __call__(self, faces: Faces) -> int:
        return self.margin(faces) > 0

    def show(self, faces: Faces) -> str:
        return f"{self.own.added_to(faces[0])} against {self.rival.added_to(faces[1])}"


@dataclass(frozen=True)
class FaceTable(DiceRule):
    """One result for each face of the die."""

    results: tuple[int, ...] = (1, 2, 3, 4, 5, 6)

    def __call__(self, faces: Faces) -> int:
        return self.results[faces[0] - 1]

    def show(self, faces: Faces) -> str:
        return str(faces[0])


def rating(animal: Animal, label: str) -> Bonus:
    """An animal's SPD, INT, CON, AGI or MYS."""
    return Bonus(label, getattr(animal.ratings, "wits" if label == "INT" else label.lower()))


def shock_check(animal: Animal) -> Exceeds:
    return Exceeds(SHOCK_NUMBER, rating(animal, "MYS"))
