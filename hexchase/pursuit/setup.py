"""All that a scenario fixes for a whole pursuit, unless a game master rules otherwise."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from hexchase.core.appearance import Landscape, Season
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.animals import Animal, Species
from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.grid import STEPS, Cell, Facing, Pose, cell_of, pose_of, turned

NEAREST_START = 2


class Goal(StrEnum):
    ESCAPE = "escape"
    SURVIVE = "survive"


@dataclass(frozen=True)
class Newcomer:
    name: str
    species: Species
    role: str
    """A fugitive's profession, or a pursuer's age."""


@dataclass(frozen=True)
class Changes:
    """What rulings have changed of a scenario. Saves keep it with the position."""

    rounds: int | None = None
    terrain: tuple[tuple[str, Terrain], ...] = ()
    """By the hex's name."""
    added: tuple[Newcomer, ...] = ()
    removed: tuple[str, ...] = ()


NO_CHANGES = Changes()


@dataclass(frozen=True)
class Setup:
    """`animals` has the fugitives, then the pursuers; the rules know each by its index there."""

    board: Board
    animals: tuple[Animal, ...]
    rounds: int = 20
    goal: Goal = Goal.ESCAPE
    catches: int = 1
    last_ditch: frozenset[Cell] | None = None
    """Where Last Ditch may be tried; None for every edge hex."""
    season: Season = Season.SPRING
    landscape: Landscape = Landscape.MEADOW
    food: tuple[tuple[Cell, int], ...] = ()
    """Each hex that has some, with its worth."""
    changes: Changes = NO_CHANGES
    original: "Setup | None" = None
    """What it was before any changes."""

    @cached_property
    def everyone(self) -> tuple[int, ...]:
        return tuple(range(len(self.animals)))

    @cached_property
    def fugitives(self) -> tuple[int, ...]:
        return tuple(who for who in self.everyone if self.animals[who].side is FUGITIVES)

    @cached_property
    def pursuers(self) -> tuple[int, ...]:
        return self.everyone[len(self.fugitives) :]

    @cached_property
    def ground_pursuers(self) -> tuple[int, ...]:
        return tuple(who for who in self.pursuers if not self.animals[who].flies)

    @cached_property
    def raptors(self) -> tuple[int, ...]:
        return tuple(who for who in self.pursuers if self.animals[who].flies)

    @cached_property
    def ditches(self) -> frozenset[Cell]:
        """The hexes where Last Ditch may be tried."""
        named = self.board.terrain if self.last_ditch is None else self.last_ditch
        return frozenset(filter(self.board.is_edge, named))

    def allows_last_ditch(self, cell: Cell) -> bool:
        return cell in self.ditches

    def placement(self, pursuer: Animal, direction: Facing) -> Pose | None:
        """Where the die puts a pursuer in that direction from its Target, if anywhere."""
        assert pursuer.target is not None
        origin = self.animals[pursuer.target].start
        assert origin is not None
        for length in range(pursuer.distance, NEAREST_START - 1, -1):
            cell = cell_of(origin) + STEPS[direction] * length
            if pursuer.may_enter(self.board.terrain.get(cell)):
                return turned(pose_of(cell, direction), 3)
        return None

    @cached_property
    def _hash(self) -> int:
        return hash((self.board, self.animals))

    def __hash__(self) -> int:
        """Remembered, since everything worked out about a scenario is looked up by it."""
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        rest = [getattr(self, field.name) for field in fields(self)[1:]]
        return _revive, (self.board.rows, *rest)


@lru_cache(maxsize=4)
def _revive(rows: tuple[str, ...], *rest: Any) -> Setup:
    """A process that is sent the same scenario again keeps what it has worked out about it."""
    return Setup(Board(rows), *rest)
