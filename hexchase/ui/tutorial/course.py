"""The lessons that ship with the game, and which of them the player has completed."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from hexchase.core.files import shipped
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.game.storage import write_atomically
from hexchase.scenario.folders import files_in, user_folder
from hexchase.scenario.lesson import Lesson
from hexchase.scenario.pursuit.model import PursuitScenario
from hexchase.scenario.reader import read_scenario

_OPPONENT = "easy"


class Chapter(NamedTuple):
    number: int
    name: str
    scenario: PursuitScenario
    lesson: Lesson

    def new_game(self) -> Game:
        return Game(self.scenario, players={self.lesson.side.other: Player(_OPPONENT)})


@cache
def chapters() -> tuple[Chapter, ...]:
    found = []
    for number, path in enumerate(files_in(shipped("boards") / "lessons", ".toml"), 1):
        scenario = read_scenario(path)
        assert isinstance(scenario, PursuitScenario) and scenario.lesson
        found.append(Chapter(number, path.stem, scenario, scenario.lesson))
    return tuple(found)


def completed() -> set[str]:
    """The names of the chapters completed. A record that cannot be read has none."""
    try:
        return set(_record().read_text(encoding="utf-8", errors="replace").split())
    except OSError:
        return set()


def complete(chapter: Chapter) -> None:
    """Raises OSError."""
    write_atomically(
        _record(), "".join(f"{name}\n" for name in sorted({*completed(), chapter.name}))
    )


def _record() -> Path:
    return user_folder() / "lessons.txt"
