"""The clock that running winds, and the Constitution checks that it brings."""

from hexchase.sprint.runners import Condition, Gait, Runner, Stamina

TENTHS = 10
TENTHS_A_ROUND = {Gait.SPRINT: TENTHS, Gait.RUN: 1, Gait.FULL: 0, Gait.NORMAL: 0}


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
