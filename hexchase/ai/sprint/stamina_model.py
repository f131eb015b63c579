"""A runner's stamina as a short ladder, and the chance of each rung after a round."""

import numpy as np

from hexchase.sprint.checks import constitution_check
from hexchase.sprint.setup import Gait, Runner
from hexchase.sprint.stamina import (
    TENTHS,
    TENTHS_A_ROUND,
    Condition,
    Stamina,
    after_check,
    first_check,
)

_MOST_CHECKS = 6


class StaminaModel:
    """Tenths are left off the clock: a round at a run has one chance in ten of adding 1."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._brink = first_check(runner) - 1
        self.rungs = [Stamina(whole * TENTHS) for whole in range(self._brink)]
        for condition in (Condition.FRESH, Condition.FATIGUED):
            self.rungs += (
                Stamina(self._brink * TENTHS, checks, condition)
                for checks in range(_MOST_CHECKS + 1)
            )
        self.rungs.append(Stamina(condition=Condition.EXHAUSTED))
        self.ticks = [self._tick(stamina) for stamina in self.rungs]

    def rung(self, stamina: Stamina) -> int:
        if stamina.condition is Condition.EXHAUSTED:
            return len(self.rungs) - 1
        fresh = stamina.condition is Condition.FRESH
        if fresh and stamina.clock // TENTHS < self._brink:
            return stamina.clock // TENTHS
        return self._brink + min(stamina.checks, _MOST_CHECKS) + (0 if fresh else _MOST_CHECKS + 1)

    def span(self, condition: Condition) -> slice:
        found = [i for i, stamina in enumerate(self.rungs) if stamina.condition is condition]
        return slice(found[0], found[-1] + 1)

    def after(self, rung: int, gait: Gait) -> list[tuple[int, float]]:
        """Each rung that a round at this gait can lead to, with its chance."""
        share = TENTHS_A_ROUND[gait] / TENTHS
        ways = [(rung, 1 - share), *((to, share * p) for to, p in self.ticks[rung])]
        return [(to, p) for to, p in ways if p]

    def matrix(self, gait: Gait) -> np.ndarray:
        table = np.zeros((len(self.rungs), len(self.rungs)), np.float32)
        for rung in range(len(self.rungs)):
            for to, chance in self.after(rung, gait):
                table[rung, to] += chance
        return table

    def checked(self, stamina: Stamina) -> list[tuple[int, float]]:
        """The rungs that a Constitution check can lead to."""
        passing = float(constitution_check(self._runner, stamina).chance())
        ways = (True, passing), (False, 1 - passing)
        return [(self.rung(after_check(stamina, passed)), chance) for passed, chance in ways]

    def _tick(self, stamina: Stamina) -> list[tuple[int, float]]:
        if stamina.clock // TENTHS < self._brink:
            return [(self.rung(Stamina(stamina.clock + TENTHS, 0, stamina.condition)), 1.0)]
        return self.checked(stamina)
