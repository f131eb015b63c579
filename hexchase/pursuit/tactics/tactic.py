"""What every tactic is: who may play it, when, why not, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum
from functools import cached_property
from inspect import cleandoc
from typing import ClassVar, NamedTuple

from hexchase.pursuit.actions import Play, play_of
from hexchase.pursuit.animals import Age, Animal, Kind, Trait
from hexchase.pursuit.conditions import NO_TACTICS, Condition, Conditions
from hexchase.pursuit.grid import LEFT, RIGHT
from hexchase.pursuit.interrupts import PendingCheck
from hexchase.pursuit.move_table import TerrainRules, plain_terrain_rules
from hexchase.pursuit.position import FARTHEST, MOVED, OPENING, TurnStage, WorkingPosition
from hexchase.pursuit.setup import Setup

GROUND = (Kind.CHASER, Kind.STALKER, Kind.BRUTE)
PURSUING = (*GROUND, Kind.RAPTOR)
EITHER_WAY = {"left": LEFT, "right": RIGHT}


class Timing(Enum):
    BEFORE = "before the move"
    AFTER = "after the move"
    EITHER = "before or after the move"
    INSTEAD = "instead of the move"
    SHAPING = "before the move, which it shapes"

    def allows(self, stage: TurnStage) -> bool:
        return self is Timing.EITHER or stage is (MOVED if self is Timing.AFTER else OPENING)


class Source(StrEnum):
    """Where a rule comes from, so that tabletop players know what is ours."""

    TABLETOP = "tabletop"
    HOUSE = "house ruling"


class Gate(NamedTuple):
    """Who has a tactic: an animal of one of the classes or with one of the traits, old enough."""

    kinds: tuple[Kind, ...] = ()
    age: Age = Age.JUVENILE
    traits: tuple[Trait, ...] = ()
    profession: str | None = None

    def admits(self, animal: Animal) -> bool:
        return (
            (animal.kind in self.kinds or not animal.traits.isdisjoint(self.traits))
            and animal.age.at_least(self.age)
            and self.profession in (None, animal.profession)
        )

    def __str__(self) -> str:
        if self.profession:
            return f"the {self.profession} profession"
        groups = {PURSUING: ["all pursuers"], GROUND: ["ground pursuers"]}
        who = groups.get(self.kinds, [f"{kind}s" for kind in self.kinds])
        if self.traits:
            who = [*who, "species with the trait " + " or ".join(self.traits)]
        ages = {Age.JUVENILE: "", Age.APEX: " of apex age"}
        return " and ".join(who) + ages.get(self.age, f", {self.age} or older")


EVERY_FUGITIVE = Gate((Kind.FUGITIVE,))


class Tactic(ABC):
    """A subclass's docstring is its rule, as the cards and the manual show it."""

    name: ClassVar[str]
    title: ClassVar[str]
    timing: ClassVar[Timing]
    gate: ClassVar[Gate] = EVERY_FUGITIVE
    source: ClassVar[Source] = Source.TABLETOP
    costs_a_use: ClassVar[bool] = True
    barred_by: ClassVar[Conditions] = NO_TACTICS
    steers: ClassVar[bool] = False
    """Whether it changes where the animal that plays it can get to."""
    within: ClassVar[int] = FARTHEST
    """Its range in PD. With no opponent that near the trail, it is not even asked about."""
    variants: ClassVar[Mapping[str, int]] = {"": 0}
    """The words that may follow its name, each with the argument that it stands for."""

    @property
    def rule(self) -> str:
        return " ".join(cleandoc(type(self).__doc__ or "").split())

    def can_arise(self, setup: Setup) -> bool:
        """False if `objection` would always have one in this scenario. It only saves asking."""
        return True

    def turn_objection(
        self, stage: TurnStage, has_uses: bool, conditions: Conditions
    ) -> str | None:
        """Why it cannot be played, wherever the animals stand."""
        barring = conditions & self.barred_by
        if self.costs_a_use and Condition.DUSTED in conditions:
            barring |= {Condition.DUSTED}
        if self.costs_a_use and not has_uses:
            return "no uses are left"
        if barring:
            return f"it cannot be played while {min(barring)}"
        return None if self.timing.allows(stage) else f"it is played {self.timing.value}"

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        """Why the position does not allow it."""
        return None

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        """The ways to play it in this position: none if there is an objection."""
        return () if self.objection(chase, who) else self.every_play

    def variant_objection(self, chase: WorkingPosition, who: int, argument: int) -> str | None:
        """Why one of its variants is not among its plays."""
        return None

    @abstractmethod
    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None: ...

    @cached_property
    def every_play(self) -> tuple[Play, ...]:
        return tuple(Play(self, word, argument) for word, argument in self.variants.items())

    @property
    def bare(self) -> Play:
        return self.every_play[0]


class Varied(Tactic):
    """A tactic whose variants are not all open to every animal at every time."""

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        plays: tuple[Play, ...] = ()
        for play in self.every_play:
            if not self.variant_objection(chase, who, play.argument):
                plays += (play,)
        return plays

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        if self.plays(chase, who):
            return None
        return self.variant_objection(chase, who, self.bare.argument)


class Aimed(Tactic):
    """A tactic that is played at an animal of the other side, by name."""

    nobody: ClassVar[str]
    """The objection when there is no such animal."""

    @abstractmethod
    def reaches(self, chase: WorkingPosition, who: int, other: int) -> bool: ...

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        plays: tuple[Play, ...] = ()
        for other in chase.abilities[who].opponents:
            if chase.poses[other] is not None and self.reaches(chase, who, other):
                plays += (play_of(self, chase.name(other), other),)
        return plays

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return None if self.plays(chase, who) else self.nobody


class Shaping(Tactic):
    """A tactic that is declared first, and gives the move that follows its own shapes."""

    timing = Timing.SHAPING
    steers = True
    no_move: ClassVar[str]
    """The objection when none of those moves is legal."""

    @abstractmethod
    def shapes(self, animal: Animal, allowance: int) -> Iterable[str]: ...

    def terrain_rules(self, animal: Animal) -> TerrainRules:
        return plain_terrain_rules(animal)

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return None if chase.moves(who, self) else self.no_move

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        chase.shaping = self

    def after_move(self, chase: WorkingPosition, who: int) -> None:
        """What happens once the move is made, before any pounce."""


class Reaction(Tactic):
    """A tactic that can also answer a pounce. The dice then decide."""

    reaction: ClassVar[type[PendingCheck]]

    @abstractmethod
    def reaction_objection(self, chase: WorkingPosition, who: int, pursuer: int) -> str | None: ...


class TargetsTactic(Tactic):
    """A tactic for a fugitive that is some pursuer's Target."""

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return self.objection_as_target(chase, who) if who in chase.targets else NOT_A_TARGET

    @abstractmethod
    def objection_as_target(self, chase: WorkingPosition, who: int) -> str | None: ...


NOT_A_TARGET = "only a Target can play it"
