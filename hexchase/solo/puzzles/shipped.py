"""A shipped puzzle, as something to attempt."""

from functools import partial

from hexchase.game.game import Game
from hexchase.solo.puzzles import progress, replies
from hexchase.solo.puzzles.attempt import Decision, Exercise
from hexchase.solo.puzzles.catalogue import Puzzle, set_of
from hexchase.solo.puzzles.text import hints_for, task_text


class ShippedPuzzle(Exercise):
    def __init__(self, puzzle: Puzzle, theme: str | None = None) -> None:
        """With a `theme`, the puzzles that follow have it too."""
        self.puzzle, self._theme = puzzle, theme
        self.side, self.title, self.task = puzzle.side, puzzle.title, task_text(puzzle)
        self.caption = f"{set_of(puzzle)}, computed rating {puzzle.rating}"
        best = tuple(puzzle.solution)
        self.first = Decision(puzzle.chance, best, hints_for(puzzle.position(), best))
        self.judge = partial(replies.judge, puzzle.side, puzzle.why)

    def new_game(self) -> Game:
        game = Game(self.puzzle.scenario())
        for step in self.puzzle.opening:
            game.step(step)
        return game

    def note(self, solved: bool, hints: int) -> str:
        return progress.keep_result(self.puzzle, solved, hints)

    def following(self) -> Exercise | None:
        puzzle = progress.next_puzzle(progress.record_or_blank(), self.puzzle, self._theme)
        return puzzle and ShippedPuzzle(puzzle, self._theme)
