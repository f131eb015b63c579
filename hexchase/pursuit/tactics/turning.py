"""Tactics that turn an animal where it stands: Twist, Cut, Spin and Hover."""

from collections.abc import Mapping
from typing import ClassVar

from hexchase.pursuit.actions import Play
from hexchase.pursuit.animals import Age, Kind, Trait
from hexchase.pursuit.conditions import NO_TACTICS, Condition
from hexchase.pursuit.grid import (
    LEFT,
    RIGHT,
)
from hexchase.pursuit.moves import turning
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.gate import GROUND, Gate
from hexchase.pursuit.tactics.tactic import EITHER_WAY, Stepping, Timing

TWIST_ALLOWANCE = 3
ABOUT = 3


class Turning(Stepping):
    variants: ClassVar[Mapping[str, int]] = EITHER_WAY
    barred_by = NO_TACTICS | {Condition.DIZZY}

    def letters(self, argument: int) -> str:
        return turning(argument)


class EitherWay(Turning):
    """It turns one hexside before the move, and whatever allows one way allows the other."""

    timing = Timing.BEFORE

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        plays = self.every_play
        return () if self.variant_objection(chase, who, plays[0]) else plays


class Twist(EitherWay):
    """With an allowance of 3 or more, turn one hexside before moving, at no cost in allowance."""

    name = "twist"
    title = "Twist"
    gist = "Turn for free before you run."

    def variant_objection(self, chase: WorkingPosition, who: int, play: Play) -> str | None:
        # A Combo slows the move, but not the tactics that it pays for.
        allowance = chase.animal(who).allowance if chase.free_plays else chase.allowance(who)
        slow = allowance < TWIST_ALLOWANCE
        return "it needs an allowance of 3 or more" if slow else None


class Cut(EitherWay):
    """Turn one hexside before moving, at no cost in allowance. It answers a tactic that the Target
    played in its turn this round, or as a Reaction last round.
    """

    name = "cut"
    title = "Cut"
    gist = "Your prey played a trick, so turn for free."
    gate = Gate((Kind.CHASER, Kind.STALKER), Age.YOUNG_ADULT)

    def variant_objection(self, chase: WorkingPosition, who: int, play: Play) -> str | None:
        target, memory = chase.targets[who], chase.memory
        if target in memory.tricked or target in memory.reacted_last_round:
            return None
        return "it has no Target that has just played a tactic"


class Spin(Turning):
    """Turn two hexsides in place. A species that spins about may turn three."""

    name = "spin"
    title = "Spin"
    gist = "Whirl round on the spot."
    timing = Timing.INSTEAD
    gate = Gate(GROUND, Age.SUB_ADULT)
    variants: ClassVar[Mapping[str, int]] = {"left": 2 * LEFT, "right": 2 * RIGHT, "about": ABOUT}

    def variant_objection(self, chase: WorkingPosition, who: int, play: Play) -> str | None:
        if play.argument == ABOUT and Trait.SPINS_ABOUT not in chase.animal(who).traits:
            return "its species cannot spin right about"
        return None


class Hover(Turning):
    """Hang in the air over the same hex, turning at most one hexside."""

    name = "hover"
    title = "Hover"
    gist = "Hang in the air and wait."
    timing = Timing.INSTEAD
    gate = Gate(age=Age.YOUNG_ADULT, traits=(Trait.HOVERS,))
    barred_by = NO_TACTICS
    variants: ClassVar[Mapping[str, int]] = {"": 0, **EITHER_WAY}

    def variant_objection(self, chase: WorkingPosition, who: int, play: Play) -> str | None:
        dizzy = Condition.DIZZY in chase.conditions[who]
        return "it cannot turn while dizzy" if dizzy and play.argument else None
