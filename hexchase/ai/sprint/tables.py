"""The race against one pursuer, solved backwards over every lead and both runners' stamina."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from math import inf

import numpy as np

from hexchase.ai.sprint.stamina_model import StaminaModel
from hexchase.core.settling import chance_tree
from hexchase.core.sides import FUGITIVES
from hexchase.sprint.checks import check_for
from hexchase.sprint.fleeing import BREAK_AWAY
from hexchase.sprint.position import (
    Attack,
    Engaged,
    Guess,
    Initiative,
    Position,
    RunnerState,
    Slipping,
)
from hexchase.sprint.preview import burst_spread
from hexchase.sprint.rules import strength_counts
from hexchase.sprint.setup import Gait, Setup
from hexchase.sprint.slipping import reach
from hexchase.sprint.stamina import Condition, Stamina
from hexchase.sprint.state import SprintState

Shifts = list[tuple[float, float]]
"""Changes to a lead, each with its chance. An infinite one ends the race."""
Conditions = tuple[Condition, Condition]

_FAR = 10**7
"""A lead that nothing in a scenario can close."""
_FINEST_STEP, _STEP_SHARE = 2, 0.07
# A win now is worth a little more than the same win later, so that nobody dawdles.
_HASTE = np.float32(0.998)


class Tables:
    """`opened[round]` and `closed[round]` hold the fugitive's chance with the round's openings
    still to try, and without them: by its rung, the pursuer's rung, and the mark of the lead."""

    def __init__(self, setup: Setup, rounds: range) -> None:
        """`setup` has one fugitive and one pursuer."""
        self.setup = setup
        self.models = StaminaModel(setup.runners[0]), StaminaModel(setup.runners[1])
        self.marks = _marks(setup.lost_at)
        self.is_contest, self.reach = cache(self._is_contest), cache(self._reach)
        self.break_away = cache(self._break_away)
        self._tiring = [{gait: model.matrix(gait) for gait in Gait} for model in self.models]
        self._moves = {gaits: self._move(*gaits) for gaits in product(Gait, Gait)}
        shape = (len(self.models[0].rungs), len(self.models[1].rungs), len(self.marks))
        beyond = np.full(shape, 1.0 if rounds[-1] == setup.rounds else 0.5, np.float32)
        self.opened, self.closed = {rounds.stop: beyond}, {rounds.stop: beyond}
        for number in reversed(rounds):
            self.closed[number] = self._race(self.opened[number + 1])
            self.opened[number] = self._offer(number, self.closed[number])

    def between(self, lead: float) -> tuple[int, int, float]:
        """The marks on either side of a lead, and how near it is to the second."""
        low = max(bisect_right(self.marks, lead) - 1, 0)
        if low + 1 == len(self.marks):
            return low, low, 0.0
        return low, low + 1, (lead - self.marks[low]) / (self.marks[low + 1] - self.marks[low])

    def slip(self, phase: Slipping, conditions: Conditions, near: bool) -> Shifts:
        """What the rest of an attempt does to the lead, if the pursuer is in reach or is not."""
        fugitive, pursuer = self.setup.runners
        runners = fugitive, replace(pursuer, movement=_FAR) if near else pursuer
        openings = (self.setup.openings[phase.opening],)
        setup = replace(self.setup, runners=runners, openings=openings, lost_at=2 * _FAR)
        return _play_slip(setup, replace(phase, opening=0), conditions)

    def _is_contest(self, ahead: Gait, behind: Gait) -> bool:
        runners = RunnerState(0, ahead), RunnerState(0, behind)
        return strength_counts(self.setup, Position(1, runners, Initiative(0, 0)), 0, 1)

    def _reach(self, condition: Condition) -> int:
        return reach(self.setup, _pair(Initiative(0, 0), (condition, condition)), 1)

    def _break_away(self, ahead: Gait, behind: Gait, condition: Condition) -> float:
        """The chance of running on when caught up. Each blow has a like chance to be the last."""
        fugitive, pursuer = self.setup.runners
        if not (ahead is behind is Gait.SPRINT and pursuer.armed):
            return 0.0
        attack = Attack(1, Engaged(0, (1,), None))
        hits = check_for(self.setup, _pair(attack, (condition, condition)), attack).chance()
        return 1 - float(hits) * min(max(pursuer.damage.mean, 1) / (fugitive.hit_points or 1), 1)

    def _blocks(self) -> Iterable[tuple[Conditions, tuple[slice, slice]]]:
        for ahead, behind in product(Condition, Condition):
            yield (ahead, behind), (self.models[0].span(ahead), self.models[1].span(behind))

    def _shifting(self, shifts: Shifts, break_away: float = 0.0) -> tuple[np.ndarray, np.ndarray]:
        """`values @ matrix + away` is then the expected value after the shifts."""
        size, marks = len(self.marks), np.array(self.marks)
        matrix, away = np.zeros((size + 1, size), np.float32), np.zeros(size, np.float32)
        columns = np.arange(size)
        for shift, chance in shifts:
            leads = marks + shift
            away += chance * (leads > self.setup.lost_at)
            weight = chance * np.where(leads > 0, leads <= self.setup.lost_at, break_away)
            leads = np.where(leads > 0, leads, BREAK_AWAY)
            near, low = np.modf(np.interp(np.clip(leads, 0, _FAR), marks, columns))
            matrix[low.astype(int), columns] += weight * (1 - near)
            matrix[low.astype(int) + 1, columns] += weight * near
        return matrix[:size], away

    def _move(
        self, ahead: Gait, behind: Gait
    ) -> list[tuple[tuple[slice, slice], np.ndarray, np.ndarray]]:
        fugitive, pursuer = self.setup.runners
        feet = fugitive.feet(ahead) - pursuer.feet(behind)
        if not ahead is behind is Gait.SPRINT:
            return [((slice(None), slice(None)), *self._shifting([(feet, 1.0)]))]
        moves = []
        for conditions, block in self._blocks():
            if Condition.EXHAUSTED not in conditions:
                shifts = [(feet + more, p) for more, p in self._contest(conditions)]
                away = self.break_away(ahead, behind, conditions[1])
                moves.append((block, *self._shifting(shifts, away)))
        return moves

    def _contest(self, conditions: Conditions) -> Shifts:
        """What the two Strength checks together add to the lead."""
        if not self.is_contest(Gait.SPRINT, Gait.SPRINT):
            return [(0, 1.0)]
        spread: defaultdict[float, float] = defaultdict(float)
        ahead, behind = map(burst_spread, self.setup.runners, conditions)
        for (won, p), (lost, q) in product(ahead.items(), behind.items()):
            spread[won - lost] += float(p) * float(q)
        return list(spread.items())

    def _race(self, later: np.ndarray) -> np.ndarray:
        """The fugitive picks the gait whose worst answer is best. The last rung only walks."""
        later = 0.5 + (later - 0.5) * _HASTE
        best: np.ndarray = np.zeros_like(later)
        for ahead in Gait:
            tired = (self._tiring[0][ahead] @ later.swapaxes(0, 1)).swapaxes(0, 1)
            worst = np.ones_like(later)
            for behind in Gait:
                values = self._tiring[1][behind] @ tired
                for block, matrix, away in self._moves[ahead, behind]:
                    values[block] = values[block] @ matrix + away
                able = np.s_[:, : None if behind is Gait.NORMAL else -1]
                np.minimum(worst[able], values[able], out=worst[able])
            rungs = np.s_[: None if ahead is Gait.NORMAL else -1]
            np.maximum(best[rungs], worst[rungs], out=best[rungs])
        return best

    def _offer(self, round: int, values: np.ndarray) -> np.ndarray:
        for number, opening in enumerate(self.setup.openings):
            if opening.round == round:
                tried = np.empty_like(values)
                for conditions, block in self._blocks():
                    near, far = (
                        self._shifting(self.slip(Initiative(0, number), conditions, is_near))
                        for is_near in (True, False)
                    )
                    in_reach = np.array(self.marks) <= self.reach(conditions[1])
                    matrix, away = (np.where(in_reach, *two) for two in zip(near, far, strict=True))
                    tried[block] = values[block] @ matrix + away
                values = np.maximum(values, tried)
        return values


