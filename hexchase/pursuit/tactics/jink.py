"""Jink."""

from collections.abc import Sequence

from hexchase.pursuit.checks import FaceTable
from hexchase.pursuit.effects import go
from hexchase.pursuit.interrupts import PendingCheck, interrupt
from hexchase.pursuit.moves import move_of
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.affecting import Affecting
from hexchase.pursuit.tactics.tactic import Timing


class JinkCheck(PendingCheck, kind="jink"):
    purpose = "{0}'s roll against the Jink"
    verdicts = ("a left turn", "a right turn")
    hoped_for = False

    def rule(self, chase: WorkingPosition) -> FaceTable:
        return FaceTable((1, 0, 1, 0, 1, 0))

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        go(chase, self.who, move_of("R" if result else "L"))


class Jink(Affecting):
    """Each pursuer within PD 3 of the Target rolls a d6 and turns one hexside at once: right on
    an odd face, left on an even one.
    """

    name = "jink"
    title = "Jink"
    gist = "Swerve, so that hunters close by turn the wrong way."
    timing = Timing.EITHER
    for_targets = True
    within = 3
    check = JinkCheck
    needs = "no pursuer is within 3 hexes"

    def affect(self, chase: WorkingPosition, who: int, others: Sequence[int]) -> None:
        interrupt(chase, *(JinkCheck(pursuer, who) for pursuer in others))
