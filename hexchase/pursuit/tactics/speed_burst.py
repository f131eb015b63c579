"""Speed Burst."""

from collections.abc import Mapping
from typing import ClassVar

from hexchase.pursuit.checks import Opposed, rating
from hexchase.pursuit.conditions import NO_TACTICS, Condition
from hexchase.pursuit.effects import catch, step_ahead
from hexchase.pursuit.grid import ahead
from hexchase.pursuit.interrupts import PendingCheck
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import Reaction, Timing


class SpeedBurstCheck(PendingCheck, kind="speed-burst"):
    purpose = "{0}'s Speed Burst against {1}"

    def rule(self, chase: WorkingPosition) -> Opposed:
        return Opposed(
            rating(chase.animal(self.who), "SPD"), rating(chase.animal(self.other), "INT")
        )

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            step_ahead(chase, self.who)
        else:
            catch(chase, self.other, self.who, "pounce")


class SpeedBurst(Reaction):
    """Take one free step ahead, whatever the obstacle. As a Reaction to a pounce, the step needs
    d6 + SPD to beat the pursuer's d6 + INT.
    """

    name = "speed-burst"
    title = "Speed Burst"
    timing = Timing.EITHER
    barred_by = NO_TACTICS | {Condition.STAGGERED}
    steers = True
    variants: ClassVar[Mapping[str, int]] = {"": 1}
    reaction = SpeedBurstCheck

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        if chase.may_enter(who, ahead(chase.pose(who))):
            return None
        return "the hex ahead cannot be entered"

    def reaction_objection(self, chase: WorkingPosition, who: int, pursuer: int) -> str | None:
        return self.objection(chase, who)

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        step_ahead(chase, who, argument)