def _marks(furthest: int) -> list[int]:
    """The leads that the tables hold. Small ones are marked finely: there a few feet matter."""
    marks = [1]
    while marks[-1] < furthest:
        marks.append(min(marks[-1] + max(_FINEST_STEP, round(marks[-1] * _STEP_SHARE)), furthest))
    return marks


def _pair(phase: Slipping | Attack, conditions: Conditions) -> Position:
    ahead, behind = (Stamina(condition=condition) for condition in conditions)
    return Position(1, (RunnerState(0, None, ahead), RunnerState(_FAR, None, behind)), phase)


@lru_cache(maxsize=4096)
def _play_slip(setup: Setup, phase: Slipping, conditions: Conditions) -> Shifts:
    shifts: defaultdict[float, float] = defaultdict(float)
    for after, chance in chance_tree(SprintState(setup, _pair(phase, conditions))).items():
        guessing = isinstance(after.position.phase, Guess)
        ends = chance_tree(after.apply("guess 1") if guessing else after)
        for end, share in ends.items():
            shifts[_shift(end)] += float(chance * share)
    return list(shifts.items())


def _shift(after: SprintState) -> float:
    if after.outcome:
        return inf if after.outcome.winner is FUGITIVES else -inf
    return after.position.runners[1].lead - _FAR
