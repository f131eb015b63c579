"""How the window speaks of the players, of a result and of luck."""

from hexchase.core.sides import Outcome, Side
from hexchase.game.dice import Luck
from hexchase.game.history import History
from hexchase.game.players import Seat
from hexchase.ui.kit.text import capital

_NOTABLE_ROLLS = 0.75
"""Passing this many rolls more or fewer than expected counts as luck."""


def seat_name(game: History, seat: Seat | Side) -> str:
    """A person's name stays as they typed it."""
    seat = Seat(seat) if isinstance(seat, Side) else seat
    return game.label(seat) if game.player(seat).name or seat.actors else capital(game.label(seat))


def headline(game: History, outcome: Outcome) -> str:
    if outcome.winner is None:
        return "A dead heat"
    name = game.players[outcome.winner].name
    if not name:
        return f"The {outcome.winner} win"
    return f"{name} win" if name.casefold() == "you" else f"{name} wins"


def is_defeat(game: History, outcome: Outcome) -> bool:
    """Whether the AI has beaten a person."""
    winner = outcome.winner
    if winner is None:
        return False
    return game.players[winner.other].is_human and not game.players[winner].is_human


def match_score_text(game: History) -> str:
    """The score of a match, in a sentence."""
    score = game.score()
    ahead, behind = sorted(Side, key=lambda side: -score[side])
    points = f"{score[ahead]:g}–{score[behind]:g}"
    name = game.players[ahead].name or seat_name(game, ahead)
    if game.match_game == 1:
        lead = "It is level at" if score[ahead] == score[behind] else f"{name} leads"
        return f"{lead} {points}. Now swap sides for the second game."
    if score[ahead] == score[behind]:
        return f"The match is drawn, {points}."
    return f"{name} takes the match, {points}."


def fortune(luck: Luck) -> str:
    """What the dice were."""
    surplus = luck.passed - luck.expected
    if abs(surplus) < _NOTABLE_ROLLS:
        return "fair"
    return "kind" if surplus > 0 else "unkind"
