"""A hunt at the moment of contact, in terms that every rule set can give and take."""

from enum import Enum, auto
from typing import NamedTuple

from hexchase.core.appearance import CharacterLook
from hexchase.core.sides import PURSUERS
from hexchase.core.state import State

CONTACTS = (
    "caught",
    "engaged",
    "wall",
    "together",
    "stopped",
    "pounce",
    "hurl",
    "last-ditch",
    "seized",
)
USUAL_SPEED = 30
FATIGUE = "fresh", "fatigued", "exhausted"


class Country(Enum):
    OPEN = auto()
    TOWN = auto()
    WOODS = auto()
    MARSH = auto()
    ROCKS = auto()
    SHORE = auto()


class Character(NamedTuple):
    name: str
    feet: int = 0
    """From the hindmost fugitive: on to another fugitive, or back to a pursuer."""
    fatigue: int = 0
    """A place in `FATIGUE`."""
    health: float = 1.0
    """The share of its hit points that it has left."""
    hit_points: int | None = None
    """How many that is, where the rule set counts them as a character sheet does."""
    speed: int = USUAL_SPEED
    look: CharacterLook | None = None


class Hunt(NamedTuple):
    fugitives: list[Character]
    pursuers: list[Character]
    country: Country

    @property
    def lead(self) -> int:
        """In feet, over the nearest pursuer."""
        return min(pursuer.feet for pursuer in self.pursuers)


def can_carry_on(state: State) -> bool:
    """Whether the chase has ended with a pursuer, and not a hazard, upon its quarry."""
    outcome = state.outcome
    if outcome is None or outcome.winner is not PURSUERS or outcome.kind not in CONTACTS:
        return False
    if state.system != "gap":
        return True
    from hexchase.gap.state import GapState  # only for its own chases, so that others start sooner

    return not (isinstance(state, GapState) and state.setup.hazard)
