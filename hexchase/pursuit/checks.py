"""The pursuit's ways of reading dice. Each can also show its sum."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from hexchase.core.dice import Faces
from hexchase.core.sums import Sum, Term
from hexchase.pursuit.animals import Animal

SHOCK_NUMBER = 4
NO_BONUS = Term(0)


class DiceRule(ABC):
    dice: tuple[int, ...] = (6,)

    @abstractmethod
    def __call__(self, faces: Faces) -> int: ...

    @abstractmethod
    def show(self, faces: Faces) -> str: ...

    def totals(self, faces: Faces) -> Faces:
        return faces


@dataclass(frozen=True)
class Exceeds(DiceRule):
    number: int
    bonus: Term = NO_BONUS

    def __call__(self, faces: Faces) -> bool:
        return faces[0] + self.bonus.amount > self.number

    def totals(self, faces: Faces) -> Faces:
        return (faces[0] + self.bonus.amount,)

    def show(self, faces: Faces) -> str:
        return f"{Sum.of(Term(faces[0]), self.bonus)}, needing more than {self.number}"


@dataclass(frozen=True)
class Opposed(DiceRule):
    """The first die is that of the animal that played the tactic."""

    own: Term
    rival: Term
    modifier: Term = NO_BONUS
    dice = (6, 6)

    def __call__(self, faces: Faces) -> int:
        own, rival = self.totals(faces)
        return own > rival

    def totals(self, faces: Faces) -> Faces:
        return faces[0] + self.own.amount + self.modifier.amount, faces[1] + self.rival.amount

    def show(self, faces: Faces) -> str:
        own, rival = (
            Sum.of(Term(faces[0]), self.own, self.modifier),
            Sum.of(Term(faces[1]), self.rival),
        )
        return f"{own} against {rival}"


@dataclass(frozen=True)
class FaceTable(DiceRule):
    """One result for each face of the die."""

    results: tuple[int, ...] = (1, 2, 3, 4, 5, 6)

    def __call__(self, faces: Faces) -> int:
        return self.results[faces[0] - 1]

    def show(self, faces: Faces) -> str:
        return str(faces[0])


def rating(animal: Animal, label: str) -> Term:
    """An animal's SPD, INT, CON, AGI or MYS."""
    return Term(getattr(animal.ratings, "wits" if label == "INT" else label.lower()), label)


def shock_check(animal: Animal) -> Exceeds:
    return Exceeds(SHOCK_NUMBER, rating(animal, "MYS"))
