"""Jink."""

from hexchase.pursuit.checks import FaceTable
from hexchase.pursuit.effects import turn
from hexchase.pursuit.grid import LEFT, RIGHT
from hexchase.pursuit.interrupts import PendingCheck, interrupt
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import TargetsTactic, Timing


class JinkCheck(PendingCheck, kind="jink"):
    purpose = "{0}'s turn after the Jink"
    verdicts = ("even, left", "odd, right")
    hoped_for = False

    def rule(self, chase: WorkingPosition) -> FaceTable:
        return FaceTable((1, 0, 1, 0, 1, 0))

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        turn(chase, self.who, RIGHT if result else LEFT)


class Jink(TargetsTactic):
    """Each pursuer within PD 3 of the Target rolls a d6 and turns one hexside at once: right on
    an odd face, left on an even one.
    """

    name = "jink"
    title = "Jink"
    timing = Timing.EITHER
    within = 3

    def objection_as_target(self, chase: WorkingPosition, who: int) -> str | None:
        if chase.pursuers_near((chase.pose(who),), self.within):
            return None
        return "no pursuer is within 3 hexes"

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        near = chase.pursuers_near((chase.pose(who),), self.within)
        interrupt(chase, *(JinkCheck(pursuer, who) for pursuer in near))
