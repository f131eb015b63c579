"""The lessons that ship with the game."""

from functools import cache
from typing import NamedTuple

from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.scenario.lesson import Lesson
from hexchase.scenario.pursuit.model import PursuitScenario
from hexchase.scenario.reader import read_scenario
from hexchase.solo import lessons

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
    for number, path in enumerate(lessons.lesson_files(), 1):
        scenario = read_scenario(path)
        assert isinstance(scenario, PursuitScenario) and scenario.lesson
        found.append(Chapter(number, path.stem, scenario, scenario.lesson))
    return tuple(found)
