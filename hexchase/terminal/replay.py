"""Stepping through a saved game."""

from hexchase.core.actions import IllegalActionError
from hexchase.game.client import Client, local_client
from hexchase.terminal import reports
from hexchase.terminal.console import (
    Command,
    Refusal,
    ask,
    refuse,
    run_command,
    say,
    say_all,
    screen_size,
    show_commands,
)
from hexchase.terminal.play import play
from hexchase.terminal.review import show_review
from hexchase.terminal.systems import system_text

_LINES_BELOW = 4


class Replay:
    """It never writes to the save. The end of input tells the rest of the game."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._game = game = client.view
        self._states = game.states
        self._at = 0
        self._leaving = False
        self._commands = [
            Command("next [N]", "go forward (Enter does too)", self._next),
            Command("back [N]", "go back", self._back),
            Command("go N", "go to just after step N; 0 is the start", self._go),
            Command("last", "go to the end", lambda _: self._show(len(game.steps))),
            Command("describe", "this position in sentences", self._describe),
            Command("hint", "what the AI would do here, and why", self._hint),
            Command("review", "the odds, the mistakes and the bad luck", self._review),
            Command("log [FILE]", "show the whole log, or write it to a file", self._log),
            Command("play", "play on from here, as a new game", self._play_on),
            Command("help", "this list", lambda _: show_commands(self._commands)),
            Command("quit", "leave", self._quit),
        ]

    def run(self) -> None:
        game = self._game
        say(f'{game.title}. Press Enter for each step, or type "help".')
        if game.earlier:
            say("Today's rules replay the first steps differently, so only their log is shown.")
            events = (event for record in game.earlier for event in record.events)
            say_all(event.text for event in events)
        self._show(0)
        while not self._leaving and (line := ask()) is not None:
            try:
                if not run_command(line or "next", self._commands):
                    raise Refusal('that is no command here; "help" lists them')
            except (IllegalActionError, Refusal) as error:
                refuse(error)
        if not self._leaving and self._at < len(game.steps):
            self._show(len(game.steps))

    def _show(self, target: int) -> None:
        game = self._game
        target = min(max(target, 0), len(game.steps))
        for step in game.steps[self._at : target]:
            say_all(event.text for event in step.events)
        self._at = target
        say()
        state, size = self._states[target], screen_size()
        system_text(state).draw(state, size.lines - _LINES_BELOW if size else None)
        say(f"Step {target} of {len(game.steps)}. {self._states[target].prompt()}")
        if target == len(game.steps):
            say_all(list(reports.ending(game)) or ["The game goes no further yet."])

    def _next(self, count: str) -> None:
        self._show(self._at + _number(count or "1"))

    def _back(self, count: str) -> None:
        self._show(self._at - _number(count or "1"))

    def _go(self, step: str) -> None:
        self._show(_number(step))

    def _describe(self, _rest: str) -> None:
        say_all(self._states[self._at].describe())

    def _hint(self, _rest: str) -> None:
        say(reports.hint(self._states[self._at]))

    def _review(self, _rest: str) -> None:
        show_review(self._client.consult("review"))

    def _log(self, file: str) -> None:
        reports.log(self._game, file)

    def _play_on(self, _rest: str) -> None:
        if self._states[self._at].outcome:
            raise Refusal("the game is over here; go back first")
        game = self._client.copy(self._at)
        self._leaving = True
        play(local_client(game))

    def _quit(self, _rest: str) -> None:
        self._leaving = True


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise Refusal("give a number of steps")
    return int(text)
