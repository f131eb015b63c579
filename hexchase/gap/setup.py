"""What a scenario fixes for a whole Gap chase."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from hexchase.core.actions import fold
from hexchase.core.appearance import CharacterLook, HazardLook, Scenery
from hexchase.core.sides import FUGITIVES, Side
from hexchase.gap.checks import Mechanics

TOGETHER: Final = 0
CLOSE: Final = 1
LONG: Final = 2


class SpeedState(StrEnum):
    """How much of its Speed a creature has."""

    FULL = "full"
    REDUCED = "reduced"
    ZERO = "zero"


class Effect(StrEnum):
    """What a failure does to the one who failed."""

    NONE = "none"
    STEP = "step"
    SLOWED = "slowed"
    STOPPED = "stopped"


EFFECT_WORDS = {
    Effect.NONE: "",
    Effect.STEP: "loses a step",
    Effect.SLOWED: "has reduced Speed",
    Effect.STOPPED: "has Speed 0",
}


@dataclass(frozen=True, slots=True)
class Consequence:
    text: str = ""
    effect: Effect = Effect.NONE


@dataclass(frozen=True, slots=True)
class Creature:
    """`modifier` serves for Strives, and for any skill that `skills` does not list."""

    name: str
    modifier: int = 3
    speed: int = 30
    pace: SpeedState = SpeedState.FULL
    skills: tuple[tuple[str, int], ...] = ()
    look: CharacterLook = CharacterLook.ROGUE

    def modifier_for(self, skill: str) -> int:
        listed = (modifier for name, modifier in self.skills if fold(name) == fold(skill))
        return next(listed, self.modifier)


@dataclass(frozen=True, slots=True)
class Hazard:
    name: str
    failure: Consequence = Consequence(effect=Effect.STEP)
    look: HazardLook = HazardLook.WATER


@dataclass(frozen=True, slots=True)
class Leg:
    """One round's terrain. With skills it is an obstacle; without, open ground for a Strive."""

    name: str = "Open ground"
    dr: int = 13
    skills: tuple[str, ...] = ()
    failure: Consequence = Consequence()


@dataclass(frozen=True, slots=True)
class Discovery:
    attempts: int = 0
    dr: int = 13
    restart: int = LONG


@dataclass(frozen=True, slots=True)
class Setup:
    quarry: Creature
    pursuer: Creature | Hazard
    course: tuple[Leg, ...] = (Leg(),)
    lost: int = 3
    edge_at: int = 5
    speed_zero_ends: bool = True
    rounds: int = 100
    mechanics: Mechanics = field(default_factory=Mechanics)
    discovery: Discovery = Discovery()
    scenery: Scenery = Scenery.TOWN

    @property
    def sides(self) -> tuple[Side, ...]:
        """Those who make Trials: a hazard makes none."""
        return (FUGITIVES,) if isinstance(self.pursuer, Hazard) else tuple(Side)

    def creature(self, side: Side) -> Creature:
        creature = self.quarry if side is FUGITIVES else self.pursuer
        assert isinstance(creature, Creature)
        return creature

    def ground(self, round: int) -> Leg:
        return self.course[(round - 1) % len(self.course)]

    def has_edge(self, side: Side) -> bool:
        if isinstance(self.pursuer, Hazard):
            return False
        return self.creature(side).speed - self.creature(side.other).speed >= self.edge_at


def step_names(lost: int) -> tuple[str, ...]:
    """The steps of the track. One longer than the usual has Long+1 and so on before Lost."""
    further = (f"Long+{gap - LONG}" for gap in range(LONG + 1, lost))
    return ("Together", "Close", "Long", *further, "Lost")
