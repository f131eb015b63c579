"""What a scenario fixes for a whole sprint."""

from dataclasses import dataclass
from typing import Final

from hexchase.core.appearance import Scenery
from hexchase.sprint.openings import Opening
from hexchase.sprint.runners import Runner

QUARRY: Final = 0
"""Runners go by number: the quarry, then each pursuer."""
FAR: Final = 10**7
"""A lead that nothing in a scenario can close, for odds that should not depend on the lead."""


@dataclass(frozen=True, slots=True)
class Setup:
    runners: tuple[Runner, ...]
    openings: tuple[Opening, ...] = ()
    lost_at: int = 1000
    rounds: int = 100
    evenly_matched: int | None = None
    """The widest difference in movement at which Strength checks are still worth rolling."""
    scenery: Scenery = Scenery.TOWN

    @property
    def quarry(self) -> Runner:
        return self.runners[QUARRY]

    def is_evenly_matched(self, pursuer: int) -> bool:
        difference = abs(self.runners[pursuer].movement - self.quarry.movement)
        return self.evenly_matched is None or difference <= self.evenly_matched
