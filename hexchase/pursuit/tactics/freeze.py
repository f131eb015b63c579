"""Freeze."""

from hexchase.pursuit.checks import Opposed, rating
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict, catch, step_ahead
from hexchase.pursuit.grid import ahead
from hexchase.pursuit.interrupts import PendingCheck
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics.tactic import Reaction, Timing


def overfly(chase: WorkingPosition, raptor: int, fugitive: int) -> None:
    chase.emit("missed", "{0} overflies {1} and catches nothing.", raptor, fugitive)
    if chase.may_enter(raptor, ahead(chase.pose(raptor))):
        step_ahead(chase, raptor)


class FreezeCheck(PendingCheck, kind="freeze"):
    purpose = "{0}'s Freeze against {1}"

    def rule(self, chase: WorkingPosition) -> Opposed:
        return Opposed(
            rating(chase.animal(self.who), "INT"), rating(chase.animal(self.other), "INT")
        )

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            overfly(chase, self.other, self.who)
        else:
            catch(chase, self.other, self.who, "pounce")


class Freeze(Reaction):
    """Stop dead: each raptor within PD 5 will overfly this fugitive if it pounces in its next
    turn. As a Reaction to a raptor's pounce, it needs d6 + INT to beat the raptor's d6 + INT.
    """

    name = "freeze"
    title = "Freeze"
    timing = Timing.INSTEAD
    reaction = FreezeCheck
    within = 5

    def can_arise(self, setup: Setup) -> bool:
        return bool(setup.raptors)

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return None if self._raptors(chase, who) else "no raptor is within 5 hexes"

    def reaction_objection(self, chase: WorkingPosition, who: int, pursuer: int) -> str | None:
        return None if chase.animal(pursuer).flies else "it only fools a raptor"

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        raptors = self._raptors(chase, who)
        chase.misjudged |= {(raptor, who) for raptor in raptors}
        afflict(chase, who, raptors, Condition.MISJUDGING)

    def _raptors(self, chase: WorkingPosition, who: int) -> list[int]:
        return [each for each in chase.setup.raptors if chase.pd(who, each) <= self.within]
