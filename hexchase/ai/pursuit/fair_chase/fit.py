"""One way to start a chase, and how it was found to go."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hexchase.pursuit.grid import Pose
from hexchase.pursuit.setup import Setup


class Fit(NamedTuple):
    setup: Setup
    chance: float
    """The fugitives'."""
    ends_early: float
    """The chance that it is over within two rounds."""

    def misfit(self, wanted: float) -> float:
        return abs(self.chance - wanted) + self.ends_early / 2


def with_starts(setup: Setup, poses: Sequence[Pose]) -> Setup:
    animals = zip(setup.animals, poses, strict=True)
    return replace(setup, animals=tuple(replace(animal, start=pose) for animal, pose in animals))
