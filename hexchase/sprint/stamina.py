"""The clock that running winds, and the Constitution checks that it brings."""

from dataclasses import dataclass
from enum import StrEnum

from hexchase.sprint.setup import Gait, Runner

TENTHS = 10
TENTHS_A_ROUND = {Gait.SPRINT: TENTHS, Gait.RUN: 1, Gait.FULL: 0, Gait.NORMAL: 0}


class Condition(StrEnum):
    FRESH = "fresh"
    FATIGUED = "fatigued"
    EXHAUSTED = "exhausted"


PENALTY = {Condition.FRESH: 0, Condition.FATIGUED: 2, Condition.EXHAUSTED: 5}
_EVERY_GAIT = tuple(Gait)


@dataclass(frozen=True, slots=True)
class Stamina:
    """`clock` is in tenths. `checks` counts the Constitution checks since the last failure."""

    clock: int = 0
    checks: int = 0
    condition: Condition = Condition.FRESH

    @property
    def gaits(self) -> tuple[Gait, ...]:
        """The fastest first."""
        return (Gait.NORMAL,) if self.condition is Condition.EXHAUSTED else _EVERY_GAIT


def first_check(runner: Runner) -> int:
    """The whole number on the clock that brings the first check."""
    return 11 if runner.endurance else 6


def next_check(runner: Runner, stamina: Stamina) -> int:
    """What the clock will read, in tenths, when the next check falls."""
    return max(first_check(runner), stamina.clock // TENTHS + 1) * TENTHS


def rounds_to_check(runner: Runner, stamina: Stamina, gait: Gait) -> int | None:
    """In which round at this gait the next check falls, counting this one as 1."""
    if not TENTHS_A_ROUND[gait]:
        return None
    return -((stamina.clock - next_check(runner, stamina)) // TENTHS_A_ROUND[gait])


def after_round(stamina: Stamina, gait: Gait) -> Stamina:
    return Stamina(stamina.clock + TENTHS_A_ROUND[gait], stamina.checks, stamina.condition)


def after_check(stamina: Stamina, passed: bool) -> Stamina:
    if passed:
        return Stamina(stamina.clock, stamina.checks + 1, stamina.condition)
    fresh = stamina.condition is Condition.FRESH
    return Stamina(stamina.clock, 0, Condition.FATIGUED if fresh else Condition.EXHAUSTED)


def clock_text(tenths: int) -> str:
    return f"{tenths / TENTHS:g}"
