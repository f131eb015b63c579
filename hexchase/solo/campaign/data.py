"""The campaign's numbers and words, as assets/campaign gives them."""

import tomllib
from functools import cache
from typing import Any

from hexchase.core.appearance import Season
from hexchase.core.files import shipped
from hexchase.core.text import counted, listed
from hexchase.pursuit.animals import Age
from hexchase.solo.store import Stored

FOUNDERS, CANDIDATES = 3, 5
USUAL_DIFFICULTY = "wild"


class Difficulty(Stored):
    blurb: str
    level: str
    hints: bool = False
    store: int
    meal: int
    helping: int
    risk: float


class SeasonNumbers(Stored):
    hunters: list[str]
    run: tuple[int, int]
    spd: int
    food: list[int]


class Venture(Stored):
    risk: float
    deeds: int
    food: tuple[int, ...] = ()
    prize: bool = False


class Price(Stored):
    food: int = 0
    deeds: int = 0

    def __str__(self) -> str:
        parts = [f"{self.food} food"] * bool(self.food)
        return listed(parts + [counted(self.deeds, "deed")] * bool(self.deeds) or ["nothing"])


class Training(Stored):
    title: str
    effect: str
    gain: int
    most: int
    prices: list[Price]


class Market(Stored):
    recruit: list[Price]
    tactic: list[Price]
    tactics: list[str]
    training: dict[str, Training]


class MemberKind(Stored):
    species: str
    profession: str
    spd: int
    allowance: int | None = None


class Numbers(Stored):
    board: tuple[int, int]
    rounds: int
    largest_warren: int
    largest_party: int
    rest: int
    most_risk: float
    first_deeds: int
    sweep_deeds: int
    detours: list[tuple[int, int]]
    ages: list[Age]
    difficulties: dict[str, Difficulty]
    seasons: dict[Season, SeasonNumbers]
    ventures: list[Venture]
    market: Market
    kinds: list[MemberKind]

    @property
    def outings(self) -> int:
        return len(self.ages)

    @property
    def season_length(self) -> int:
        return self.outings // len(Season)


class Enemy(Stored):
    """The hunter that comes back every season."""

    name: str
    species: str
    sign: str


class Texts(Stored):
    names: list[str]
    hunters: list[str]
    habits: list[str]
    enemies: list[Enemy]
    lines: dict[str, list[str]]


@cache
def numbers() -> Numbers:
    return Numbers.model_validate(_table("numbers"))


@cache
def texts() -> Texts:
    return Texts.model_validate(_table("texts"))


def _table(name: str) -> dict[str, Any]:
    path = shipped("assets") / "campaign" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
