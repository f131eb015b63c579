"""The race against one pursuer, solved backwards over every lead and both runners' stamina."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import inf

import numpy as np

from hexchase.ai.sprint.stamina_model import StaminaModel
from hexchase.core.settling import chance_tree
from hexchase.core.sides import FUGITIVES
from hexchase.sprint.position import Initiative, Position, Slipping
from hexchase.sprint.preview import contest_spread
from hexchase.sprint.rules import strength_counts
from hexchase.sprint.runners import Condition, Gait, Runner, RunnerState, Stamina
from hexchase.sprint.setup import FAR, QUARRY, Setup
from hexchase.sprint.state import SprintState

Shifts = list[tuple[float, float]]
"""Changes to a lead, each with its chance. An infinite one ends the race."""
Conditions = tuple[Condition, Condition]

_MARKS = 72
# Small leads are marked more finely, since there a few feet matter.
_CROWDING = 1.8
# A win now is worth a little more than the same win later, so that nobody dawdles.
_HASTE = np.float32(0.998)


class Tables:
    """`opened[round]` and `closed[round]` hold the quarry's chance with the round's openings
    still to try, and without them: by its rung, the pursuer's rung, and the mark of the lead."""

    def __init__(self, setup: Setup, rounds: range) -> None:
        """`setup` has one pursuer."""
        self.setup = setup
        self.winds = StaminaModel(setup.runners[0]), StaminaModel(setup.runners[1])
        shares = np.linspace(0, 1, _MARKS) ** _CROWDING
        self.marks: list[int] = sorted({round(1 + share * (setup.lost_at - 1)) for share in shares})
        self._tiring = [{gait: wind.matrix(gait) for gait in Gait} for wind in self.winds]
        self._moves = {gaits: self._move(*gaits) for gaits in product(Gait, Gait)}
        shape = (len(self.winds[0].rungs), len(self.winds[1].rungs), len(self.marks))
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

    def slip(self, phase: Slipping, conditions: Conditions) -> Shifts:
        """What the rest of an attempt to slip away does to the lead."""
        # Only initiative sets runners apart here, so most pursuers share one answer.
        runners = tuple(Runner("", initiative=runner.initiative) for runner in self.setup.runners)
        setup = Setup(runners, (self.setup.openings[phase.opening],), lost_at=2 * FAR)
        return _play_slip(setup, replace(phase, opening=0), conditions)

    def _blocks(self) -> Iterable[tuple[Conditions, tuple[slice, slice]]]:
        for ahead, behind in product(Condition, Condition):
            yield (ahead, behind), (self.winds[0].span(ahead), self.winds[1].span(behind))

    def _shifting(self, shifts: Shifts) -> tuple[np.ndarray, np.ndarray]:
        """`values @ matrix + away` is then the expected value after the shifts."""
        size, marks = len(self.marks), np.array(self.marks)
        matrix, away = np.zeros((size + 1, size), np.float32), np.zeros(size, np.float32)
        columns = np.arange(size)
        for shift, chance in shifts:
            leads = marks + shift
            away += chance * (leads > self.setup.lost_at)
            weight = chance * ((leads > 0) & (leads <= self.setup.lost_at))
            near, low = np.modf(np.interp(np.clip(leads, 0, FAR), marks, columns))
            matrix[low.astype(int), columns] += weight * (1 - near)
            matrix[low.astype(int) + 1, columns] += weight * near
        return matrix[:size], away

    def _move(
        self, ahead: Gait, behind: Gait
    ) -> list[tuple[tuple[slice, slice], np.ndarray, np.ndarray]]:
        quarry, pursuer = self.setup.runners
        feet = quarry.feet(ahead) - pursuer.feet(behind)
        if not strength_counts(self.setup, 1, ahead, behind):
            return [((slice(None), slice(None)), *self._shifting([(feet, 1.0)]))]
        moves = []
        for conditions, block in self._blocks():
            if Condition.EXHAUSTED not in conditions:
                spread = contest_spread((quarry, conditions[0]), (pursuer, conditions[1]))
                shifts: Shifts = [(feet + more, float(p)) for more, p in spread.items()]
                moves.append((block, *self._shifting(shifts)))
        return moves

    def _race(self, later: np.ndarray) -> np.ndarray:
        """The quarry picks the gait whose worst answer is best. The last rung only walks."""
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
                    matrix, away = self._shifting(self.slip(Initiative(QUARRY, number), conditions))
                    tried[block] = values[block] @ matrix + away
                values = np.maximum(values, tried)
        return values


@lru_cache(maxsize=4096)
def _play_slip(setup: Setup, phase: Slipping, conditions: Conditions) -> Shifts:
    ahead, behind = (Stamina(condition=condition) for condition in conditions)
    runners = RunnerState(0, None, ahead), RunnerState(FAR, None, behind)
    settled = chance_tree(SprintState(setup, Position(1, runners, phase)))
    return [(_shift(after), float(chance)) for after, chance in settled.items()]


def _shift(after: SprintState) -> float:
    if after.outcome:
        return inf if after.outcome.winner is FUGITIVES else -inf
    return after.position.runners[1].lead - FAR
