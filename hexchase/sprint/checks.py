"""Every roll of a sprint: its dice, the number to meet, and that number in its parts."""

from dataclasses import dataclass
from typing import NamedTuple

from hexchase.core.dice import Check, Faces
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.sprint.runners import PENALTY, PERCENT_A_POINT, Condition, Runner, Stamina
from hexchase.sprint.setup import QUARRY


class Score(NamedTuple):
    """A number, and what is added to it for which reason."""

    base: int
    changes: tuple[tuple[int, str], ...]

    @property
    def total(self) -> int:
        return self.base + sum(change for change, _ in self.changes)

    def __str__(self) -> str:
        parts = [f" {'+' if by > 0 else '−'} {abs(by)} {why}" for by, why in self.changes if by]
        total = f" = {number_text(self.total)}" if parts else ""
        return f"{self.base}{''.join(parts)}{total}"


@dataclass(frozen=True, slots=True)
class AtMost:
    highest: int

    def __call__(self, faces: Faces) -> bool:
        return faces[0] <= self.highest


@dataclass(frozen=True, slots=True)
class Margin:
    """One more than the check passes by, so that a pass by 0 is still a true result."""

    score: int

    def __call__(self, faces: Faces) -> int:
        return max(self.score - faces[0] + 1, 0)

    def burst(self, faces: Faces) -> tuple[bool, int]:
        """Whether the check passes, and the feet that it wins."""
        result = self(faces)
        return result > 0, max(result - 1, 0)


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def feet_text(feet: int) -> str:
    return f"{number_text(feet)} {'foot' if abs(feet) == 1 else 'feet'}"


def side_of(runner: int) -> Side:
    return FUGITIVES if runner == QUARRY else PURSUERS


def strength_score(runner: Runner, condition: Condition) -> Score:
    return Score(runner.strength, ((-PENALTY[condition], condition),))


def constitution_score(runner: Runner, stamina: Stamina) -> Score:
    tiredness = (-PENALTY[stamina.condition], stamina.condition)
    return Score(runner.constitution, (tiredness, (-stamina.checks, "cumulative")))


def climbing_score(percentage: int, condition: Condition) -> Score:
    return Score(percentage, ((-PENALTY[condition] * PERCENT_A_POINT, condition),))


def initiative_score(face: int, runner: Runner, condition: Condition) -> Score:
    """Low wins, so tiredness adds to it."""
    return Score(face, ((runner.initiative, "modifier"), (PENALTY[condition], condition)))


def strength_check(runner: Runner, condition: Condition, side: Side | None = None) -> Check:
    score = strength_score(runner, condition).total
    return Check(f"Strength check for {runner.name}, {score} or less", (20,), Margin(score), side)


def running_bonus(runner: Runner) -> Check:
    return Check(f"Running bonus for {runner.name}", (4,), sum)


def constitution_check(runner: Runner, stamina: Stamina, side: Side | None = None) -> Check:
    score = constitution_score(runner, stamina).total
    purpose = f"Constitution check for {runner.name}, {score} or less"
    return Check(purpose, (20,), AtMost(score), side)
