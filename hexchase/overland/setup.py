"""What a scenario fixes for a whole overland chase."""

from dataclasses import dataclass
from functools import cache, cached_property

from hexchase.core.actions import fold
from hexchase.core.appearance import CharacterLook
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.overland.terrain import Climate, Tile
from hexchase.overland.weather import Spell, Weather

HOURS_A_DAY = 24
PHASES_A_DAY = 8
WAKING_HOURS = 16


@cache
def skill_key(skill: str) -> str:
    return "".join(filter(str.isalnum, fold(skill)))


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
    heals: int
    protected: tuple[Climate, ...]
    skills: tuple[tuple[str, int], ...]
    look: CharacterLook

    def bonus(self, skill: str) -> int:
        wanted = skill_key(skill)
        return next((bonus for name, bonus in self.skills if skill_key(name) == wanted), 0)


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
    damage: tuple[int, ...]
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

    def exits(self, tile: int) -> list[int]:
        """In a race, only those that lead on to the destination."""
        return [exit_ for exit_ in self.tiles[tile].exits if exit_ in self.to_goal]
