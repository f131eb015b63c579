"""What a player can type besides an action."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hexchase.core.text import listed
from hexchase.game.game import Game
from hexchase.game.players import MASTER, read_player
from hexchase.game.saved_games import named_save, write_save
from hexchase.game.sequel import keep_own_players, other_systems, sequel_of
from hexchase.game.storage import write_atomically
from hexchase.scenario.folders import explain
from hexchase.scenario.model import Scenario
from hexchase.terminal import choices, reports
from hexchase.terminal.console import (
    Command,
    Refusal,
    clear,
    is_interactive,
    say,
    say_all,
    show_commands,
)
from hexchase.terminal.game import TerminalGame
from hexchase.terminal.review import show_review
from hexchase.terminal.systems import system_text

_Run = Callable[[TerminalGame, str], None]


def commands_for(game: TerminalGame) -> list[Command]:
    """A game's own command takes the place of a usual one with the same word."""
    own = system_text(game.client.view.state).commands(game.client) + game.commands()
    usual = (Command(usage, summary, partial(run, game)) for usage, summary, run in _COMMANDS)
    return own + [each for each in usual if all(each.word != other.word for other in own)]


def _odds(game: TerminalGame, action: str) -> None:
    state = game.client.view.state
    text = system_text(state)
    step = state.read(text.spelt_out(action))
    say_all(choices.results(state, step) + text.cautions(state, step))


def _tactics(game: TerminalGame, _rest: str) -> None:
    for line in choices.tactics(game.client.view.state):
        say(line, hanging=4)


def _hint(game: TerminalGame, _rest: str) -> None:
    say(reports.hint(game.client.consult("hint").state))


def _undo(game: TerminalGame, _rest: str) -> None:
    game.client.undo()
    say("Taken back.")


def _practice(game: TerminalGame, setting: str) -> None:
    game.client.practice = _is_on(setting) if setting else not game.client.practice
    reach = "goes back over rolls, and the dice come the same" if game.client.practice else ""
    say(f"Undo now {reach or 'stops at the last roll'}.")


def _actions(game: TerminalGame, _rest: str) -> None:
    game.narrator.question()


def _board(game: TerminalGame, setting: str) -> None:
    if any(map(str.isdigit, setting)):
        game.narrator.position(always=True, place=setting)
        return
    if setting:
        game.narrator.draws_board = _is_on(setting)
    game.narrator.position(always=True)


def _is_on(setting: str) -> bool:
    if setting.lower() not in ("on", "off"):
        raise Refusal("say on or off")
    return setting.lower() == "on"


def _describe(game: TerminalGame, _rest: str) -> None:
    say_all(game.client.view.state.describe())


def _log(game: TerminalGame, file: str) -> None:
    reports.log(game.client.view, file)


def _set(game: TerminalGame, ruling: str) -> None:
    if ruling:
        game.client.submit(f"set {ruling}")
    else:
        _rulings(game, "")


def _rulings(game: TerminalGame, whom: str) -> None:
    for line in choices.rulings(game.client.view.state, whom):
        say(line, hanging=6)


def _give_up(game: TerminalGame, rest: str) -> None:
    """The rules take "give up" by themselves, but not while dice are awaited."""
    if rest.lower() != "up":
        raise Refusal('type "give up" to concede')
    game.client.submit(f"give up {game.client.seat.side or ''}")


def _seat(game: TerminalGame, rest: str) -> None:
    if rest:
        name, _, who = rest.rpartition(" ")
        try:
            player = read_player(who, game.seat_choices)
        except ValueError as error:
            raise Refusal(f"write seat NAME WHO, where {error}") from None
        game.client.set_player(game.client.view.seat_named(name), player)
    view = game.client.view
    say_all(f"  {seat.name}: {player.name or player.who}" for seat, player in view.seats.items())


def _view(game: TerminalGame, _rest: str) -> None:
    client = game.client
    if MASTER not in client.seats:
        raise Refusal("that is for a game master: see --game-master")
    client.shows_players_view = not client.shows_players_view
    if client.shows_players_view and is_interactive():
        clear()
    say(f"This is the {'players’' if client.shows_players_view else 'game master’s'} view.")


