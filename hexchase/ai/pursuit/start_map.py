"""A duel's exact value wherever its two animals start."""

from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from hexchase.ai.processes import Progress
from hexchase.ai.pursuit.solver import Solver
from hexchase.ai.pursuit.solver.graph import SCALE
from hexchase.ai.pursuit.solver.space import FACINGS, FUGITIVE, PURSUER, Array
from hexchase.core.state import State
from hexchase.pursuit.grid import Cell, Pose, cell_of, facing_of
from hexchase.pursuit.setup import Setup


@dataclass(frozen=True)
class StartMap:
    """Small enough to send to the window. It holds for setups that differ only in their starts."""

    numbers: tuple[dict[Pose, int], ...]
    steps: Array
    """By the fugitive's pose and the pursuer's: the fugitive's chance, times `SCALE`."""

    def chance(self, setup: Setup) -> float | None:
        """None if the animals cannot start so."""
        (fugitive, pursuer), numbers = setup.animals, self.numbers
        if (
            fugitive.start not in numbers[FUGITIVE]
            or cell_of(fugitive.start) in setup.board.refuges
        ):
            return None
        places = [pursuer.start]
        if pursuer.start is None:
            places = [setup.placement(pursuer, way) for way in range(FACINGS)]
        row = self.steps[numbers[FUGITIVE][fugitive.start]]
        steps = [int(row[numbers[PURSUER][pose]]) for pose in places if pose in numbers[PURSUER]]
        return fmean(steps) / SCALE if steps else None

    def by_hex(self, setup: Setup, who: int) -> dict[Cell, float]:
        """The chance if that animal started in each hex instead, facing as it does."""
        animals, chances = list(setup.animals), {}
        animal, other = animals[who], animals[1 - who].start
        if animal.start is None:
            return {}
        taken = None if other is None else cell_of(other)
        for pose in self.numbers[who]:
            if facing_of(pose) == facing_of(animal.start) and cell_of(pose) != taken:
                animals[who] = replace(animal, start=pose)
                if (chance := self.chance(replace(setup, animals=tuple(animals)))) is not None:
                    chances[cell_of(pose)] = chance
        return chances


def start_map(state: State, progress: Progress) -> StartMap:
    """Raises UnsolvableError."""
    starts = Solver(state, progress).starts()
    pursuer = np.arange(len(starts.poses[PURSUER]))
    steps = [
        np.rint(starts.chances(number, pursuer) * SCALE).astype(np.uint8)
        for number in range(len(starts.poses[FUGITIVE]))
    ]
    numbers = tuple({pose: nth for nth, pose in enumerate(poses)} for poses in starts.poses)
    return StartMap(numbers, np.array(steps))
