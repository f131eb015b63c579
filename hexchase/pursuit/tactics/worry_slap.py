"""Tactics that rattle a fugitive: Worry and Slap."""

from hexchase.pursuit.animals import Age, Kind
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import Aimed, Gate, Tactic, Timing


class Worry(Tactic):
    """Its Target, in the front arc within PD 2, is rattled: it can play no tactic and turn only
    one hexside in its next turn.
    """

    name = "worry"
    title = "Worry"
    timing = Timing.EITHER
    gate = Gate((Kind.CHASER,), Age.MATURE)
    within = 2

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        target = chase.targets[who]
        if target is not None and chase.faces(who, target, self.within):
            return None
        return "it has no Target in its front arc within 2 hexes"

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        target = chase.targets[who]
        assert target is not None
        afflict(chase, who, [target], Condition.RATTLED)


class Slap(Aimed):
    """An adjacent fugitive in the front arc is rattled: it can play no tactic and turn only one
    hexside in its next turn.
    """

    name = "slap"
    title = "Slap"
    timing = Timing.EITHER
    gate = Gate((Kind.STALKER, Kind.BRUTE), Age.YOUNG_ADULT)
    nobody = "it needs an adjacent fugitive in its front arc"
    within = 1

    def reaches(self, chase: WorkingPosition, who: int, other: int) -> bool:
        return chase.faces(who, other, self.within)

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        afflict(chase, who, [argument], Condition.RATTLED)
