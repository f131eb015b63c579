"""Tactics that strike back at a ground pursuer: Disperse Herb, Intimidate and Jump Kick."""

from hexchase.core.sums import Term
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict, place
from hexchase.pursuit.grid import (
    ahead,
    cell_of,
    facing_of,
    turned,
)
from hexchase.pursuit.interrupts import Contest
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.affecting import AimedAtOne, Arc, OnTheGround
from hexchase.pursuit.tactics.gate import profession
from hexchase.pursuit.tactics.reaction import Reaction, ReactionCheck
from hexchase.pursuit.tactics.tactic import Source, Timing


class DisperseHerb(OnTheGround):
    """Each ground pursuer in the rear arc within PD 2 is dizzy: it cannot change its facing in its
    next turn.
    """

    name = "disperse-herb"
    title = "Disperse Herb"
    gist = "Scatter herbs, so that hunters behind you can only run straight."
    timing = Timing.AFTER
    gate = profession("herbalist")
    source = Source.TABLETOP_NAME
    within = 2
    arc = Arc.REAR
    inflicts = Condition.DIZZY
    needs = "no ground pursuer is in its rear arc within 2 hexes"


class IntimidateCheck(Contest, kind="intimidate"):
    purpose = "{0}'s roll to Intimidate {1}"
    ratings = "INT", "INT"
    modifier = Term(-1, "size")

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            afflict(chase, self.who, [self.other], Condition.STOPPED)


class Intimidate(AimedAtOne, OnTheGround):
    """Face down a ground pursuer in the front arc within PD 2: d6 + INT - 1 against its d6 + INT.
    Higher, and it is stopped: it loses its next turn.
    """

    name = "intimidate"
    title = "Intimidate"
    gist = "Snarl at a hunter in front of you, and it may miss its turn."
    timing = Timing.EITHER
    gate = profession("bandit")
    source = Source.TABLETOP_NAME
    within = 2
    arc = Arc.FRONT
    check = IntimidateCheck
    inflicts = Condition.STOPPED
    needs = "it needs a ground pursuer in its front arc within 2 hexes"


class JumpKickCheck(ReactionCheck, kind="jump-kick"):
    purpose = "{0}'s Jump Kick against {1}"
    ratings = "SPD", "AGI"

    def succeed(self, chase: WorkingPosition) -> None:
        chase.emit("missed", "{0} is kicked away by {1}.", self.other, self.who)
        afflict(chase, self.who, [self.other], Condition.STAGGERED)
        behind = cell_of(ahead(turned(chase.pose(self.who), 3)))
        if chase.may_enter(self.other, behind):
            place(chase, self.other, behind + facing_of(chase.pose(self.other)))


class JumpKick(AimedAtOne, OnTheGround, Reaction):
    """An adjacent ground pursuer in the rear arc is staggered: its allowance is 1 in its next turn.
    As a Reaction to a ground pursuer's pounce, the kick needs d6 + SPD to beat its d6 + AGI, and
    also knocks it into the hex behind, if it may enter that.
    """

    name = "jump-kick"
    title = "Jump Kick"
    gist = "Kick a hunter right behind you, so that it can hardly move."
    timing = Timing.EITHER
    gate = profession("herald")
    source = Source.TABLETOP_NAME
    within = 1
    arc = Arc.REAR
    inflicts = Condition.STAGGERED
    needs = "it needs an adjacent ground pursuer in its rear arc"
    reaction = JumpKickCheck

    def reaction_objection(self, chase: WorkingPosition, who: int, pursuer: int) -> str | None:
        return "a raptor is out of its reach" if chase.animal(pursuer).flies else None
