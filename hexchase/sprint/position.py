"""All that changes in a sprint. A phase says whose decision or whose roll comes next."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal

from hexchase.core.sides import FUGITIVES, PURSUERS, Outcome, Side
from hexchase.sprint.setup import Gait, Opening, Setup
from hexchase.sprint.stamina import Condition, Stamina


class Status(StrEnum):
    RUNNING = "running"
    THROWN_OFF = "thrown-off"
    OUTRUN = "outrun"
    GIVEN_UP = "given-up"
    CAUGHT = "caught"

    @property
    def words(self) -> str:
        return self.replace("-", " ")


@dataclass(frozen=True, slots=True)
class RunnerState:
    """`lead` is measured from the hindmost fugitive: back to a pursuer, or on to a fugitive."""

    lead: int = 0
    gait: Gait | None = None
    stamina: Stamina = field(default_factory=Stamina)
    status: Status = Status.RUNNING
    wounds: int = 0

    @property
    def condition(self) -> Condition:
        return self.stamina.condition


Guesses = tuple[tuple[int, int], ...]
"""Each pursuer who has guessed at a corner, with its way."""
Waiting = tuple[int, ...] | None
"""Who is due a Constitution check, once the round's running is done. None until then."""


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
    """`mark` is the slowest initiative of the fugitives who have rolled."""

    runner: int
    opening: int
    mark: int = 0
    guesses: Guesses = ()
    kind: Literal["initiative"] = "initiative"


@dataclass(frozen=True, slots=True)
class Guess:
    runner: int
    opening: int
    mark: int
    guesses: Guesses = ()
    kind: Literal["guess"] = "guess"


@dataclass(frozen=True, slots=True)
class Reveal:
    """The guesses are in, and a die shows which way the fugitives went."""

    runner: int
    opening: int
    guesses: Guesses
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True, slots=True)
class Climb:
    runner: int
    opening: int
    kind: Literal["climb"] = "climb"


@dataclass(frozen=True, slots=True)
class Engaged:
    """A fugitive must stand, or flee and give each of the `engaged` an opportunity attack."""

    runner: int
    engaged: tuple[int, ...]
    waiting: Waiting
    kind: Literal["engaged"] = "engaged"


@dataclass(frozen=True, slots=True)
class Attack:
    """Once it has `hit`, the roll is for damage."""

    runner: int
    fleeing: Engaged
    hit: bool = False
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Over:
    """`waiting` matters only if a ruling reopens the chase, and so tells no two endings apart."""

    outcome: Outcome
    engaged: tuple[int, ...] = ()
    waiting: Waiting = field(default=None, compare=False)
    kind: Literal["over"] = "over"


Bursting = StrengthCheck | RunningBonus
Slipping = Initiative | Guess | Reveal | Climb
Deciding = Choosing | Guess | Engaged
Phase = Choosing | Bursting | ConstitutionCheck | Slipping | Engaged | Attack | Over


@dataclass(frozen=True, slots=True)
class Position:
    round: int
    runners: tuple[RunnerState, ...]
    phase: Phase
    tried: tuple[int, ...] = ()
    """The openings that have been used this round."""
    added: tuple[Opening, ...] = ()
    """The game master's openings, numbered after the scenario's."""
    party: int = 1
    """How many of the runners are fugitives."""

    @property
    def in_chase(self) -> list[int]:
        return [n for n, runner in enumerate(self.runners) if runner.status is Status.RUNNING]

    @property
    def fugitives(self) -> list[int]:
        if self.party == 1:
            return [0]
        return [n for n in range(self.party) if self.runners[n].status is Status.RUNNING]

    @property
    def pursuers(self) -> list[int]:
        """Those who are still on the trail."""
        runners = self.runners
        return [n for n in range(self.party, len(runners)) if runners[n].status is Status.RUNNING]

    @property
    def hindmost(self) -> int:
        """The fugitive whom a pursuer would reach first: of several abreast, the last listed."""
        return min(reversed(self.fugitives), key=lambda number: self.runners[number].lead)

    def side_of(self, runner: int) -> Side:
        return FUGITIVES if runner < self.party else PURSUERS

    def next_runner(self, after: int) -> int | None:
        for number in range(after + 1, len(self.runners)):
            if self.runners[number].status is Status.RUNNING:
                return number
        return None

    def openings(self, setup: Setup) -> tuple[Opening, ...]:
        return setup.openings + self.added

    def then(self, phase: Phase, runners: tuple[RunnerState, ...] = ()) -> "Position":
        runners = runners or self.runners
        return Position(self.round, runners, phase, self.tried, self.added, self.party)

    def having(self, runner: int, state: RunnerState) -> "Position":
        return self.then(self.phase, (*self.runners[:runner], state, *self.runners[runner + 1 :]))

    def changing(self, runner: int, **fields: Any) -> "Position":
        return self.having(runner, replace(self.runners[runner], **fields))
