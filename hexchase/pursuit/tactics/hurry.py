"""Hurry."""

from collections.abc import Mapping
from typing import ClassVar

from hexchase.pursuit.animals import Age, Kind
from hexchase.pursuit.effects import step_ahead
from hexchase.pursuit.grid import ahead, distance
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import PURSUING, Gate, Timing, Varied


class Hurry(Varied):
    """Take one free step ahead, or up to two for a Stalker, but never end on the hex of any
    pursuer's Target.
    """

    name = "hurry"
    title = "Hurry"
    timing = Timing.AFTER
    gate = Gate(PURSUING, Age.SUB_ADULT)
    steers = True
    variants: ClassVar[Mapping[str, int]] = {"": 1, "2": 2}

    def variant_objection(self, chase: WorkingPosition, who: int, argument: int) -> str | None:
        if argument > 1 and chase.animal(who).kind is not Kind.STALKER:
            return "only a Stalker can hurry two hexes"
        pose = chase.pose(who)
        for _ in range(argument):
            pose = ahead(pose)
            if not chase.may_enter(who, pose):
                return "a hex ahead cannot be entered"
        for target in chase.targets:
            if target is not None and not distance(pose, chase.pose(target)):
                return "it may not end on a Target's hex"
        return None

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        step_ahead(chase, who, argument)
