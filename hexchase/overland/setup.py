"""What a scenario fixes for a whole overland chase."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from hexchase.core.actions import fold
from hexchase.core.amounts import Amount
from hexchase.core.appearance import CharacterLook
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.overland.terrain import Climate, Tile
from hexchase.overland.weather import Spell, Weather

HOURS_A_DAY = 24
PHASES_A_DAY = 8
WAKING_HOURS = 16
MOST_DAYS = 100
SPEEDS = range(201)


@lru_cache(maxsize=1024)
def skill_key(skill: str) -> str:
    return "".join(filter(str.isalnum, fold(skill)))


@lru_cache(maxsize=4096)
def _bonus(skills: tuple[tuple[str, int], ...], wanted: str) -> int:
    """Any Craft will do where none is named, and a plain Profession fits every one."""
    bonuses = {skill_key(name): bonus for name, bonus in skills}
    key, general = skill_key(wanted), skill_key(wanted.partition("(")[0])
    kinds = (bonus for name, bonus in skills if skill_key(name.partition("(")[0]) == key)
    return bonuses.get(key, bonuses.get(general, max(kinds, default=0)))


@dataclass(frozen=True, slots=True)
class Member:
    """`boost` is added to its speed in up to `boost_hours` phases a day."""

    name: str
    side: Side
    speed: int
    fly: int
    swim: int
    boost: int
    boost_hours: int
    hit_points: int
    constitution: int
    fortitude: int
    heals: Amount
    protected: tuple[Climate, ...]
    skills: tuple[tuple[str, int], ...]
    look: CharacterLook

    def bonus(self, skill: str) -> int:
        return _bonus(self.skills, skill)


@dataclass(frozen=True, slots=True)
class Party:
    """A side as it sets out. `progress` is on its first tile, and a `boat` of speed 0 is none."""

    name: str
    tile: int
    progress: int
    boat: int


@dataclass(frozen=True, slots=True)
class Traps:
    count: int
    hours: int
    dc: int
    damage: Amount
    delay: int


@dataclass(frozen=True, slots=True)
class OwnTactic:
    """A game master's tactic. `progress` and `nonlethal` are for each of `members`."""

    name: str
    rule: str
    side: Side | None
    members: frozenset[int]
    progress: int
    tracking: int
    nonlethal: int
    uses: int


@dataclass(frozen=True, slots=True)
class Changes:
    """What play has added to the scenario: by a ruling, or by a side's meeting with a secret.

    `speeds` go by member, and `encounters` by tile.
    """

    tactics: tuple[OwnTactic, ...] = ()
    speeds: tuple[tuple[int, int], ...] = ()
    days: int | None = None
    traps: Traps | None = None
    encounters: tuple[tuple[int, str], ...] = ()


NO_CHANGES = Changes()


@dataclass(frozen=True)
class Setup:
    """The pursuers win by catching one of `wanted`, or all of them if `catch_all`."""

    tiles: tuple[Tile, ...]
    members: tuple[Member, ...]
    quarries: Party
    pursuers: Party
    destination: int | None
    wanted: tuple[int, ...]
    catch_all: bool
    splitting: bool
    escape_lead: int
    days: int
    spells: tuple[Spell, ...]
    mud_hours: int
    traps: Traps
    tactics: tuple[OwnTactic, ...]
    changes: Changes = NO_CHANGES
    unchanged: "Setup | None" = field(default=None, compare=False, repr=False)
    known: "dict[Side, Setup]" = field(default_factory=dict, compare=False, repr=False)
    """The scenario as each side knows it, where that is less than the whole."""

    def __hash__(self) -> int:
        # The tiles are left out, since a long map is slow to hash.
        return hash((self.quarries, self.pursuers, len(self.tiles)))

    def with_changes(self, changes: Changes) -> "Setup":
        if changes is self.changes or changes == self.changes:
            return self
        base, speeds, met = self.unchanged or self, dict(changes.speeds), dict(changes.encounters)
        members, tiles = enumerate(base.members), enumerate(base.tiles)
        return replace(
            base,
            members=tuple(replace(m, speed=speeds[n]) if n in speeds else m for n, m in members),
            tiles=tuple(replace(t, encounter=met[n]) if n in met else t for n, t in tiles),
            tactics=base.tactics + changes.tactics,
            days=changes.days or base.days,
            traps=changes.traps or base.traps,
            changes=changes,
            unchanged=base,
        )

    @property
    def race(self) -> bool:
        return self.destination is not None

    def party(self, side: Side) -> Party:
        return self.quarries if side is FUGITIVES else self.pursuers

    def members_of(self, side: Side) -> tuple[int, ...]:
        return tuple(who for who, member in enumerate(self.members) if member.side is side)

    def tracks(self, side: Side) -> bool:
        return side == PURSUERS and not self.race

    def is_tracked(self, side: Side) -> bool:
        return side is FUGITIVES and not self.race

    def may_use(self, side: Side, tactic: OwnTactic) -> bool:
        allowed = tactic.side is None or (tactic.side is side and not self.race)
        return allowed and any(self.members[who].side is side for who in tactic.members)

    def weather_at(self, hour: int) -> Weather:
        return next((spell.weather for spell in self.spells if hour in spell.hours), Weather.CLEAR)

    @cached_property
    def to_goal(self) -> dict[int, int]:
        """The least progress from the start of a tile to a goal, where there is a way."""
        least: dict[int, int] = {}
        for index, tile in reversed(list(enumerate(self.tiles))):
            onward = [least[exit_] for exit_ in tile.exits if exit_ in least]
            if index == self.destination if self.race else tile.haven:
                least[index] = 0
            elif onward or not self.race:
                least[index] = tile.length + min(onward, default=0)
        return least

    def route(self, first: int, last: int) -> list[int]:
        """The tiles from one to another, by the first exits that lead there. Empty if none do."""
        ways = {last: [last]}
        for tile in reversed(range(first, last)):
            if onward := [ways[each] for each in self.tiles[tile].exits if each in ways]:
                ways[tile] = [tile, *onward[0]]
        return ways.get(first, [])

    def exits(self, tile: int) -> list[int]:
        """In a race, only those that lead on to the destination."""
        return [exit_ for exit_ in self.tiles[tile].exits if exit_ in self.to_goal]
