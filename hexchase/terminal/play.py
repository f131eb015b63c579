"""Playing a game a line at a time."""

import re
from functools import partial

from hexchase.ai.bots import PERFECT, choose
from hexchase.core.actions import IllegalActionError
from hexchase.game.client import Client
from hexchase.game.envelope import SaveError
from hexchase.terminal import choices, reports
from hexchase.terminal.commands import commands_for
from hexchase.terminal.console import (
    Refusal,
    ask,
    is_interactive,
    nearest_command,
    refuse,
    run_command,
    say,
    say_all,
)
from hexchase.terminal.game import TerminalGame
from hexchase.terminal.progress import prepare_with_bar
from hexchase.terminal.systems import system_text


def play(client: Client) -> None:
    """Play until the game ends or the player leaves. However that happens, the game is saved."""
    game = TerminalGame(client)
    try:
        game.welcome()
        told = None
        while not game.leaving:
            if (notice := _prepare(client)) and notice != told:
                say(told := notice)
            _turn(game)
    finally:
        game.farewell()


def _prepare(client: Client) -> str | None:
    """The perfect level solves the board before play, and again if a ruling calls for that."""
    view = client.view
    is_playing = any(player.who == PERFECT for player in view.seats.values())
    return prepare_with_bar(view.state) if is_playing and not view.state.outcome else None


def _turn(game: TerminalGame) -> None:
    client, narrator = game.client, game.narrator
    narrator.catch_up()
    say_all(client.take_notices())
    if client.view.state.outcome:
        _finish(game)
    elif client.can_act:
        narrator.prompt()
        _listen(game)
    elif not client.advance(partial(choose, nodes=None)):
        say('The players must wait. Type "view" for the game master’s view.')
        _listen(game)


def _finish(game: TerminalGame) -> None:
    game.narrator.position()
    say()
    say_all(reports.ending(view := game.client.view))
    if is_interactive() and (view.has_master or any(seat.side for seat in game.client.seats)):
        say("Type review, rematch, log, undo or quit.")
        _listen(game)
    else:
        game.leaving = True


def _listen(game: TerminalGame) -> None:
    """Take lines until one of them changes the game, or who sees it."""
    client = game.client
    state, seat = client.view.state, (client.seat, client.can_act)
    while not game.leaving and client.view.state is state and (client.seat, client.can_act) == seat:
        line = ask()
        try:
            if line is None:
                game.leaving = True
            elif line := line or choices.obvious(state):
                _obey(game, line)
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
        commands = commands_for(game)
        if run_command(line, commands):
            return
        if meant := nearest_command(line, commands):
            raise Refusal(f'that is no action or command; did you mean "{meant}"?') from None
        raise
