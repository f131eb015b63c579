"""All that changes in a sprint. A phase says whose decision or whose roll comes next."""

from dataclasses import dataclass
from typing import Literal

from hexchase.core.sides import Outcome
from hexchase.sprint.runners import RunnerState, Status
from hexchase.sprint.setup import QUARRY


@dataclass(frozen=True, slots=True)
class Choosing:
    runner: int
    kind: Literal["choosing"] = "choosing"


@dataclass(frozen=True, slots=True)
class StrengthCheck:
    """`bursts` has the feet that each runner has won so far this round."""

    runner: int
    bursts: tuple[int, ...]
    kind: Literal["strength"] = "strength"


@dataclass(frozen=True, slots=True)
class RunningBonus:
    runner: int
    bursts: tuple[int, ...]
    kind: Literal["running"] = "running"


@dataclass(frozen=True, slots=True)
class ConstitutionCheck:
    runner: int
    waiting: tuple[int, ...]
    kind: Literal["constitution"] = "constitution"


@dataclass(frozen=True, slots=True)
class Initiative:
    """`mark` is the quarry's initiative, once it has rolled."""

    runner: int
    opening: int
    mark: int = 0
    kind: Literal["initiative"] = "initiative"


@dataclass(frozen=True, slots=True)
class Guess:
    runner: int
    opening: int
    mark: int
    kind: Literal["guess"] = "guess"


@dataclass(frozen=True, slots=True)
class Climb:
    runner: int
    opening: int
    kind: Literal["climb"] = "climb"


@dataclass(frozen=True, slots=True)
class Over:
    """`engaged` are the pursuers who are owed an opportunity attack if the quarry flees again."""

    outcome: Outcome
    engaged: tuple[int, ...] = ()
    kind: Literal["over"] = "over"


Bursting = StrengthCheck | RunningBonus
Slipping = Initiative | Guess | Climb
Phase = Choosing | Bursting | ConstitutionCheck | Slipping | Over


@dataclass(frozen=True, slots=True)
class Position:
    """`tried` are the openings that the quarry has used this round."""

    round: int
    runners: tuple[RunnerState, ...]
    phase: Phase
    tried: tuple[int, ...] = ()

    @property
    def chasers(self) -> list[int]:
        """The pursuers who are still on the quarry's trail."""
        return [
            number
            for number, progress in enumerate(self.runners)
            if number != QUARRY and progress.status is Status.RUNNING
        ]

    def next_chaser(self, after: int) -> int | None:
        return next((number for number in self.chasers if number > after), None)

    def then(self, phase: Phase) -> "Position":
        return Position(self.round, self.runners, phase, self.tried)

    def having(self, runner: int, progress: RunnerState) -> "Position":
        runners = (*self.runners[:runner], progress, *self.runners[runner + 1 :])
        return Position(self.round, runners, self.phase, self.tried)
