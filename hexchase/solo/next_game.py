"""What to offer after a game: a stronger opponent, or a board that has no medal yet."""

from typing import NamedTuple

from hexchase.core.sides import Side
from hexchase.game.game import Game
from hexchase.game.history import History
from hexchase.game.players import Player
from hexchase.scenario.model import Scenario
from hexchase.solo.difficulty import measures
from hexchase.solo.medals import LEVELS, medals
from hexchase.solo.record import Record, Result

_HIGHEST = "hard"


class NextGame(NamedTuple):
    label: str
    board: str | Scenario
    """A shipped one's name, or else the one just played."""
    side: Side
    level: str

    @property
    def command(self) -> str | None:
        if not isinstance(self.board, str):
            return None
        return f"hexchase play {self.board} --{self.side.other} {self.level} --text"

    def game(self) -> Game:
        return Game(self.board, players={self.side.other: Player(self.level)})


def next_game(record: Record, game: History, result: Result) -> NextGame | None:
    """The easiest shipped board on which that level is unbeaten, from the same side."""
    side, held = result.side, medals(record)
    rank = LEVELS.index(result.level) if result.level in LEVELS else 0
    rank = min(rank, LEVELS.index(_HIGHEST))
    recent = [each for each in record.results if each.unaided][-3:]
    is_cruising = len(recent) == 3 and all(r.won and r.level == result.level for r in recent)
    if is_cruising and LEVELS[rank] != _HIGHEST:
        names = (name for name, measure in measures().items() if measure.key == result.board)
        level = LEVELS[rank + 1]
        return NextGame(f"Try {level}", next(names, game.scenario), side, level)
    boards = [(n, m) for n, m in measures().items() if m.system == game.scenario.system]
    for level in LEVELS[rank : LEVELS.index(_HIGHEST) + 1]:
        for each in (side, side.other):
            for name, measure in sorted(boards, key=lambda board: -board[1].share(each)):
                best = held.get(measure.key, {}).get(each)
                is_open = best is None or LEVELS.index(best) < LEVELS.index(level)
                if is_open and (measure.key, each) != (result.board, side):
                    return NextGame(f"Next: {measure.title}", name, each, level)
    return None
