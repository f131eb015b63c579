"""The commands that open a window, or else use the terminal."""

import os
from argparse import Namespace
from pathlib import Path

from hexchase.cli.errors import CommandError, complain
from hexchase.cli.seats import fill_seats
from hexchase.cli.sources import cast_scenario
from hexchase.cli.window import in_window
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.client import local_client, unsaved_client
from hexchase.game.game import Game
from hexchase.game.players import HUMAN, Player
from hexchase.game.saved_games import (
    is_named_save,
    latest_unfinished,
    locate_save,
    newest_first,
    save_name,
    write_save,
)
from hexchase.scenario.catalogue import DEFAULT
from hexchase.scenario.folders import explain, user_folder
from hexchase.terminal.play import play as play_in_terminal
from hexchase.terminal.replay import Replay
from hexchase.ui import places


def play(options: Namespace) -> None:
    opponent = options.pursuers or ("normal" if options.fugitives == HUMAN else HUMAN)
    players = {FUGITIVES: Player(options.fugitives), PURSUERS: Player(opponent)}
    scenario = cast_scenario(
        DEFAULT if options.scenario is None else options.scenario, options.party
    )
    game = Game(scenario, options.seed, players, options.manual_dice)
    fill_seats(game, options)
    _play(game, options.save and claim(options.save, game), options.text)


def claim(path: Path, game: Game) -> Path | None:
    """Where the game is to be kept: not over an earlier one that cannot be moved aside."""
    try:
        if notice := write_save(path, game.encoded()):
            complain(notice)
    except OSError as error:
        if os.path.lexists(path):
            complain(f"Cannot save to {path}: {explain(error)}. The game is kept as an autosave.")
            return None
    return path


def play_default() -> None:
    """What the menu comes to where there is no window."""
    print('"hexchase list" has more scenarios, and "hexchase play --help" says how to set one up.')
    if waiting := latest_unfinished():
        print(f'Your game of {waiting.title} is kept: "hexchase resume" goes back to it.')
    play_in_terminal(local_client(Game(DEFAULT, players={PURSUERS: Player("normal")})))


def resume(options: Namespace) -> None:
    path = locate_save(options.file) if options.file else _last_autosave()
    _play(Game.open(path), None if is_named_save(path) else path, options.text)


def replay(options: Namespace) -> None:
    client = unsaved_client(Game.open(locate_save(options.file)))
    if options.text or not in_window(places.Review(client)):
        Replay(client).run()


def _play(game: Game, path: Path | None, text: bool) -> None:
    if text or not in_window(places.Play(game, path)):
        play_in_terminal(local_client(game, path))


def _last_autosave() -> Path:
    last = next(newest_first(user_folder("autosaves")), None)
    if last is None:
        raise CommandError('There is no autosave to resume. "hexchase play" starts a game.')
    if (last.error or last.finished) and (other := latest_unfinished()):
        complain(f'An earlier game is unfinished: hexchase resume "{save_name(other.path)}"')
    return last.path
