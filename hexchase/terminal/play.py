"""Playing a game a line at a time."""

import re

from hexchase.core.actions import IllegalActionError
from hexchase.game.client import Client
from hexchase.game.envelope import SaveError
from hexchase.scenario.hunt import can_carry_on
from hexchase.terminal import choices, reports
from hexchase.terminal.commands import commands_for
from hexchase.terminal.console import (
    Command,
    Refusal,
    nearest_command,
    refuse,
    run_command,
    say,
    say_all,
)
from hexchase.terminal.game import GameChangedError, RecordedGame, TerminalGame
from hexchase.terminal.systems import system_text


def play(client: Client) -> None:
    run(RecordedGame(client))


def run(game: TerminalGame) -> None:
    """Play until the game ends or the player leaves. However that happens, the game is saved."""
    try:
        while not game.leaving:
            _turn(game)
    finally:
        game.farewell()


def _turn(game: TerminalGame) -> None:
    game.catch_up()
    if game.leaving:
        return
    moment = game.moment
    if game.told.state.outcome:
        _finish(game)
    elif game.client.can_act and game.client.view is game.told:
        game.narrator.prompt()
        _listen(game, moment)
    elif not game.wait():
        _listen(game, moment)


def _finish(game: TerminalGame) -> None:
    game.narrator.position()
    say()
    say_all(reports.ending(game.told))
    game.ended()
    if game.stays_after_the_end:
        onward = "carry on, " if can_carry_on(game.told.state) else ""
        say(f"Type review, mistakes, rematch, {onward}log, undo or quit.")
        _listen(game, game.moment)
    else:
        game.leave()


def _listen(game: TerminalGame, moment: object) -> None:
    """Take lines until the game changes, or who sees it."""
    state = game.told.state
    while not game.leaving and game.moment == moment and game.client.view.state is state:
        try:
            if (line := game.ask()) is None:
                game.leaving = True
            elif line := line or (game.client.can_act and choices.obvious(game.told)) or "":
                _obey(game, line)
        except GameChangedError:
            return
        except (IllegalActionError, Refusal, SaveError) as error:
            refuse(error)


def _obey(game: TerminalGame, line: str) -> None:
    """A legal action comes before a command of the same name."""
    if game.client.view.state.check:
        if line.lower() == "roll":
            game.client.roll()
            return
        if faces := re.fullmatch(r"(?:roll)?([0-9 ,]+)", line.lower()):
            line = f"roll {faces[1].replace(',', ' ')}"
    try:
        game.client.submit(system_text(game.client.view.state).spelt_out(line))
    except IllegalActionError:
        commands = [*commands_for(game), Command("mistakes", "", lambda _: _try_mistakes(game))]
        if run_command(line, commands):
            return
        if meant := nearest_command(line, commands):
            raise Refusal(f'that is no action or command; did you mean "{meant}"?') from None
        raise


def _try_mistakes(game: TerminalGame) -> None:
    from hexchase.solo.puzzles.mistakes import NONE_FOUND, MistakePuzzle, find_mistakes
    from hexchase.terminal.puzzles import PuzzleGame

    view, sides = game.client.view, [seat.side for seat in game.client.seats if seat.side]
    if not view.state.outcome:
        raise Refusal("that is for when the game is over")
    if found := find_mistakes(view.start, [step.action for step in view.steps], sides):
        run(PuzzleGame(MistakePuzzle(view, found)))
        say("Back at the end of the game.")
    else:
        say(NONE_FOUND)
