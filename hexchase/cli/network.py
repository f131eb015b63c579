"""The `host` and `join` commands."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from hexchase.cli.errors import CommandError
from hexchase.cli.games import claim
from hexchase.cli.seats import fill_seats
from hexchase.cli.sources import cast_scenario
from hexchase.cli.window import in_window
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.game import Game
from hexchase.game.players import GUEST
from hexchase.game.saved_games import is_named_save, locate_save
from hexchase.net.errors import NetworkError
from hexchase.net.guest import Guest
from hexchase.net.host import Host, HostOptions
from hexchase.net.invitation import Invitation
from hexchase.scenario.folders import locate
from hexchase.scenario.problems import ScenarioError
from hexchase.terminal.network import HostedGame, guest_game
from hexchase.terminal.play import run
from hexchase.ui import places


def host(options: Namespace) -> None:
    game, path = _game_to_host(options)
    if not (options.pursuers or game.hosting_id):
        options.pursuers = GUEST
    for side, who in (FUGITIVES, options.fugitives), (PURSUERS, options.pursuers):
        game.players[side] = game.players[side]._replace(who=who) if who else game.players[side]
    fill_seats(game, options)
    path = claim(options.save, game) if options.save else path
    chosen = HostOptions(options.listen, options.port, options.address, options.hints)
    try:
        with closing(Host(game, path, chosen)) as client:
            terminal = HostedGame(client)
            if options.text or not in_window(places.NetworkGame(client)):
                run(terminal)
    except NetworkError as error:
        raise CommandError(str(error)) from None


def _game_to_host(options: Namespace) -> tuple[Game, Path | None]:
    """A scenario's name comes before a save's."""
    name = options.file
    try:
        path = locate(name)
    except ScenarioError:
        if not (path := locate_save(Path(name))).exists():
            raise
    if path.suffix.lower() != ".json":
        scenario = cast_scenario(path, options.party)
        return Game(scenario, options.seed, match_game=int(options.match)), None
    if options.party:
        raise CommandError("A party can join a scenario, but not a game that has begun.")
    return Game.open(path), None if is_named_save(path) else path


def join(options: Namespace) -> None:
    try:
        with closing(Guest(Invitation.read(options.invitation))) as guest:
            terminal = guest_game(guest)
            if options.text or not in_window(places.NetworkGame(guest)):
                run(terminal)
    except NetworkError as error:
        raise CommandError(str(error)) from None
