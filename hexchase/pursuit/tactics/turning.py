"""Tactics that turn an animal where it stands: Twist, Cut, Spin and Hover."""

from collections.abc import Mapping
from typing import ClassVar

from hexchase.pursuit.animals import Age, Kind, Trait
from hexchase.pursuit.effects import turn
from hexchase.pursuit.grid import LEFT, RIGHT
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import EITHER_WAY, GROUND, Gate, Tactic, Timing, Varied

TWIST_ALLOWANCE = 3
ABOUT = 3


class Turning(Tactic):
    steers = True
    variants: ClassVar[Mapping[str, int]] = EITHER_WAY

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        turn(chase, who, argument)


class Twist(Turning):
    """With an allowance of 3 or more, turn one hexside before moving, at no cost in allowance."""

    name = "twist"
    title = "Twist"
    timing = Timing.BEFORE

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return (
            "it needs an allowance of 3 or more" if chase.allowance(who) < TWIST_ALLOWANCE else None
        )


class Cut(Turning):
    """Turn one hexside before moving, at no cost in allowance. It answers a tactic that the Target
    played in its turn this round, or as a Reaction last round.
    """

    name = "cut"
    title = "Cut"
    timing = Timing.BEFORE
    gate = Gate((Kind.CHASER, Kind.STALKER), Age.YOUNG_ADULT)

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        target, memory = chase.targets[who], chase.memory
        if target in memory.tricked or target in memory.reacted_last_round:
            return None
        return "it has no Target that has just played a tactic"


class Spin(Turning, Varied):
    """Turn two hexsides in place. A species that spins about may turn three."""

    name = "spin"
    title = "Spin"
    timing = Timing.INSTEAD
    gate = Gate(GROUND, Age.SUB_ADULT)
    variants: ClassVar[Mapping[str, int]] = {"left": 2 * LEFT, "right": 2 * RIGHT, "about": ABOUT}

    def variant_objection(self, chase: WorkingPosition, who: int, argument: int) -> str | None:
        if argument == ABOUT and Trait.SPINS_ABOUT not in chase.animal(who).traits:
            return "its species cannot spin right about"
        return None


class Hover(Turning):
    """Hang in the air over the same hex, turning at most one hexside."""

    name = "hover"
    title = "Hover"
    timing = Timing.INSTEAD
    gate = Gate(age=Age.YOUNG_ADULT, traits=(Trait.HOVERS,))
    variants: ClassVar[Mapping[str, int]] = {"": 0, **EITHER_WAY}
