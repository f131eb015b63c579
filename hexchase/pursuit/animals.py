"""What an animal is: all about it that play does not change."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Pose

RATINGS = range(12)
ALLOWANCES = range(1, 21)
PROFESSIONS = (
    "fighter", "runner", "scout", "maverick", "empath", "seer", "herbalist", "storyteller",
    "bandit", "herald", "spy", "burglar", "guardian", "shaman", "trader", "grifter",
)  # fmt: skip


class Kind(StrEnum):
    """The class of a species."""

    FUGITIVE = "fugitive"
    CHASER = "chaser"
    STALKER = "stalker"
    BRUTE = "brute"
    RAPTOR = "raptor"


class Age(StrEnum):
    JUVENILE = "juvenile"
    SUB_ADULT = "sub-adult"
    YOUNG_ADULT = "young-adult"
    MATURE = "mature"
    APEX = "apex"

    def at_least(self, other: "Age") -> bool:
        ages = list(Age)
        return ages.index(self) >= ages.index(other)


class Trait(StrEnum):
    """What tactics ask of a species."""

    CANID = "canid"
    BOUNDS_MINOR = "bounds-minor"
    BOUNDS_MAJOR = "bounds-major"
    SCRAMBLES = "scrambles"
    SCRAMBLES_ON_SIX = "scrambles-on-six"
    SPINS_ABOUT = "spins-about"
    HURLS_SMALL = "hurls-small"
    HURLS_LARGE = "hurls-large"
    HOVERS = "hovers"
    REVERSES = "reverses"
    AGILE = "agile"


_AIR = (Trait.HOVERS, Trait.REVERSES, Trait.AGILE)
_HURLS = (Trait.HURLS_SMALL, Trait.HURLS_LARGE)
_GROUND = tuple(trait for trait in Trait if trait not in _AIR + _HURLS)
SUITED: dict[Kind, tuple[Trait, ...]] = {
    Kind.FUGITIVE: (),
    Kind.CHASER: _GROUND,
    Kind.STALKER: _GROUND,
    Kind.BRUTE: _GROUND + _HURLS,
    Kind.RAPTOR: _AIR,
}
"""The traits that a species of each class may have."""


@dataclass(frozen=True)
class Ratings:
    spd: int
    wits: int
    """The INT rating, whose own name Python has taken."""
    con: int
    agi: int
    mys: int


@dataclass(frozen=True)
class Species:
    """A class, its traits, and the numbers that an animal has unless its scenario sets them."""

    name: str
    kind: Kind
    traits: frozenset[Trait]
    allowance: int
    ratings: Ratings
    hp: int
    distance: int
    note: str = ""
    profession: str | None = None
    """The usual one, which a new animal starts with in the editor and the generator."""


@dataclass(frozen=True)
class Animal:
    """`start` is None for a pursuer that the die places. `target` indexes the setup's animals."""

    name: str
    species: str
    kind: Kind
    traits: frozenset[Trait]
    allowance: int
    ratings: Ratings
    hp: int
    start: Pose | None
    profession: str | None = None
    age: Age = Age.MATURE
    target: int | None = None
    distance: int = 6
    uses_spent: int = 0
    coat: int = 1
    taught: tuple[str, ...] = ()
    """Tactics that it has besides those of its class, age and profession."""

    @cached_property
    def side(self) -> Side:
        return FUGITIVES if self.kind is Kind.FUGITIVE else PURSUERS

    @cached_property
    def flies(self) -> bool:
        return self.kind is Kind.RAPTOR

    @property
    def full_uses(self) -> int:
        return self.ratings.spd if self.side is FUGITIVES else self.ratings.wits

    def may_enter(self, terrain: Terrain | None) -> bool:
        """None stands for a hex that is off the board."""
        return terrain in self.habitat

    @cached_property
    def habitat(self) -> frozenset[Terrain]:
        if self.flies:
            return frozenset(Terrain)
        barred = {Terrain.WATER} if self.side is FUGITIVES else {Terrain.WATER, Terrain.REFUGE}
        return frozenset(Terrain) - barred
