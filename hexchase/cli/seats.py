"""The options that say who plays."""

from argparse import Namespace

from hexchase.cli.errors import CommandError
from hexchase.core.actions import IllegalActionError
from hexchase.game.game import Game
from hexchase.game.session import Session


def fill_seats(game: Game, options: Namespace) -> None:
    """Follow `--seat` and `--game-master`."""
    game.has_master |= options.game_master
    for name, player in options.seat:
        try:
            Session(game).set_player(game.seat_named(name), player)
        except IllegalActionError as error:
            raise CommandError(f"--seat {name}: {error}") from None
