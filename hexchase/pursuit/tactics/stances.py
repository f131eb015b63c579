"""Tactics that last until their player's next turn: Foresee, Bristle and Roll Up."""

from typing import ClassVar

from hexchase.pursuit.animals import Kind
from hexchase.pursuit.conditions import ROLLED_UP, Condition
from hexchase.pursuit.effects import afflict, lose_track
from hexchase.pursuit.interrupts import Contest, interrupt
from hexchase.pursuit.position import DONE, WorkingPosition
from hexchase.pursuit.tactics.affecting import on_foot
from hexchase.pursuit.tactics.gate import profession
from hexchase.pursuit.tactics.reaction import await_reaction
from hexchase.pursuit.tactics.tactic import Source, Tactic, Timing


class Stance(Tactic):
    steers = catches = False
    stance: ClassVar[Condition]

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        afflict(chase, who, [who], self.stance)


class Foresee(Stance):
    """Until its next turn, this fugitive passes every obstacle roll that can be passed, and slips
    every Worry, Slap and Bash. Its first Reaction succeeds with no roll and costs no use.
    """

    name = "foresee"
    title = "Foresee"
    gist = "See what is coming, so that you are sure to dodge it."
    timing = Timing.EITHER
    gate = profession("seer")
    source = Source.HOUSE
    steers = True
    stance = Condition.FORESEEING


class Bristle(Stance):
    """Each of its ground pursuers hangs back, and is slowed. Until its next turn, a pounce on this
    fugitive or on one within PD 1 fails if its d6 + CON beats the pursuer's d6 + AGI. That is
    rolled before any Reaction.
    """

    name = "bristle"
    title = "Bristle"
    gist = "Raise your spines to guard yourself and friends beside you."
    timing = Timing.AFTER
    gate = profession("guardian")
    source = Source.TABLETOP_NAME
    stance = Condition.BRISTLING
    inflicts = Condition.SLOWED

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        super().perform(chase, who, argument)
        afflict(chase, who, on_foot(chase, who), Condition.SLOWED)


class BristleCheck(Contest, kind="bristle"):
    purpose = "{0}'s Bristle against {1}"
    ratings = "CON", "AGI"

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        prey = chase.targets[self.other]
        assert prey is not None
        if result:
            chase.emit("missed", "{0} backs away from {1}'s spines.", self.other, self.who)
        else:
            meet_stances(chase, self.other, prey, after=self.who)


class RollUp(Stance):
    """Curl up, which ends the turn. Until its next, only a Brute can catch this fugitive, and no
    tactic affects it. If it also rolled up in its last turn, each of its pursuers but a Brute loses
    track.
    """

    name = "roll-up"
    title = "Roll Up"
    gist = "Curl into a ball that only the biggest hunters can open."
    timing = Timing.EITHER
    gate = profession("trader")
    source = Source.TABLETOP_NAME
    stance = ROLLED_UP

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        chase.stage = DONE
        super().perform(chase, who, argument)
        if who in chase.memory.unrolled:
            lose_track(
                chase, [each for each in chase.pursuers_of(who) if shut_out(chase, each, who)]
            )


def shut_out(chase: WorkingPosition, pursuer: int, prey: int) -> bool:
    return ROLLED_UP in chase.conditions[prey] and chase.animal(pursuer).kind is not Kind.BRUTE


def meet_stances(chase: WorkingPosition, pursuer: int, prey: int, after: int = -1) -> None:
    """A pounce must get past a shell, then each guardian in turn, and then a Reaction."""
    if shut_out(chase, pursuer, prey):
        chase.emit("missed", "{0} can get no grip on {1}.", pursuer, prey)
        return
    for guardian in chase.running():
        bristling = Condition.BRISTLING in chase.conditions[guardian]
        if bristling and guardian > after and chase.pd(guardian, prey) <= 1:
            interrupt(chase, BristleCheck(guardian, pursuer))
            return
    await_reaction(chase, pursuer, prey)
