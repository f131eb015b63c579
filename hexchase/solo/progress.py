"""How far a player has come, for the title page. It loads no rules, so as to be quick."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple

from hexchase.scenario.folders import user_folder
from hexchase.solo.lessons import lesson_progress
from hexchase.solo.record import Record, load_record
from hexchase.solo.store import StoreError

_FIRST_PUZZLES = 5
"""After so many, a newcomer is pointed on to the campaign."""


class Progress(NamedTuple):
    lessons_done: int
    lessons: int
    record: Record
    is_in_a_year: bool

    @property
    def next_step(self) -> Literal["lessons", "puzzles", "campaign"]:
        """Whoever has gone on to a later step is not sent back."""
        solved = self.record.puzzles_solved
        if self.is_in_a_year or self.record.years or solved >= _FIRST_PUZZLES:
            return "campaign"
        is_taught = self.lessons_done == self.lessons or any(r.won for r in self.record.results)
        return "puzzles" if solved or is_taught else "lessons"

    @property
    def streak(self) -> int:
        return self.record.streak(date.today())


def year_path() -> Path:
    return user_folder() / "campaign" / "year.json"


def progress() -> Progress:
    """A file that cannot be read is told of where it is opened."""
    record, is_in_a_year = Record(), False
    with suppress(StoreError):
        record = load_record()
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        is_in_a_year = json.loads(year_path().read_bytes())["stage"] not in ("founding", "ended")
    return Progress(*lesson_progress(), record, is_in_a_year)
