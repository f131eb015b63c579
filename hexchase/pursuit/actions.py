"""The pursuit's actions, other than moves."""

from functools import lru_cache
from typing import TYPE_CHECKING, Self

from hexchase.core.actions import Action, IllegalActionError
from hexchase.pursuit.moves import Move

if TYPE_CHECKING:
    from hexchase.pursuit.tactics.tactic import Tactic

END = Action("end")
PASS = Action("pass")


class Choice(Action):
    """An action that picks an animal or a number."""

    argument: int

    def __new__(cls, text: str, argument: int) -> Self:
        choice = super().__new__(cls, text)
        choice.argument = argument
        return choice


class Play(Action):
    """A tactic with its argument: an animal, a number of hexsides or a number of steps."""

    tactic: "Tactic"
    word: str
    argument: int
    move: Move | None
    """The free steps or turns that it gives."""

    def __new__(cls, tactic: "Tactic", word: str = "", argument: int = 0) -> Self:
        play = super().__new__(cls, f"{tactic.name} {word}" if word else tactic.name)
        play.tactic, play.word, play.argument = tactic, word, argument
        play.move = tactic.move(argument)
        return play


choice_of = lru_cache(maxsize=1024)(Choice)
play_of = lru_cache(maxsize=4096)(Play)


def unknown_step(step: Action) -> IllegalActionError:
    return IllegalActionError(f"{step!r} is not a step that can be taken now")
