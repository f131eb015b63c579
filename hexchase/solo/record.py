"""The player's record: results, medals, puzzles, daily chases and past years."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from typing import Literal

from pydantic import Field

from hexchase.core.sides import Side
from hexchase.scenario.folders import user_folder
from hexchase.solo import store
from hexchase.solo.store import Stored

_PATIENCE_SECONDS = 3


class Result(Stored):
    """A finished game of one person against the AI."""

    day: date
    board: str
    """Its `medals.board_key`."""
    title: str
    seed: int
    side: Side
    level: str
    won: bool
    unaided: bool
    thrown_away: float | None = None
    """The points of win chance that the player's choices lost, once that has been worked out."""


class PuzzleResult(Stored):
    solved: bool = False
    tries: int = 0
    hints: int = 0


class DailyResult(Stored):
    won: bool = False
    line: str = ""
    """Empty until the chase is over."""
    on_the_day: bool
    """Only a chase begun on its own date counts towards a streak."""


class PastYear(Stored):
    key: str
    day: date
    seed: int
    difficulty: str
    won: bool
    summary: str
    story: list[str]


class Record(Stored):
    format: Literal[1] = 1
    results: list[Result] = Field(default_factory=list)
    puzzles: dict[str, PuzzleResult] = Field(default_factory=dict)
    puzzle_rating: float | None = None
    dailies: dict[date, DailyResult] = Field(default_factory=dict)
    years: list[PastYear] = Field(default_factory=list)

    @property
    def puzzles_solved(self) -> int:
        return sum(puzzle.solved for puzzle in self.puzzles.values())

    def streak(self, today: date) -> int:
        """The daily chases played on days running. Today's may be still to come."""
        played = {day for day, result in self.dailies.items() if result.on_the_day and result.line}
        last, days = today if today in played else today - timedelta(1), 0
        while last - timedelta(days) in played:
            days += 1
        return days

    def longest_streak(self) -> int:
        return max(map(self.streak, self.dailies), default=0)


def record_path() -> Path:
    return user_folder() / "record.json"


def load_record() -> Record:
    """Raises StoreError."""
    return store.read(record_path(), Record) or Record()


@contextmanager
def changing_record() -> Iterator[Record]:
    """The record as it is now, to be saved at the end of the block. Raises StoreError."""
    path = record_path()
    held = store.lock(path, _PATIENCE_SECONDS, "Another copy of hexchase is holding the record.")
    try:
        record = load_record()
        yield record
        store.write(path, record)
    finally:
        held.release()
