"""The commands that open a window, or else use the terminal."""

from argparse import Namespace
from pathlib import Path

from hexchase.cli.errors import CommandError, complain
from hexchase.cli.window import in_window
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.game import Game
from hexchase.game.players import HUMAN, Player
from hexchase.game.saved_games import (
    latest_unfinished,
    locate_save,
    make_room,
    newest_first,
    save_name,
)
from hexchase.scenario.catalogue import DEFAULT
from hexchase.scenario.folders import user_folder
from hexchase.terminal.play import play as play_in_terminal
from hexchase.terminal.replay import Replay
from hexchase.ui import places


def play(options: Namespace) -> None:
    opponent = options.pursuers or ("normal" if options.fugitives == HUMAN else HUMAN)
    players = {FUGITIVES: Player(options.fugitives), PURSUERS: Player(opponent)}
    scenario = DEFAULT if options.scenario is None else options.scenario
    game = Game(scenario, options.seed, players, options.manual_dice)
    if options.save and (notice := make_room(options.save)):
        complain(notice)
    _play(game, options.save, options.text)


def menu(_options: Namespace) -> None:
    if in_window():
        return
    print('"hexchase list" has more scenarios, and "hexchase play --help" says how to set one up.')
    if waiting := latest_unfinished():
        print(f'Your game of {waiting.title} is kept: "hexchase resume" goes back to it.')
    play_in_terminal(Game(DEFAULT, players={PURSUERS: Player("normal")}))


def resume(options: Namespace) -> None:
    path = locate_save(options.file) if options.file else _last_autosave()
    _play(Game.open(path), path, options.text)


def replay(options: Namespace) -> None:
    game = Game.open(locate_save(options.file))
    if options.text or not in_window(places.Review(game)):
        Replay(game).run()


def _play(game: Game, path: Path | None, text: bool) -> None:
    if text or not in_window(places.Play(game, path)):
        play_in_terminal(game, path)


def _last_autosave() -> Path:
    last = next(newest_first(user_folder("autosaves")), None)
    if last is None:
        raise CommandError('There is no autosave to resume. "hexchase play" starts a game.')
    if (last.error or last.result) and (other := latest_unfinished()):
        complain(f'An earlier game is unfinished: hexchase resume "{save_name(other.path)}"')
    return last.path
