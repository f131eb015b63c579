"""Who plays each side."""

from typing import NamedTuple

HUMAN = "human"
WHO = (HUMAN, "random", "easy", "normal", "hard")


class Player(NamedTuple):
    """`who` is one of `WHO`. `score` is the points that it brings from a match's first game."""

    who: str = HUMAN
    name: str = ""
    score: float = 0.0

    @property
    def is_human(self) -> bool:
        return self.who == HUMAN
