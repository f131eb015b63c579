"""What every tactic is: who may play it, when, why not, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum
from functools import cached_property
from inspect import cleandoc
from typing import ClassVar

from hexchase.pursuit.actions import Play
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.conditions import NO_TACTICS, Condition, Conditions
from hexchase.pursuit.effects import go
from hexchase.pursuit.grid import CELL_BITS, FACING_BITS, LEFT, RIGHT
from hexchase.pursuit.interrupts import PendingCheck
from hexchase.pursuit.move_table import TerrainRules, plain_terrain_rules
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.position import FARTHEST, MOVED, OPENING, TurnStage, WorkingPosition
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics.gate import EVERY_FUGITIVE, Gate

EITHER_WAY = {"left": LEFT, "right": RIGHT}


class Timing(Enum):
    BEFORE = "before the move"
    AFTER = "after the move"
    EITHER = "before or after the move"
    INSTEAD = "instead of the move"
    SHAPING = "before the move, which it shapes"
    REACTION = "only as a Reaction"

    def allows(self, stage: TurnStage) -> bool:
        if self in (Timing.EITHER, Timing.REACTION):
            return self is Timing.EITHER
        return stage is (MOVED if self is Timing.AFTER else OPENING)


class Source(StrEnum):
    """Where a rule comes from, so that tabletop players know what is ours."""

    TABLETOP = "tabletop"
    TABLETOP_NAME = "tabletop name, house effect"
    HOUSE = "house ruling"


class Tactic(ABC):
    """A subclass's docstring is its rule, as the cards and the manual show it.

    Previews find out what a tactic does by playing it. `steers`, `catches` and `within` only
    promise what it cannot do, which spares them that work, so their defaults are always right.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    gist: ClassVar[str] = ""
    """One short line that a child could follow."""
    timing: ClassVar[Timing]
    gate: ClassVar[Gate] = EVERY_FUGITIVE
    source: ClassVar[Source] = Source.TABLETOP
    costs_a_use: ClassVar[bool] = True
    for_targets: ClassVar[bool] = False
    barred_by: ClassVar[Conditions] = NO_TACTICS
    variants: ClassVar[Mapping[str, int]] = {"": 0}
    """The words that may follow its name, each with the argument that it stands for."""

    steers: ClassVar[bool] = True
    """Whether it may change where the animal that plays it can get to, or at what price."""
    catches: ClassVar[bool] = True
    """Whether it may catch a fugitive with no pounce."""
    within: ClassVar[int] = FARTHEST
    """Its range in PD. With no opponent that near the trail, it is not even asked about."""
    inflicts: ClassVar[Condition | None] = None
    hides: ClassVar[bool] = False
    """Whether it makes pursuers lose track."""
    check: ClassVar[type[PendingCheck] | None] = None
    """What is rolled before it works, when it is played in the animal's own turn."""

    @property
    def rule(self) -> str:
        return " ".join(cleandoc(type(self).__doc__ or "").split())

    @cached_property
    def is_basic(self) -> bool:
        return self.gate == EVERY_FUGITIVE

    def can_arise(self, setup: Setup) -> bool:
        """False if `objection` would always have one in this scenario. It only saves asking."""
        return True

    def farthest(self, chase: WorkingPosition) -> int:
        """A PD beyond which it cannot be played now, wherever the animals stand."""
        return self.within

    def range_in(self, setup: Setup) -> int:
        """`within`, or less if this scenario allows no more. It too only saves asking."""
        return self.within

    def turn_objection(
        self, stage: TurnStage, can_pay: bool, conditions: Conditions, is_target: bool
    ) -> str | None:
        """Why it cannot be played in such a turn, wherever the animals stand."""
        barring = conditions & self.barred_by
        if self.costs_a_use and self.barred_by and Condition.DUSTED in conditions:
            barring |= {Condition.DUSTED}
        if self.costs_a_use and not can_pay:
            return "no uses are left"
        if barring:
            return f"it cannot be played while {min(barring)}"
        if not self.timing.allows(stage):
            return f"it is played {self.timing.value}"
        return "only a Target can play it" if self.for_targets and not is_target else None

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        """Why the position does not allow it."""
        return None

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        """The ways to play it in this position: none if there is an objection."""
        return () if self.objection(chase, who) else self.every_play

    def variant_objection(self, chase: WorkingPosition, who: int, play: Play) -> str | None:
        """Why one of its variants is not among its plays."""
        return None

    def move(self, argument: int) -> Move | None:
        """The free steps or turns that it gives."""
        return None

    @abstractmethod
    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None: ...

    @cached_property
    def every_play(self) -> tuple[Play, ...]:
        return tuple(Play(self, word, argument) for word, argument in self.variants.items())

    @property
    def bare(self) -> Play:
        return self.every_play[0]


class Aimed(Tactic):
    """Its argument is an animal, which is written by name."""


class Stepping(Tactic):
    """A tactic that gives free steps or turns, into hexes that the animal may enter."""

    catches = False

    @abstractmethod
    def letters(self, argument: int) -> str: ...

    def move(self, argument: int) -> Move:
        return move_of(self.letters(argument))

    def variant_objection(self, chase: WorkingPosition, who: int, play: Play) -> str | None:
        pose = chase.poses[who]
        assert pose is not None and play.move is not None
        for cell in play.move.cells[pose & FACING_BITS]:
            if not chase.may_enter(who, (pose & CELL_BITS) + cell):
                way = "to that side" if play.word in EITHER_WAY else "ahead"
                return f"the hex {way} cannot be entered"
        return None

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        plays: tuple[Play, ...] = ()
        for play in self.every_play:
            if not self.variant_objection(chase, who, play):
                plays += (play,)
        return plays

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return None if self.plays(chase, who) else self.variant_objection(chase, who, self.bare)

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        go(chase, who, move_of(self.letters(argument)))


class Shaping(Tactic):
    """A tactic that is declared first, and gives the move that follows its own shapes."""

    timing = Timing.SHAPING
    catches = False
    needs: ClassVar[str]
    """The objection when none of those moves is legal."""

    @abstractmethod
    def shapes(self, animal: Animal, allowance: int) -> Iterable[str]: ...

    def terrain_rules(self, animal: Animal) -> TerrainRules:
        return plain_terrain_rules(animal)

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return None if chase.moves(who, self) else self.needs

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        chase.shaping = self

    def after_move(self, chase: WorkingPosition, who: int) -> None:
        """What happens once the move is made, before any pounce."""
