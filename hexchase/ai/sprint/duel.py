"""The quarry's chance against one pursuer, read from the tables at any moment of a round."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt

import numpy as np

from hexchase.ai.sprint.tables import Shifts, Tables
from hexchase.sprint.checks import running_bonus
from hexchase.sprint.openings import Wall
from hexchase.sprint.position import (
    Bursting,
    Choosing,
    Climb,
    ConstitutionCheck,
    Initiative,
    Phase,
    Position,
    RunningBonus,
    Slipping,
)
from hexchase.sprint.preview import burst_spread
from hexchase.sprint.rules import strength_counts
from hexchase.sprint.runners import Condition, Gait, Runner
from hexchase.sprint.setup import QUARRY, Setup

Rungs = Sequence[tuple[int, float]]

_UNMOVED: Shifts = [(0, 1.0)]


class Duel:
    def __init__(self, setup: Setup, pursuer: int, rounds: range) -> None:
        self._setup = replace(setup, runners=(setup.quarry, setup.runners[pursuer]))
        self._tables = Tables(self._setup, rounds)

    def value(self, position: Position, pursuer: int) -> float:
        phase, behind = position.phase, position.runners[pursuer]
        if isinstance(phase, ConstitutionCheck):
            return self._catching_breath(position, pursuer, phase)
        if isinstance(phase, Slipping) or phase == Choosing(QUARRY):
            return self._before_gaits(position, pursuer, phase)
        undecided = isinstance(phase, Choosing) and phase.runner <= pursuer
        gaits = behind.stamina.gaits if undecided else (behind.gait or Gait.NORMAL,)
        return min(self._running(position, pursuer, gait) for gait in gaits)

    def _before_gaits(self, position: Position, pursuer: int, phase: Phase) -> float:
        tables, both = self._tables, (position.runners[QUARRY], position.runners[pursuer])
        rungs = [[(wind.rung(p.stamina), 1.0)] for wind, p in zip(tables.winds, both, strict=True)]
        table = (tables.closed if position.tried else tables.opened)[position.round]
        left = self._left_to_roll(phase, pursuer) if isinstance(phase, Slipping) else None
        shifts = tables.slip(left, (both[0].condition, both[1].condition)) if left else _UNMOVED
        return self._read(table, rungs[0], rungs[1], both[1].lead, shifts)

    def _left_to_roll(self, phase: Slipping, pursuer: int) -> Slipping | None:
        """The same attempt as this pursuer alone would meet it; None if its part is done."""
        if phase.runner in (QUARRY, pursuer):
            return replace(phase, runner=min(phase.runner, 1))
        if isinstance(phase, Climb):
            return replace(phase, runner=1) if phase.runner < pursuer else None
        if phase.runner < pursuer:
            return Initiative(1, phase.opening, phase.mark)
        at_wall = isinstance(self._setup.openings[phase.opening], Wall)
        return Climb(QUARRY, phase.opening) if at_wall else None

    def _running(self, position: Position, pursuer: int, gait: Gait) -> float:
        ahead, behind = position.runners[QUARRY], position.runners[pursuer]
        leading, winds = ahead.gait or Gait.NORMAL, self._tables.winds
        lead = behind.lead + self._setup.quarry.feet(leading) - self._setup.runners[1].feet(gait)
        shifts = _UNMOVED
        if strength_counts(self._setup, 1, leading, gait):
            won, won_variance = self._burst(position, QUARRY)
            lost, lost_variance = self._burst(position, pursuer)
            wide = sqrt(3 * (won_variance + lost_variance))
            # Three points with the mean and variance of the rolls still to come.
            shifts = [(won - lost - wide, 1 / 6), (won - lost, 2 / 3), (won - lost + wide, 1 / 6)]
        return self._read(
            self._tables.opened[position.round + 1],
            winds[0].after(winds[0].rung(ahead.stamina), leading),
            winds[1].after(winds[1].rung(behind.stamina), gait),
            lead,
            shifts,
        )

    def _burst(self, position: Position, number: int) -> tuple[float, float]:
        """The mean and variance of the feet that this runner's Strength wins this round."""
        phase, runner = position.phase, self._setup.runners[min(number, 1)]
        if isinstance(phase, Bursting) and number < phase.runner:
            return phase.bursts[number], 0.0
        if isinstance(phase, RunningBonus) and number == phase.runner:
            return phase.bursts[number] + (1 + running_bonus(runner).dice[0]) / 2, 0.0
        return _moments(runner, position.runners[number].condition)

    def _catching_breath(self, position: Position, pursuer: int, phase: ConstitutionCheck) -> float:
        rungs = []
        for wind, number in zip(self._tables.winds, (QUARRY, pursuer), strict=True):
            stamina = position.runners[number].stamina
            due = number == phase.runner or number in phase.waiting
            rungs.append(wind.checked(stamina) if due else [(wind.rung(stamina), 1.0)])
        table = self._tables.opened[position.round + 1]
        return self._read(table, rungs[0], rungs[1], position.runners[pursuer].lead, _UNMOVED)

    def _read(
        self, table: np.ndarray, ahead: Rungs, behind: Rungs, lead: int, shifts: Shifts
    ) -> float:
        total = 0.0
        for shift, chance in shifts:
            if lead + shift > self._setup.lost_at:
                total += chance
            elif lead + shift > 0.5:
                low, high, near = self._tables.between(max(lead + shift, 1))
                for i, p in ahead:
                    for j, q in behind:
                        value = table.item(i, j, low) * (1 - near) + table.item(i, j, high) * near
                        total += chance * p * q * value
        return min(max(total, 0.0), 1.0)


@lru_cache(maxsize=64)
def _moments(runner: Runner, condition: Condition) -> tuple[float, float]:
    spread = burst_spread(runner, condition).items()
    mean = sum(feet * chance for feet, chance in spread)
    return float(mean), float(sum((feet - mean) ** 2 * chance for feet, chance in spread))
