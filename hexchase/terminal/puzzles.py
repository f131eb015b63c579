"""Puzzles in the terminal, one after another."""

from hexchase.solo.puzzles.attempt import Attempt, Ending, Exercise
from hexchase.terminal.console import Command, Refusal, say, say_all
from hexchase.terminal.game import TerminalGame
from hexchase.terminal.narrator import Narrator


class PuzzleGame(TerminalGame):
    def __init__(self, exercise: Exercise) -> None:
        self._attempt = Attempt(exercise)
        super().__init__(self._attempt.client)

    def _begin(self, attempt: Attempt) -> None:
        self._attempt, self.client, self._welcomed = attempt, attempt.client, None

    def _welcome(self) -> None:
        exercise, draws_board = self._attempt.exercise, self.narrator.draws_board
        self.narrator = Narrator(self.client)
        self.narrator.draws_board = draws_board
        say_all(["", f"{exercise.title} ({exercise.caption})."])
        self.narrator.catch_up()
        say_all([exercise.task, 'Type an action, or "hint", "again", "next" or "help".'])

    def catch_up(self) -> None:
        while not self.leaving:
            super().catch_up()
            found = self._attempt.turns_found
            while self._attempt.advance():
                pass
            super().catch_up()
            if self._attempt.ending is None:
                say_all(["So far, so good. Go on."] * (self._attempt.turns_found > found))
                return
            self._finish(self._attempt.ending)

    def _finish(self, ending: Ending) -> None:
        self.narrator.position()
        say_all(["", f"{'Solved!' if ending.solved else 'Not this time.'} {ending.text}"])
        say_all(filter(None, [self._attempt.note]))
        usual, other = ("next", "again") if ending.solved else ("again", "next")
        acts = {"next": self._next, "again": self._again}
        while True:
            say(f'Enter means "{usual}". Or type "{other}" or "quit".')
            line = self.ask()
            if line is None or (word := line.lower() or usual) in ("quit", "q", "exit"):
                self.leaving = True
                return
            if word in acts:
                acts[word]("")
                return

    def commands(self) -> list[Command]:
        return [
            Command("hint", "a nudge, then a clue, and then the answer", self._hint),
            Command("again", "go back to the start of this puzzle", self._again),
            Command("next", "go on to another", self._next),
            Command("quit", "leave the puzzles", self._quit),
        ]

    def _hint(self, _rest: str) -> None:
        self._attempt.take_hint()
        if not self._attempt.hint:
            raise Refusal("there is nothing to decide now")
        typed = self._attempt.suggestion
        say(self._attempt.hint + (f' Type "{typed}".' if typed else ""))

    def _again(self, _rest: str) -> None:
        self._begin(self._attempt.again())

    def _next(self, rest: str) -> None:
        if following := self._attempt.exercise.following():
            self._begin(Attempt(following))
        else:
            say("That was the last.")
            self._quit(rest)

    def _quit(self, _rest: str) -> None:
        self.leaving = True
