"""One fugitive's chance against one pursuer, read from the tables at any moment of a round."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

import numpy as np

from hexchase.ai.sprint.tables import Shifts, Tables
from hexchase.sprint.checks import running_bonus
from hexchase.sprint.fleeing import BREAK_AWAY
from hexchase.sprint.position import (
    Bursting,
    Choosing,
    Climb,
    ConstitutionCheck,
    Guess,
    Initiative,
    Position,
    Reveal,
    RunningBonus,
    Slipping,
)
from hexchase.sprint.preview import burst_spread
from hexchase.sprint.setup import Gait, Runner, Setup, Wall
from hexchase.sprint.stamina import Condition

Rungs = Sequence[tuple[int, float]]
Pair = tuple[int, int]
"""The numbers that the fugitive and the pursuer have in the whole chase."""

_UNMOVED: Shifts = [(0, 1.0)]


class Duel:
    def __init__(self, setup: Setup, rounds: range) -> None:
        """`setup` has one fugitive and one pursuer."""
        self._setup = setup
        self._tables = Tables(setup, rounds)

    def value(self, position: Position, fugitive: int, pursuer: int) -> float:
        phase, pair, behind = position.phase, (fugitive, pursuer), position.runners[pursuer]
        lead = position.runners[fugitive].lead + behind.lead
        if isinstance(phase, ConstitutionCheck):
            return self._catching_breath(position, pair, lead, phase)
        if isinstance(phase, Slipping) or (
            isinstance(phase, Choosing) and phase.runner <= fugitive
        ):
            return self._before_gaits(position, pair, lead)
        undecided = isinstance(phase, Choosing) and phase.runner <= pursuer
        gaits = behind.stamina.gaits if undecided else (behind.gait or Gait.NORMAL,)
        return min(self._running(position, pair, lead, gait) for gait in gaits)

    def _before_gaits(self, position: Position, pair: Pair, lead: int) -> float:
        tables, phase, shifts = self._tables, position.phase, _UNMOVED
        ahead, behind = (position.runners[number].stamina for number in pair)
        if isinstance(phase, Slipping) and (left := self._left_to_roll(phase, *pair)):
            near = position.runners[pair[1]].lead <= tables.reach(behind.condition)
            shifts = tables.slip(left, (ahead.condition, behind.condition), near)
        table = (tables.closed if position.tried else tables.opened)[position.round]
        first, second = tables.models[0].rung(ahead), tables.models[1].rung(behind)
        return self._read(table, [(first, 1.0)], [(second, 1.0)], lead, shifts)

    def _left_to_roll(self, phase: Slipping, fugitive: int, pursuer: int) -> Slipping | None:
        """The same attempt as these two alone would meet it; None if their part is done."""
        number, runner = phase.opening, int(phase.runner > fugitive)
        if isinstance(phase, Climb):
            return Climb(runner, number) if phase.runner <= pursuer else None
        if pursuer in dict(phase.guesses) or (isinstance(phase, Guess) and phase.runner == pursuer):
            return Reveal(0, number, ((1, 1),))
        if not isinstance(phase, Reveal) and phase.runner <= pursuer:
            return Initiative(runner, number, phase.mark)
        return Climb(0, number) if isinstance(self._setup.openings[number], Wall) else None

    def _running(self, position: Position, pair: Pair, lead: int, gait: Gait) -> float:
        ahead, behind = (position.runners[number] for number in pair)
        leading, models, shifts = ahead.gait or Gait.NORMAL, self._tables.models, _UNMOVED
        if self._tables.is_contest(leading, gait):
            won, won_variance = _burst(position, pair[0], self._setup.runners[0])
            lost, lost_variance = _burst(position, pair[1], self._setup.runners[1])
            wide = sqrt(3 * (won_variance + lost_variance))
            # Three points with the mean and variance of the rolls still to come.
            shifts = [(won - lost - wide, 1 / 6), (won - lost, 2 / 3), (won - lost + wide, 1 / 6)]
        return self._read(
            self._tables.opened[position.round + 1],
            models[0].after(models[0].rung(ahead.stamina), leading),
            models[1].after(models[1].rung(behind.stamina), gait),
            lead + self._setup.runners[0].feet(leading) - self._setup.runners[1].feet(gait),
            shifts,
            self._tables.break_away(leading, gait, behind.condition),
        )

    def _catching_breath(
        self, position: Position, pair: Pair, lead: int, phase: ConstitutionCheck
    ) -> float:
        rungs = []
        for model, number in zip(self._tables.models, pair, strict=True):
            stamina = position.runners[number].stamina
            due = number == phase.runner or number in phase.waiting
            rungs.append(model.checked(stamina) if due else [(model.rung(stamina), 1.0)])
        table = self._tables.opened[position.round + 1]
        return self._read(table, rungs[0], rungs[1], lead, _UNMOVED)

    def _read(
        self,
        table: np.ndarray,
        ahead: Rungs,
        behind: Rungs,
        lead: int,
        shifts: Shifts,
        break_away: float = 0.0,
    ) -> float:
        total = 0.0
        for shift, chance in shifts:
            if lead + shift > self._setup.lost_at:
                total += chance
                continue
            clear = lead + shift > 0.5
            share = chance if clear else chance * break_away
            low, high, near = self._tables.between(max(lead + shift, 1) if clear else BREAK_AWAY)
            for i, p in ahead if share else ():
                for j, q in behind:
                    value = table.item(i, j, low) * (1 - near) + table.item(i, j, high) * near
                    total += share * p * q * value
        return min(max(total, 0.0), 1.0)


def _burst(position: Position, number: int, runner: Runner) -> tuple[float, float]:
    """The mean and variance of the feet that this runner's Strength wins this round."""
    phase = position.phase
    if isinstance(phase, Bursting) and number < phase.runner:
        return phase.bursts[number], 0.0
    if isinstance(phase, RunningBonus) and number == phase.runner:
        return phase.bursts[number] + (1 + running_bonus(runner).dice[0]) / 2, 0.0
    return _moments(runner, position.runners[number].condition)


@lru_cache(maxsize=64)
def _moments(runner: Runner, condition: Condition) -> tuple[float, float]:
    spread = burst_spread(runner, condition).items()
    mean = sum(feet * chance for feet, chance in spread)
    return float(mean), float(sum((feet - mean) ** 2 * chance for feet, chance in spread))
