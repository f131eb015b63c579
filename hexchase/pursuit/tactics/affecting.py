"""Tactics that are played on other animals: all those in range, or one by name."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar

from hexchase.pursuit.actions import Play, play_of
from hexchase.pursuit.conditions import ROLLED_UP, Conditions
from hexchase.pursuit.effects import afflict, lose_track
from hexchase.pursuit.grid import (
    CELL_BITS,
    LENGTHS,
    Pose,
    ahead,
    distance,
    in_front_arc,
    in_rear_arc,
)
from hexchase.pursuit.interrupts import interrupt
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import Aimed, Tactic


class Arc(Enum):
    FRONT = auto()
    REAR = auto()
    ALONGSIDE = auto()
    """Anywhere but its own hex and the one directly ahead."""


def _alongside(pose: Pose, there: Pose) -> bool:
    return bool(distance(pose, there) and distance(ahead(pose), there))


_IN_ARC = {Arc.FRONT: in_front_arc, Arc.REAR: in_rear_arc, Arc.ALONGSIDE: _alongside}


class Affecting(Tactic):
    """Most need only say whom they reach, and what they inflict or that they hide their player."""

    steers = False
    catches = False
    arc: ClassVar[Arc | None] = None
    from_trail: ClassVar[bool] = False
    """Whether it reaches from every pose of this turn, and not only from the present one."""
    foiled_by: ClassVar[Conditions] = frozenset({ROLLED_UP})
    needs: ClassVar[str]
    """The objection when it reaches nobody."""

    def candidates(self, chase: WorkingPosition, who: int) -> Sequence[int]:
        """Those that it would affect if they were in range."""
        return chase.abilities[who].opponents

    def reaches(self, chase: WorkingPosition, who: int, other: int) -> bool:
        there, arc = chase.pose(other), self.arc
        for pose in chase.trail() if self.from_trail else (chase.pose(who),):
            is_near = LENGTHS[(pose & CELL_BITS) - (there & CELL_BITS)] <= self.within
            if is_near and (arc is None or _IN_ARC[arc](pose, there)):
                return True
        return False

    def affected(self, chase: WorkingPosition, who: int) -> list[int]:
        poses, found = chase.poses, []
        for other in self.candidates(chase, who):
            reached = poses[other] is not None and self.reaches(chase, who, other)
            if reached and chase.conditions[other].isdisjoint(self.foiled_by):
                found.append(other)
        return found

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return None if self.affected(chase, who) else self.needs

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        self.affect(chase, who, self.affected(chase, who))

    def affect(self, chase: WorkingPosition, who: int, others: Sequence[int]) -> None:
        if self.check:
            interrupt(chase, *(self.check(who, other) for other in others))
        elif self.inflicts:
            afflict(chase, who, others, self.inflicts)
        elif self.hides:
            lose_track(chase, others)


class AimedAtOne(Affecting, Aimed):
    """It is played at one of the animals that it reaches."""

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        plays: tuple[Play, ...] = ()
        for other in self.affected(chase, who):
            plays += (play_of(self, chase.setup.animals[other].name, other),)
        return plays

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        self.affect(chase, who, [argument])


class OnTheGround(Affecting):
    def candidates(self, chase: WorkingPosition, who: int) -> Sequence[int]:
        return chase.setup.ground_pursuers


def on_foot(chase: WorkingPosition, fugitive: int) -> list[int]:
    """Those of its pursuers that are on the ground."""
    return [each for each in chase.setup.ground_pursuers if chase.targets[each] == fugitive]
