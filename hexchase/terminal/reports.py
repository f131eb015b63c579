"""A hint, and looking back at a game: its ending and its log."""

import os
from collections.abc import Iterator
from pathlib import Path

from hexchase.ai.analysis import analyse
from hexchase.ai.verdict import chance_text
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.storage import write_atomically
from hexchase.game.view import SeatView
from hexchase.scenario.folders import explain
from hexchase.terminal.console import Refusal, say, say_all


def hint(state: State) -> str:
    side = state.to_act
    if not (isinstance(side, Side) and state.legal_actions()):
        raise Refusal("there is nothing for you to decide now")
    best = analyse(state)
    advice = f"Hint: {best.action}. {best.reason}"
    if best.chance is None:
        return advice
    about = "" if best.exact else "about "
    return f"{advice} The {side}' chance is {about}{chance_text(side, best.chance)}."


def ending(game: SeatView) -> Iterator[str]:
    if outcome := game.state.outcome:
        verdict = f"The {outcome.winner} win." if outcome.winner else "It is a draw."
        yield f"Game over. {verdict} {outcome.reason}"
        for side, luck in game.luck().items():
            if luck.rolls:
                yield f"Luck: the {side} {luck.text}."
        if game.seed is not None and not game.manual_dice:
            yield f"Seed {game.seed}."
        if game.match_game:
            points = (f"{game.label(side)} {score:g}" for side, score in game.score().items())
            yield f"The match after game {game.match_game}: {', '.join(points)}."


def log(game: SeatView, file: str) -> None:
    """Show the log, or write it to a new file."""
    text = game.log_text()
    if not file:
        say_all(text.splitlines())
        return
    path = typed_path(file)
    try:
        if path.exists():
            raise OSError("there is a file of that name already")
        write_atomically(path, text)
    except OSError as error:
        raise Refusal(f"cannot write {path}: {explain(error)}") from None
    say(f"The log is in {path}")


def typed_path(text: str) -> Path:
    """No shell has seen this text, so its quotes and its ~ are still there."""
    return Path(os.path.expanduser(text.strip("\"'")))  # noqa: PTH111 - Path's own raises on ~nobody
