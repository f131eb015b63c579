"""All that there is to know about a year, as it is stored."""

from dataclasses import replace
from random import Random
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from hexchase.core.appearance import Landscape, Season
from hexchase.pursuit.animals import Age, Animal
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.pursuit.tactics.tactic import Tactic
from hexchase.pursuit.text import species_text
from hexchase.scenario.pursuit.animals import Fugitive
from hexchase.solo.campaign.data import USUAL_DIFFICULTY, Difficulty, Enemy, Price, numbers, texts
from hexchase.solo.store import Stored

Stage = Literal["founding", "choosing", "chase", "evening", "ended"]
Ending = Literal["won", "starved", "emptied", "abandoned"]


class Moment(Stored):
    number: int
    place: str
    season: Season
    hunter: str


class Member(Stored):
    name: str
    species: str
    profession: str
    coat: int
    habit: str
    ratings: dict[str, int]
    """By their keys in a scenario file."""
    tactics: list[str] = Field(default_factory=list)
    training: list[str] = Field(default_factory=list)
    uses_spent: int = 0
    outings: int = 0
    food: int = 0
    shaves: int = 0
    """The pounces that it has got away from."""
    caught: Moment | None = None

    @property
    def full_uses(self) -> int:
        return self.ratings["spd"]

    @property
    def uses(self) -> int:
        return self.full_uses - self.uses_spent

    @property
    def kind(self) -> str:
        return f"{species_text(self.species)} {self.profession}"

    def table(self) -> dict[str, Any]:
        """As a scenario file has it, but for its place."""
        keys = {"name", "species", "profession", "coat", "tactics", "uses_spent"}
        return self.model_dump(include=keys) | self.ratings

    def animal(self) -> Animal:
        table = Fugitive.model_validate(self.table() | {"at": "A1", "facing": "N"})
        animal = table.animal(bestiary()[self.species], None)
        return replace(animal, profession=self.profession, coat=self.coat)

    def specials(self) -> list[Tactic]:
        """The tactics that not every fugitive has."""
        return [tactic for tactic in tactics_of(self.animal()) if tactic.gate.profession]

    @model_validator(mode="after")
    def _can_run(self) -> Self:
        if self.species not in bestiary() or not self.ratings.keys() >= {"spd", "int", "allowance"}:
            raise ValueError(f"{self.name} has no known species, or no ratings")
        self.animal()
        return self


class Hunter(Stored):
    name: str
    species: str
    age: Age

    def __str__(self) -> str:
        return f"{self.name}, {self.kind}"

    @property
    def kind(self) -> str:
        return f"{self.age.replace('young-', 'young ')} {species_text(self.species)}"

    def animal(self) -> Animal:
        kind = bestiary()[self.species]
        numbers = kind.allowance, kind.ratings, kind.hp
        return Animal(self.name, kind.name, kind.kind, kind.traits, *numbers, None, age=self.age)


class Outing(Stored):
    """One of those on offer. Places are hexes with a facing, such as "D4 NE"."""

    place: str
    landscape: Landscape
    season: Season
    map: tuple[str, ...]
    food: dict[str, int]
    starts: list[str]
    near_starts: list[str]
    hunter: Hunter
    lairs: list[str]
    """Where the hunter starts, and then the places to move it to if that is unfair."""
    deeds: int
    prize: Literal["stray", "lesson"] | None = None


class Ware(Stored):
    """A recruit, or for the member called `name` either `training` or a `tactic`."""

    price: Price
    name: str
    recruit: Member | None = None
    training: str | None = None
    tactic: str | None = None

    @model_validator(mode="after")
    def _is_known(self) -> Self:
        if not (
            self.recruit or self.training in numbers().market.training or self.tactic in TACTICS
        ):
            raise ValueError("nothing known is on offer")
        return self


class News(Stored):
    icon: str
    text: str


class Haul(Moment):
    name: str
    food: int


class Year(Stored):
    format: Literal[1] = 1
    key: str
    """What tells it from another year with the same seed."""
    seed: int
    difficulty: str = USUAL_DIFFICULTY
    stage: Stage = "founding"
    enemy: Enemy
    members: list[Member]
    """At the founding, those to choose from. Afterwards all that have ever lived here."""
    founders: list[str] = Field(default_factory=list)
    number: int = 0
    """The outings that are over."""
    store: int = 0
    deeds: int = 0
    outing: Outing | None = None
    market: list[Ware] = Field(default_factory=list)
    news: list[News] = Field(default_factory=list)
    """What has happened since the last choice."""
    seen: list[str] = Field(default_factory=list)
    """The hunters' tactics that the warren has met."""
    meetings: int = 0
    """With the old enemy."""
    best_haul: Haul | None = None
    told: dict[str, int] = Field(default_factory=dict)
    ending: Ending | None = None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.difficulty not in numbers().difficulties:
            raise ValueError(f"there is no difficulty called {self.difficulty}")
        if (self.stage == "chase" and not self.outing) or (self.stage == "ended") != bool(
            self.ending
        ):
            raise ValueError("its stage does not fit the rest")
        return self

    @property
    def rules(self) -> Difficulty:
        return numbers().difficulties[self.difficulty]

    @property
    def living(self) -> list[Member]:
        return [member for member in self.members if not member.caught]

    @property
    def lost(self) -> list[Member]:
        return [member for member in self.members if member.caught]

    def member(self, name: str) -> Member:
        return next(member for member in self.members if member.name == name)

    @property
    def date(self) -> int:
        """The next outing's place in the year. The last chase is run until it is won."""
        return min(self.number, numbers().outings - 1)

    @property
    def season(self) -> Season:
        return list(Season)[self.date // numbers().season_length]

    @property
    def meets_enemy(self) -> bool:
        return (self.date + 1) % numbers().season_length == 0

    @property
    def is_last_chase(self) -> bool:
        return self.date == numbers().outings - 1

    @property
    def meal(self) -> int:
        return self.rules.meal + self.rules.helping * len(self.living)

    @property
    def winter_need(self) -> int:
        """What winter has still to eat, if the warren stays this size."""
        meals = numbers().outings - self.date - (self.stage != "evening")
        return self.meal * min(meals, numbers().season_length)

    def random(self, *purpose: object) -> Random:
        """The same for the same seed and purpose, whatever else has been drawn."""
        return Random("/".join(map(str, (self.seed, *purpose))))

    def line(self, key: str, nth: int, **words: object) -> str:
        lines = texts().lines[key]
        return self.random(key).sample(lines, len(lines))[nth % len(lines)].format(**words)

    def tell(self, icon: str, key: str, after: str = "", **words: object) -> None:
        """Add to the news, with a line not yet used."""
        self.told[key] = self.told.get(key, 0) + 1
        text = self.line(key, self.told[key], **words)
        self.news.append(News(icon=icon, text=f"{text} {after}".rstrip()))
