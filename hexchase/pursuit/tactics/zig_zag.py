"""Zig-Zag."""

from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import TargetsTactic, Timing


class ZigZag(TargetsTactic):
    """Each pursuer within PD 3 of any hex that the Target has been in this turn is slowed: its
    allowance is at most 2 in its next turn.
    """

    name = "zig-zag"
    title = "Zig-Zag"
    timing = Timing.EITHER
    within = 3

    def objection_as_target(self, chase: WorkingPosition, who: int) -> str | None:
        if chase.pursuers_near(chase.trail(), self.within):
            return None
        return "no pursuer is within 3 hexes of its trail"

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        afflict(chase, who, chase.pursuers_near(chase.trail(), self.within), Condition.SLOWED)
