"""Playing a game a line at a time."""

import re
from pathlib import Path

from hexchase.ai.bots import choose
from hexchase.core.actions import IllegalActionError
from hexchase.core.sides import CHANCE
from hexchase.game.envelope import SaveError
from hexchase.game.game import Game
from hexchase.terminal import choices, reports, shorthand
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
from hexchase.terminal.sitting import Sitting


def play(game: Game, path: Path | None = None) -> None:
    """Play until the game ends or the player leaves. However that happens, the game is saved."""
    sitting = Sitting(game, path)
    try:
        sitting.welcome()
        while not sitting.leaving:
            _turn(sitting)
    finally:
        sitting.farewell()


def _turn(sitting: Sitting) -> None:
    game, narrator = sitting.game, sitting.narrator
    state = game.state
    narrator.catch_up()
    if state.outcome:
        _finish(sitting)
    elif game.player and not game.player.is_human:
        sitting.play(choose(state, game.player.who, game.bot_seed, None))
    else:
        narrator.position()
        narrator.question()
        _listen(sitting)


def _finish(sitting: Sitting) -> None:
    sitting.narrator.position()
    say()
    say_all(reports.ending(sitting.game))
    if is_interactive() and any(player.is_human for player in sitting.game.players.values()):
        say("Type review, rematch, log, undo or quit.")
        _listen(sitting)
    else:
        sitting.leaving = True


def _listen(sitting: Sitting) -> None:
    """Take lines until one of them changes the game."""
    game, steps = sitting.game, len(sitting.game.steps)
    while not sitting.leaving and sitting.game is game and len(game.steps) == steps:
        line = ask()
        try:
            if line is None:
                sitting.leaving = True
            elif line := line or choices.obvious(game.state):
                _obey(sitting, line)
        except (IllegalActionError, Refusal, SaveError) as error:
            refuse(error)


def _obey(sitting: Sitting, line: str) -> None:
    """A legal action comes before a command of the same name."""
    if sitting.game.state.to_act == CHANCE:
        if line.lower() == "roll":
            line = sitting.game.next_roll()
        elif faces := re.fullmatch(r"(?:roll)?([0-9 ,]+)", line.lower()):
            line = f"roll {faces[1].replace(',', ' ')}"
    try:
        sitting.play(shorthand.expand(line))
    except IllegalActionError:
        commands = commands_for(sitting)
        if run_command(line, commands):
            return
        if meant := nearest_command(line, commands):
            raise Refusal(f'that is no action or command; did you mean "{meant}"?') from None
        raise
