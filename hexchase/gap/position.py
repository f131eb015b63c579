"""All that changes in a Gap chase. A phase says whose decision or whose roll comes next."""

from dataclasses import dataclass
from typing import Literal

from hexchase.core.sides import FUGITIVES, PURSUERS, Outcome, Side
from hexchase.gap.checks import Band
from hexchase.gap.setup import SpeedState


@dataclass(frozen=True, slots=True)
class Choosing:
    """The quarry goes first; `quarry_band` is what it got, once it is the pursuer's turn."""

    quarry_band: Band | None = None
    kind: Literal["choosing"] = "choosing"


@dataclass(frozen=True, slots=True)
class Rolling:
    """`skill` numbers one of the obstacle's skills, and is None for a Strive."""

    quarry_band: Band | None
    skill: int | None
    kind: Literal["rolling"] = "rolling"


@dataclass(frozen=True, slots=True)
class TrailCold:
    """The quarry is Lost, and the pursuer may look for its trail."""

    kind: Literal["trail-cold"] = "trail-cold"


@dataclass(frozen=True, slots=True)
class Discovering:
    kind: Literal["discovering"] = "discovering"


@dataclass(frozen=True, slots=True)
class Over:
    outcome: Outcome
    kind: Literal["over"] = "over"


Racing = Choosing | Rolling
Searching = TrailCold | Discovering
Phase = Racing | Searching | Over


@dataclass(frozen=True, slots=True)
class Position:
    """`dr` is that of the Trials in hand. `discoveries` are the Discovery Trials left."""

    round: int
    gap: int
    dr: int
    quarry_pace: SpeedState
    pursuer_pace: SpeedState
    discoveries: int
    phase: Phase

    @property
    def side(self) -> Side:
        """Whose Trial is in hand."""
        first = isinstance(self.phase, Racing) and self.phase.quarry_band is None
        return FUGITIVES if first else PURSUERS

    def pace(self, side: Side) -> SpeedState:
        return self.quarry_pace if side is FUGITIVES else self.pursuer_pace

    def then(self, phase: Phase) -> "Position":
        paces = self.quarry_pace, self.pursuer_pace
        return Position(self.round, self.gap, self.dr, *paces, self.discoveries, phase)

    def with_gap(self, gap: int) -> "Position":
        paces = self.quarry_pace, self.pursuer_pace
        return Position(self.round, gap, self.dr, *paces, self.discoveries, self.phase)

    def with_discoveries(self, left: int) -> "Position":
        paces = self.quarry_pace, self.pursuer_pace
        return Position(self.round, self.gap, self.dr, *paces, left, self.phase)
