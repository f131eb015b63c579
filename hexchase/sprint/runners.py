"""Who runs, how fast, and how they are bearing up."""

from dataclasses import dataclass
from enum import StrEnum

from hexchase.core.appearance import CharacterLook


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


class Condition(StrEnum):
    FRESH = "fresh"
    FATIGUED = "fatigued"
    EXHAUSTED = "exhausted"


PENALTY = {Condition.FRESH: 0, Condition.FATIGUED: 2, Condition.EXHAUSTED: 5}
PERCENT_A_POINT = 5


class Status(StrEnum):
    RUNNING = "running"
    THROWN_OFF = "thrown-off"
    OUTRUN = "outrun"
    GIVEN_UP = "given-up"

    @property
    def words(self) -> str:
        return self.replace("-", " ")


@dataclass(frozen=True, slots=True)
class Runner:
    name: str
    movement: int = 12
    strength: int = 10
    constitution: int = 10
    initiative: int = 0
    running: bool = False
    endurance: bool = False
    armed: bool = True
    look: CharacterLook = CharacterLook.ROGUE

    def feet(self, gait: Gait) -> int:
        return self.movement * FEET_A_POINT[gait]


@dataclass(frozen=True, slots=True)
class Stamina:
    """`clock` is in tenths. `checks` counts the Constitution checks since the last failure."""

    clock: int = 0
    checks: int = 0
    condition: Condition = Condition.FRESH

    @property
    def gaits(self) -> tuple[Gait, ...]:
        return (Gait.NORMAL,) if self.condition is Condition.EXHAUSTED else _EVERY_GAIT


_EVERY_GAIT = tuple(Gait)


@dataclass(frozen=True, slots=True)
class RunnerState:
    """One runner in mid-chase. `lead` is the quarry's lead over it; `gait` is its latest."""

    lead: int = 0
    gait: Gait | None = None
    stamina: Stamina = Stamina()
    status: Status = Status.RUNNING

    @property
    def condition(self) -> Condition:
        return self.stamina.condition
