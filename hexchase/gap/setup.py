"""What a scenario fixes for a whole Gap chase."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Final

from hexchase.core.actions import fold
from hexchase.core.appearance import CharacterLook, HazardLook, Scenery
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.gap.checks import Mechanics

TOGETHER: Final = 0
CLOSE: Final = 1
LONG: Final = 2
MOST_SKILLS: Final = 4
OPEN_GROUND: Final = "Open ground"
OBSTACLE: Final = "An obstacle"


class SpeedState(StrEnum):
    """How much of its Speed a creature has."""

    FULL = "full"
    REDUCED = "reduced"
    ZERO = "zero"
    OUT = "out"
    """It has left a chase that the rest of its side goes on with."""


class GroupBand(StrEnum):
    """Which of its members' Bands is that of a side."""

    MIDDLE = "middle"
    BEST = "best"
    WORST = "worst"

    def needed(self, members: int) -> int:
        """How many must reach a Band for the side to have it."""
        return {"middle": (members + 1) // 2, "best": 1, "worst": members}[self]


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
    modifier: int
    speed: int
    pace: SpeedState
    skills: tuple[tuple[str, int], ...]
    look: CharacterLook

    def modifier_for(self, skill: str) -> int:
        return _listed(self.skills, skill, self.modifier)


@lru_cache(maxsize=1024)
def _listed(skills: tuple[tuple[str, int], ...], skill: str, default: int) -> int:
    return next((modifier for name, modifier in skills if fold(name) == fold(skill)), default)


@dataclass(frozen=True, slots=True)
class Hazard:
    name: str
    failure: Consequence
    look: HazardLook


@dataclass(frozen=True, slots=True)
class Leg:
    """One round's terrain. With skills it is an obstacle; without, open ground for a Strive."""

    name: str
    dr: int
    skills: tuple[str, ...] = ()
    failure: Consequence = Consequence()


@dataclass(frozen=True, slots=True)
class Discovery:
    """With None for `attempts`, there is no limit."""

    attempts: int | None
    dr: int
    restart: int


@dataclass(frozen=True)
class Setup:
    """Creatures go by number: the quarries, and then the pursuers. A hazard chases alone."""

    quarries: tuple[Creature, ...]
    pursuers: tuple[Creature, ...]
    hazard: Hazard | None
    course: tuple[Leg, ...]
    lost: int
    edge_at: int
    speed_zero_ends: bool
    rounds: int
    mechanics: Mechanics
    discovery: Discovery
    scenery: Scenery
    group_band: GroupBand

    @cached_property
    def creatures(self) -> tuple[Creature, ...]:
        return self.quarries + self.pursuers

    @cached_property
    def first_paces(self) -> tuple[SpeedState, ...]:
        return (*(each.pace for each in self.creatures), *[SpeedState.FULL] * bool(self.hazard))

    @cached_property
    def _teams(self) -> dict[Side | None, range]:
        first, end = len(self.quarries), len(self.creatures)
        return {FUGITIVES: range(first), PURSUERS: range(first, end), None: range(end)}

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        """Those who make Trials: a hazard makes none."""
        return (FUGITIVES,) if self.hazard else (FUGITIVES, PURSUERS)

    @cached_property
    def has_party(self) -> bool:
        return len(self.creatures) > len(self.sides)

    def side_of(self, creature: int) -> Side:
        return FUGITIVES if creature < len(self.quarries) else PURSUERS

    def team(self, side: Side | None) -> range:
        """The creatures of a side, or of both."""
        return self._teams[side]

    def present(self, paces: Sequence[SpeedState], side: Side) -> list[int]:
        return [who for who in self.team(side) if paces[who] is not SpeedState.OUT]

    def runners(self, paces: Sequence[SpeedState], side: Side | None = None) -> list[int]:
        """Those who make a Trial in each round, in order."""
        gone = (SpeedState.OUT, SpeedState.ZERO) if self.speed_zero_ends else (SpeedState.OUT,)
        return [who for who in self.team(side) if paces[who] not in gone]

    def side_name(self, side: Side, paces: Sequence[SpeedState]) -> str:
        """A lone creature goes by its own name."""
        if self.hazard and side is PURSUERS:
            return self.hazard.name
        first, *others = self.present(paces, side)
        return self.creatures[first].name + "’s party" * bool(others)

    def leg(self, round: int) -> Leg:
        return self.course[(round - 1) % len(self.course)]

    def has_edge(self, creature: int, paces: Sequence[SpeedState]) -> bool:
        """For being that much faster than everyone on the other side."""
        others = self.present(paces, self.side_of(creature).other)
        fastest = max((self.creatures[other].speed for other in others), default=None)
        return fastest is not None and self.creatures[creature].speed - fastest >= self.edge_at


def step_names(lost: int) -> tuple[str, ...]:
    """The steps of the track. One longer than the usual has Long+1 and so on before Lost."""
    further = (f"Long+{gap - LONG}" for gap in range(LONG + 1, lost))
    return ("Together", "Close", "Long", *further, "Lost")
