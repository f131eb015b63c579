"""All that changes in a Gap chase. A phase says whose decision or whose roll comes next."""

from dataclasses import dataclass, replace
from typing import Literal

from hexchase.core.sides import Outcome
from hexchase.gap.checks import Band
from hexchase.gap.setup import Leg, Setup, SpeedState

Paces = tuple[SpeedState, ...]
"""One for each creature. A hazard has the last, which is always full."""


@dataclass(frozen=True, slots=True)
class Choosing:
    """`quarry_band` is the round's first Band, and `more_bands` are those that have followed."""

    quarry_band: Band | None = None
    more_bands: tuple[Band, ...] = ()
    kind: Literal["choosing"] = "choosing"


@dataclass(frozen=True, slots=True)
class Rolling:
    """`skill` numbers one of the obstacle's skills, and is None for a Strive."""

    quarry_band: Band | None
    skill: int | None
    more_bands: tuple[Band, ...] = ()
    kind: Literal["rolling"] = "rolling"


@dataclass(frozen=True, slots=True)
class TrailCold:
    """The quarry is Lost, and the pursuit may look for its trail."""

    kind: Literal["trail-cold"] = "trail-cold"


@dataclass(frozen=True, slots=True)
class Discovering:
    kind: Literal["discovering"] = "discovering"


@dataclass(frozen=True, slots=True)
class Over:
    outcome: Outcome
    kind: Literal["over"] = "over"


Deciding = Choosing | TrailCold
Racing = Choosing | Rolling
Searching = TrailCold | Discovering
Phase = Racing | Searching | Over


@dataclass(frozen=True, slots=True)
class Position:
    """`dr` is that of the Trials in hand. `discoveries` are those left, or None for no limit."""

    round: int
    gap: int
    dr: int
    quarry_pace: SpeedState
    pursuer_pace: SpeedState
    discoveries: int | None
    phase: Phase
    other_paces: Paces = ()
    """For the creatures between the first quarry and the last pursuer."""
    ruled_leg: Leg | None = None
    """This, `edges` and `strains` are the game master's, and last for the round."""
    edges: tuple[int, ...] = ()
    strains: tuple[int, ...] = ()

    @property
    def paces(self) -> Paces:
        return self.quarry_pace, *self.other_paces, self.pursuer_pace

    @property
    def bands(self) -> tuple[Band, ...]:
        """The round's Bands so far, in the order of the creatures who make Trials."""
        phase = self.phase
        if isinstance(phase, Racing) and phase.quarry_band is not None:
            return phase.quarry_band, *phase.more_bands
        return ()

    def leg(self, setup: Setup) -> Leg:
        return self.ruled_leg or setup.leg(self.round)

    def then(self, phase: Phase) -> "Position":
        now = self.round, self.gap, self.dr, self.quarry_pace, self.pursuer_pace, self.discoveries
        return Position(*now, phase, self.other_paces, self.ruled_leg, self.edges, self.strains)

    def with_paces(self, paces: Paces) -> "Position":
        return replace(self, quarry_pace=paces[0], other_paces=paces[1:-1], pursuer_pace=paces[-1])


def round_start(setup: Setup, round: int, gap: int, paces: Paces, left: int | None) -> Position:
    return Position(
        round, gap, setup.leg(round).dr, paces[0], paces[-1], left, Choosing(), paces[1:-1]
    )


def with_pace(paces: Paces, creature: int, pace: SpeedState) -> Paces:
    return *paces[:creature], pace, *paces[creature + 1 :]
