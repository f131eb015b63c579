"""What a player can type besides an action."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hexchase.game.saved_games import make_room, named_save
from hexchase.scenario.folders import explain
from hexchase.terminal import choices, hexmoves, reports, shorthand
from hexchase.terminal.console import Command, Refusal, draw, say, say_all, show_commands
from hexchase.terminal.narrator import show_diagram
from hexchase.terminal.sitting import Sitting

_Run = Callable[[Sitting, str], None]

_MOVES = (
    "A move is its letters: F is a step ahead, and L or R a turn of one hexside, as in FFLF. "
    "Each costs a point of allowance. F3 is short for FFF."
)


def commands_for(sitting: Sitting) -> list[Command]:
    rows = _ON_HEXES + _ANYWHERE if sitting.game.state.system == "pursuit" else _ANYWHERE
    return [Command(usage, summary, partial(run, sitting)) for usage, summary, run in rows]


def _go(sitting: Sitting, place: str) -> None:
    sitting.play(hexmoves.move_to(sitting.game.state, place))


def _moves(sitting: Sitting, place: str) -> None:
    draw(hexmoves.details(sitting.game.state, place))


def _odds(sitting: Sitting, action: str) -> None:
    say_all(choices.results(sitting.narrator.known, shorthand.expand(action)))


def _tactics(sitting: Sitting, _rest: str) -> None:
    for line in choices.tactics(sitting.narrator.known):
        say(line, hanging=4)


def _hint(sitting: Sitting, _rest: str) -> None:
    say(reports.hint(sitting.game.state))


def _undo(sitting: Sitting, _rest: str) -> None:
    sitting.game.undo(sitting.practice)
    sitting.narrator.rewind()
    sitting.keep()
    say("Taken back.")


def _practice(sitting: Sitting, setting: str) -> None:
    sitting.practice = _is_on(setting) if setting else not sitting.practice
    reach = "goes back over rolls, and the dice come the same" if sitting.practice else ""
    say(f"Undo now {reach or 'stops at the last roll'}.")


def _actions(sitting: Sitting, _rest: str) -> None:
    sitting.narrator.question()


def _board(sitting: Sitting, setting: str) -> None:
    if any(map(str.isdigit, setting)):
        show_diagram(sitting.game.state, sitting.game.viewer, setting)
        return
    if setting:
        sitting.narrator.draws_board = _is_on(setting)
    sitting.narrator.position(always=True)


def _is_on(setting: str) -> bool:
    if setting.lower() not in ("on", "off"):
        raise Refusal("say on or off")
    return setting.lower() == "on"


def _describe(sitting: Sitting, _rest: str) -> None:
    say_all(sitting.game.state.describe(sitting.game.viewer))


def _log(sitting: Sitting, file: str) -> None:
    reports.log(sitting.game, file)


def _set(sitting: Sitting, ruling: str) -> None:
    if ruling:
        sitting.play(f"set {ruling}")
    else:
        say_all(choices.adjustables(sitting.narrator.known))


def _give_up(sitting: Sitting, rest: str) -> None:
    """The rules take "give up" by themselves, but not while dice are awaited."""
    if rest.lower() != "up":
        raise Refusal('type "give up" to concede')
    sitting.play(f"give up {sitting.game.viewer or ''}")


def _save(sitting: Sitting, name: str) -> None:
    path = reports.typed_path(name)
    if path == Path(path.stem):
        path = named_save(path.stem or sitting.game.scenario.name)
    if os.path.realpath(path) == os.path.realpath(sitting.autosave.path):
        sitting.keep()
    else:
        say_all(filter(None, [make_room(path)]))
        try:
            sitting.game.save(path)
        except OSError as error:
            raise Refusal(f"cannot save to {path}: {explain(error)}") from None
    say(f"Saved as {path}")


def _review(sitting: Sitting, _rest: str) -> None:
    _require_end(sitting)
    reports.review(sitting.game)


def _rematch(sitting: Sitting, _rest: str) -> None:
    _require_end(sitting)
    sitting.seat(sitting.game.rematch())
    sitting.welcome()


def _require_end(sitting: Sitting) -> None:
    if not sitting.game.state.outcome:
        raise Refusal("that is for when the game is over")


def _help(sitting: Sitting, _rest: str) -> None:
    say("Type one of the listed actions, or a command:")
    show_commands(commands_for(sitting))
    if sitting.game.state.system == "pursuit":
        say(_MOVES, hanging=0)


def _quit(sitting: Sitting, _rest: str) -> None:
    sitting.leaving = True


_ON_HEXES: list[tuple[str, str, _Run]] = [
    ("go HEX [FACING]", "move to a hex, such as: go D4 NE", _go),
    ("moves [HEX]", "where each move ends, and its risks", _moves),
]
_ANYWHERE: list[tuple[str, str, _Run]] = [
    ("odds ACTION", "what it would do, with the exact odds", _odds),
    ("tactics", "their rules, and why any cannot be played", _tactics),
    ("hint", "what the AI would do, and why", _hint),
    ("undo", "take back your last action, as far as the last roll", _undo),
    ("practice [on|off]", "let undo go back over rolls", _practice),
    ("actions", "list the legal actions again", _actions),
    ("board [on|off|HEX]", "draw it again; off puts sentences in its place", _board),
    ("describe", "the position in sentences", _describe),
    ("log [FILE]", "show the whole log, or write it to a file", _log),
    ("set [NAME VALUE]", "change a value as the game master, or list them", _set),
    ("give up", "concede the game", _give_up),
    ("save [NAME|FILE]", "keep a copy of the game as it is now", _save),
    ("review", "after the game: the odds, the mistakes and the bad luck", _review),
    ("rematch", "after the game: play again", _rematch),
    ("help", "this list", _help),
    ("quit", "save and leave", _quit),
]
