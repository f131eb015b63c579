"""Trials: a die and a modifier against a DR, read as a Success Band."""

from dataclasses import dataclass
from enum import IntEnum

from hexchase.core.dice import Faces
from hexchase.core.sums import Sum, Term
from hexchase.core.text import signed

DIFFICULTIES = {
    "Easy": range(10, 13),
    "Moderate": range(13, 15),
    "Hard": range(15, 17),
    "Very Hard": range(17, 19),
}


class Band(IntEnum):
    FAILURE = 0
    NORMAL = 1
    STRONG = 2
    DEVASTATING = 3

    @property
    def word(self) -> str:
        return self.name.capitalize()


@dataclass(frozen=True, slots=True)
class Mechanics:
    """The die, and how far above the DR the two higher Bands begin."""

    die: int
    strong: int
    devastating: int


@dataclass(frozen=True, slots=True)
class Trial:
    """Also the judge of its own check: called with faces, it gives the Band."""

    skill: str
    modifier: int
    dr: int
    mechanics: Mechanics
    edge: bool = False
    strain: bool = False

    @property
    def dice(self) -> tuple[int, ...]:
        return (self.mechanics.die,) * (1 if self.edge == self.strain else 2)

    @property
    def leaning(self) -> str:
        """Edge or Strain, as a player would say it; empty with neither."""
        if self.edge and self.strain:
            return "Edge and Strain cancel"
        return "Edge" if self.edge else "Strain" if self.strain else ""

    @property
    def terms(self) -> str:
        return signed(self.modifier) + (f" ({self.leaning})" if self.leaning else "")

    @property
    def title(self) -> str:
        return f"{self.skill} {self.terms}"

    def kept(self, faces: Faces) -> int:
        return max(faces) if self.edge else min(faces)

    def totals(self, faces: Faces) -> Faces:
        return (self.kept(faces) + self.modifier,)

    def __call__(self, faces: Faces) -> Band:
        margin = self.kept(faces) + self.modifier - self.dr
        if margin >= self.mechanics.devastating:
            return Band.DEVASTATING
        if margin >= self.mechanics.strong:
            return Band.STRONG
        return Band.NORMAL if margin >= 0 else Band.FAILURE

    def sum_text(self, faces: Faces) -> str:
        kept = self.kept(faces)
        note = f"({self.leaning})" if self.leaning else ""
        if len(faces) > 1:
            which = "better" if self.edge else "worse"
            note = f"({self.leaning}: the {which} of {faces[0]} and {faces[1]})"
        total = Sum.of(Term(kept, note), Term(self.modifier))
        return f"{self.skill} {total} against DR {self.dr}"


def difficulty(dr: int) -> str | None:
    """The guideline that a DR falls under, if it falls under one."""
    return next((name for name, span in DIFFICULTIES.items() if dr in span), None)


def dr_text(dr: int) -> str:
    name = difficulty(dr)
    return f"DR {dr} ({name})" if name else f"DR {dr}"
