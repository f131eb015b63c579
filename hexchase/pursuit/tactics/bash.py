"""Bash."""

from hexchase.pursuit.animals import Age, Kind, Trait
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict
from hexchase.pursuit.grid import Pose, ahead, distance
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import Aimed, Gate, Timing


def alongside(pose: Pose, other: Pose) -> bool:
    return distance(pose, other) == 1 and distance(ahead(pose), other) != 0


class Bash(Aimed):
    """A fugitive that was adjacent but not directly ahead, at any point of this turn, is
    staggered: its allowance is 1 in its next turn, with no Speed Burst or Vault.
    """

    name = "bash"
    title = "Bash"
    timing = Timing.EITHER
    gate = Gate((Kind.BRUTE,), Age.MATURE, traits=(Trait.CANID,))
    nobody = "it needs a fugitive that was adjacent in this turn, but not directly ahead"
    within = 1

    def reaches(self, chase: WorkingPosition, who: int, other: int) -> bool:
        there = chase.pose(other)
        return any(alongside(pose, there) for pose in chase.trail())

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        afflict(chase, who, [argument], Condition.STAGGERED)