def _save(game: TerminalGame, name: str) -> None:
    path, copy = reports.typed_path(name), game.client.copy()
    if path.suffix.lower() != ".json" and not {"/", os.sep} & set(name):
        path = named_save(name.strip("\"'") or copy.scenario.name)
    if game.autosave and os.path.realpath(path) == os.path.realpath(game.autosave.path):
        game.save()
    else:
        try:
            say_all(filter(None, [write_save(path, copy.encoded())]))
        except OSError as error:
            raise Refusal(f"cannot save to {path}: {explain(error)}") from None
    say(f"Saved as {path}")


def _review(game: TerminalGame, _rest: str) -> None:
    if not game.client.view.state.outcome:
        raise Refusal("that is for when the game is over")
    show_review(game.client.consult("review"))


def _rematch(game: TerminalGame, _rest: str) -> None:
    if not game.client.view.state.outcome:
        raise Refusal("that is for when the game is over")
    game.client.rematch()


def _carry_on(game: TerminalGame, rest: str) -> None:
    """Play on in another system, or else write that set-up to a file, to change it first."""
    before = game.client.copy()
    system, _, file = re.sub(r"(?i)^\s*((on|as|an?|the)(\s+|$))*", "", rest).partition(" ")
    system = system.lower().replace("hex", "pursuit")
    if system not in other_systems(before):
        raise Refusal(f"carry on as which? The choices are {listed(other_systems(before))}")
    try:
        scenario = sequel_of(before, system)
    except ValueError as error:
        raise Refusal(str(error)) from None
    if file.strip().lower() not in ("", "pursuit", "chase"):  # as in "hex pursuit"
        _write_set_up(scenario, reports.typed_path(file.strip()))
        return
    if game.client.is_networked:
        raise Refusal("the other players would be left behind; write it to a file, and host that")
    sequel = Game(scenario, None, before.players, before.manual_dice)
    sequel.has_master = before.has_master
    keep_own_players(sequel, before)
    game.play_instead(sequel)


def _write_set_up(scenario: Scenario, path: Path) -> None:
    from hexchase.scenario.drafts import written_data
    from hexchase.scenario.writer import write_document

    path = path if path.suffix.lower() == ".toml" else Path(f"{path}.toml")
    try:
        if os.path.lexists(path):
            raise OSError("another file has that name")
        write_atomically(path, write_document(written_data(scenario)))
    except OSError as error:
        raise Refusal(f"cannot write {path}: {explain(error)}") from None
    say(f'Written. To change it: hexchase edit "{path}"')


def _help(game: TerminalGame, _rest: str) -> None:
    say("Type one of the listed actions, or a command:")
    show_commands(commands_for(game))
    if more := system_text(game.client.view.state).help:
        say(more, hanging=0)


def _quit(game: TerminalGame, _rest: str) -> None:
    game.leaving = True


_COMMANDS: list[tuple[str, str, _Run]] = [
    ("odds ACTION", "what it would do, with the exact odds", _odds),
    ("tactics", "their rules, and why any cannot be played", _tactics),
    ("hint", "what the AI would do, and why", _hint),
    ("undo", "take back your last action, as far as the last roll", _undo),
    ("practice [on|off]", "let undo go back over rolls", _practice),
    ("actions", "list the legal actions again", _actions),
    ("board [on|off|HEX]", "draw it again; off puts sentences in its place", _board),
    ("describe", "the position in sentences", _describe),
    ("log [FILE]", "show the whole log, or write it to a file", _log),
    ("set NAME VALUE", "change a value, as the game master", _set),
    ("seat [NAME WHO]", "list the players, or change a side's or one animal's", _seat),
    ("view", "switch between the game master's view and the players'", _view),
    ("rulings [NAME]", "all that a game master can set, add or remove", _rulings),
    ("give up", "concede the game", _give_up),
    ("save [NAME|FILE]", "keep a copy of the game as it is now", _save),
    ("review", "after the game: the odds, the mistakes and the bad luck", _review),
    ("rematch", "after the game: play again", _rematch),
    (
        "carry on SYSTEM [FILE]",
        "after a catch: go on in another system, or write that set-up",
        _carry_on,
    ),
    ("help", "this list", _help),
    ("quit", "save and leave", _quit),
]
