"""Freeze."""

from collections.abc import Sequence

from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import go
from hexchase.pursuit.grid import (
    ahead,
)
from hexchase.pursuit.moves import move_of
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics.affecting import Affecting
from hexchase.pursuit.tactics.reaction import Reaction, ReactionCheck
from hexchase.pursuit.tactics.tactic import Timing


def overfly(chase: WorkingPosition, raptor: int, fugitive: int) -> None:
    chase.emit("missed", "{0} overflies {1} and catches nothing.", raptor, fugitive)
    if chase.may_enter(raptor, ahead(chase.pose(raptor))):
        go(chase, raptor, move_of("F"))


class FreezeCheck(ReactionCheck, kind="freeze"):
    purpose = "{0}'s Freeze against {1}"
    ratings = "INT", "INT"

    def succeed(self, chase: WorkingPosition) -> None:
        overfly(chase, self.other, self.who)


class Freeze(Affecting, Reaction):
    """Stop dead: each raptor within PD 5 will overfly this fugitive if it pounces in its next
    turn. As a Reaction to a raptor's pounce, it needs d6 + INT to beat the raptor's d6 + INT.
    """

    name = "freeze"
    title = "Freeze"
    gist = "Keep very still, so that a bird flies right past."
    timing = Timing.INSTEAD
    within = 5
    inflicts = Condition.MISJUDGING
    needs = "no raptor is within 5 hexes"
    reaction = FreezeCheck

    def can_arise(self, setup: Setup) -> bool:
        return bool(setup.raptors)

    def candidates(self, chase: WorkingPosition, who: int) -> Sequence[int]:
        return chase.setup.raptors

    def reaction_objection(self, chase: WorkingPosition, who: int, pursuer: int) -> str | None:
        return None if chase.animal(pursuer).flies else "it only fools a raptor"

    def affect(self, chase: WorkingPosition, who: int, others: Sequence[int]) -> None:
        chase.misjudged |= {(raptor, who) for raptor in others}
        super().affect(chase, who, others)
