"""What a scenario fixes for a whole sprint: who runs, and the chances to slip away."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal

from hexchase.core.amounts import Amount
from hexchase.core.appearance import CharacterLook, Scenery

FURTHEST: Final = 100_000
WAYS: Final = range(2, 13)
PERCENTAGES: Final = range(101)
FEET: Final = range(FURTHEST + 1)


class Gait(StrEnum):
    SPRINT = "sprint"
    RUN = "run"
    FULL = "full"
    NORMAL = "normal"


FEET_A_POINT = {Gait.SPRINT: 60, Gait.RUN: 45, Gait.FULL: 30, Gait.NORMAL: 10}
GAIT_WORDS = {
    Gait.SPRINT: "at a sprint",
    Gait.RUN: "at a run",
    Gait.FULL: "at full speed",
    Gait.NORMAL: "at normal speed",
}


@dataclass(frozen=True, slots=True)
class Runner:
    """With no `climb`, each wall says. With no `hit_points`, any hit stops a fugitive."""

    name: str
    movement: int
    strength: int
    constitution: int
    initiative: int
    running: bool
    endurance: bool
    climb: int | None
    armor_class: int
    hit_points: int | None
    armed: bool
    thac0: int
    damage: Amount
    look: CharacterLook

    def feet(self, gait: Gait) -> int:
        return self.movement * FEET_A_POINT[gait]


@dataclass(frozen=True, slots=True)
class Corner:
    name: str
    round: int
    ways: int = 2
    kind: Literal["corner"] = "corner"

    @property
    def rule(self) -> str:
        return f"Each pursuer who is too late to see must guess among {self.ways} ways."


@dataclass(frozen=True, slots=True)
class Wall:
    """`climb` is the fugitives' Climb Walls percentage here, and `follow` is the pursuers'."""

    name: str
    round: int
    climb: int = 50
    follow: int = 0
    kind: Literal["wall"] = "wall"

    @property
    def rule(self) -> str:
        followers = f" Pursuers follow on {self.follow}%." if self.follow else ""
        return (
            f"Win initiative, then climb on {self.climb}%. "
            f"A failure is capture, if a pursuer is within a round's run.{followers}"
        )


@dataclass(frozen=True, slots=True)
class Trick:
    """A free-form chance. With no `gain`, it throws off each pursuer who loses initiative."""

    name: str
    round: int
    result: str = ""
    gain: int | None = None
    loss: int = 0
    kind: Literal["trick"] = "trick"

    @property
    def rule(self) -> str:
        effect = "is thrown off" if self.gain is None else f"drops back {self.gain} feet"
        risk = f" Each who wins it closes by {self.loss} feet." if self.loss else ""
        return f"Each pursuer who loses initiative {effect}.{risk}"


Opening = Corner | Wall | Trick


@dataclass(frozen=True, slots=True)
class Setup:
    """Runners go by number: the fugitives, and then the pursuers."""

    runners: tuple[Runner, ...]
    openings: tuple[Opening, ...]
    lost_at: int
    rounds: int
    evenly_matched: int | None
    """The widest difference in movement at which Strength checks are still worth rolling."""
    scenery: Scenery

    def is_evenly_matched(self, fugitive: int, pursuer: int) -> bool:
        difference = abs(self.runners[pursuer].movement - self.runners[fugitive].movement)
        return self.evenly_matched is None or difference <= self.evenly_matched
