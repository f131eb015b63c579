"""All that changes in an overland chase."""

from dataclasses import dataclass, field
from enum import StrEnum

from hexchase.core.sides import Outcome, Side
from hexchase.overland.orders import Order
from hexchase.overland.setup import HOURS_A_DAY, NO_CHANGES, Changes, Member
from hexchase.overland.terrain import Advantage
from hexchase.overland.weather import Cover, Sky


class Condition(StrEnum):
    FRESH = "fresh"
    FATIGUED = "fatigued"
    EXHAUSTED = "exhausted"
    UNCONSCIOUS = "unconscious"

    @property
    def severity(self) -> int:
        return CONDITIONS.index(self)


CONDITIONS = tuple(Condition)


class Status(StrEnum):
    RUNNING = "running"
    CAUGHT = "caught"
    ESCAPED = "escaped"


@dataclass(frozen=True, slots=True)
class MemberState:
    """`exposures` and `boosts` count today's saves against the climate, and boosted phases."""

    hit_points: int
    nonlethal: int = 0
    weariness: Condition = Condition.FRESH
    exposures: int = 0
    boosts: int = 0
    fate: Status = Status.RUNNING

    @property
    def condition(self) -> Condition:
        beaten = self.nonlethal > self.hit_points or not self.hit_points
        return Condition.UNCONSCIOUS if beaten else self.weariness

    @property
    def awake(self) -> bool:
        return self.condition is not Condition.UNCONSCIOUS

    def damage(self, member: Member) -> int:
        """Of both kinds."""
        return member.hit_points - self.hit_points + self.nonlethal


@dataclass(frozen=True, slots=True)
class Group:
    side: Side
    members: tuple[int, ...]
    tile: int
    progress: int
    follows: tuple[int, ...] = ()
    """The quarries whose tracks it is on."""
    standing: tuple[Order, ...] = ()
    worked: int = 0
    hustles: int = 0
    used: tuple[int, ...] = ()
    """Each of today's uses of the scenario's own tactics."""
    camped: bool = False
    done: bool = False
    regrouped: bool = False
    """It has split or rejoined in this hour, and cannot do so again."""
    delay: int = 0
    tools: int = 0
    busy: int = 0
    """The phases spent so far on asking around, or on a trap."""
    informed: bool = False
    advantages: tuple[Advantage, ...] | None = None
    """A game master's, in place of the tile's, for its next phase. So is `most_advantages`."""
    most_advantages: int | None = None


@dataclass(frozen=True, slots=True)
class Stretch:
    """A piece of trail on one tile, laid in one hour. Entering a tile leaves one of no length."""

    tile: int
    start: int
    end: int
    hour: int
    walkers: tuple[int, ...]
    obscured: bool = False
    hardships: bool = False
    tactics: tuple[int, ...] = ()
    cover: Cover = Cover.BARE
    rain: int = 0
    snow: bool = False
    tricks: int = 0
    """What `tactics` add to the DC, for pursuers who cannot tell which they were."""


@dataclass(frozen=True, slots=True)
class Trap:
    tile: int
    progress: int


@dataclass(frozen=True, slots=True)
class Arrival:
    """A side entered the destination after `spent` of the phase's progress, which was `of`."""

    side: Side
    spent: int
    of: int


class TaskKind(StrEnum):
    ORDERS = "orders"
    FORK = "fork"
    PARTING = "parting"
    ENCOUNTER = "encounter"
    AID = "aid"
    TRACK = "track"
    ADVANTAGE = "advantage"
    CRAFT = "craft"
    ASK = "ask"
    NOTICE = "notice"
    ENDURE = "endure"
    WEATHER = "weather"
    SWIM = "swim"
    WOUND = "wound"
    STRAIN = "strain"
    SUFFER = "suffer"
    SINK = "sink"
    SET_OUT = "set-out"
    MOVE = "move"
    WIND_DOWN = "wind-down"
    HEAL = "heal"
    WAIT = "wait"
    """All that the pursuers know of the quarries' phase."""


@dataclass(frozen=True, slots=True)
class Task:
    """Something left to do in a group's phase. `left` is progress not yet made."""

    deed: TaskKind
    who: int = 0
    left: int = 0


@dataclass(frozen=True, slots=True)
class PhaseTotals:
    """How the phase has gone so far. `tile` is where it began."""

    tile: int = 0
    aids: int = 0
    gains: tuple[int, ...] = ()
    stumbles: tuple[int, ...] = ()
    blunders: int = 0
    progress: int = 0


@dataclass(frozen=True, slots=True)
class Position:
    """`hour` counts from the first dawn. The group that has `acting` in it works its `agenda`."""

    hour: int
    sky: Sky
    bodies: tuple[MemberState, ...]
    groups: tuple[Group, ...]
    trail: tuple[Stretch, ...]
    acting: int = 0
    agenda: tuple[Task, ...] = ()
    given: tuple[Order, ...] = ()
    tally: PhaseTotals = PhaseTotals()
    traps: tuple[Trap, ...] = ()
    traps_set: int = 0
    arrivals: tuple[Arrival, ...] = ()
    tracking_shift: int = 0
    advantage_shift: int = 0
    phases: int = 1
    """How many hours have been played, counting this one and leaving out the nights."""
    blind: bool = False
    """This is the pursuers' picture of the chase, from which the quarries are missing."""
    outcome: Outcome | None = None
    changes: Changes = NO_CHANGES
    cut_short: tuple[Order, ...] = field(default=(), compare=False)
    """The orders whose toll the end forestalled. It falls due if a ruling reopens the chase."""

    @property
    def day(self) -> int:
        return self.hour // HOURS_A_DAY + 1

    @property
    def hour_of_day(self) -> int:
        return self.hour % HOURS_A_DAY + 1

    @property
    def group(self) -> Group:
        return next(group for group in self.groups if self.acting in group.members)

    def groups_of(self, side: Side) -> list[Group]:
        return [group for group in self.groups if group.side is side]

    def group_with(self, who: int) -> Group | None:
        return next((group for group in self.groups if who in group.members), None)

    def all_camped(self, side: Side) -> bool:
        return all(group.camped for group in self.groups_of(side))

    def awake(self, group: Group) -> list[int]:
        return [who for who in group.members if self.bodies[who].awake]
