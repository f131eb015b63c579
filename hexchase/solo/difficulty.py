"""How hard each shipped board is, as `python -m tools.measure_boards` found by playing it."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hexchase.core.files import shipped
from hexchase.core.sides import FUGITIVES, Side
from hexchase.scenario.catalogue import Entry
from hexchase.scenario.model import DIFFICULTIES

_EASY, _HARD = 0.58, 0.42


class Measure(NamedTuple):
    """Of games between two `normal` players."""

    key: str
    """The `board_key` of what was played."""
    title: str
    system: str
    games: int
    fugitives_win: float

    def share(self, side: Side) -> float:
        return self.fugitives_win if side is FUGITIVES else 1 - self.fugitives_win

    def difficulty(self, side: Side = FUGITIVES) -> str:
        return DIFFICULTIES[(self.share(side) < _EASY) + (self.share(side) <= _HARD)]


def measures_path() -> Path:
    return shipped("assets") / "difficulties.json"


@cache
def measures() -> dict[str, Measure]:
    """By the board's name."""
    return {name: Measure(**row) for name, row in json.loads(measures_path().read_bytes()).items()}


def measure_of(entry: Entry) -> Measure | None:
    return measures().get(entry.name) if entry.shipped else None


def difficulty_of(entry: Entry, side: Side = FUGITIVES) -> str | None:
    """For the player's own boards, it is whatever their files say."""
    if measure := measure_of(entry):
        return measure.difficulty(side)
    return entry.scenario.difficulty if entry.scenario else None


def difficulty_text(entry: Entry, side: Side) -> str:
    difficulty = difficulty_of(entry, side)
    if measure := measure_of(entry):
        return f"{str(difficulty).capitalize()}: the {side} win {measure.share(side):.0%}"
    return f"Labelled {difficulty}" if difficulty else ""
