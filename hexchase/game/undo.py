"""How far back a game may be taken."""

from hexchase.core.actions import IllegalActionError
from hexchase.core.sides import CHANCE, Side
from hexchase.core.state import State
from hexchase.game.history import History

_DISCOVERIES = {
    "end",
    "caught",
    "escaped",
    "progress",
    "tile",
    "trail",
    "trap",
    "encounter",
    "news",
}


def steps_to_keep(game: History, practice: bool, side: Side | None = None) -> int:
    """How many steps are left once the last decision of a person, or of `side`, is taken back.

    Raises IllegalActionError with the reason if it cannot be.
    """
    index = next((i for i in reversed(range(len(game.steps))) if _was_chosen(game, i, side)), None)
    if index is None:
        raise IllegalActionError("there is nothing to take back")
    rolled = any(step.by == CHANCE for step in game.steps[index:])
    if rolled and not (practice or game.manual_dice):
        raise IllegalActionError("the dice have been rolled, and undo stops at the last roll")
    return index


def _was_chosen(game: History, index: int, side: Side | None) -> bool:
    """A forced step would only be played again, and orders go back as a whole."""
    by, before = game.steps[index].by, game.state_after(index)
    if by is None or by == CHANCE:
        return by is None or (game.manual_dice and sees_roll(game, before))
    seat = game.seat_to_act(before)
    assert seat is not None
    is_decision = not (before.is_forced or before.is_midway)
    return is_decision and game.player(seat).is_human and side in (None, by)


def sees_roll(game: History, state: State) -> bool:
    """Whether any person may know what this roll is for, and so could make it."""
    sides = {seat.side for seat, player in game.seats.items() if player.is_human and seat.side}
    return game.has_master or not sides or any(state.seen_by(side).check for side in sides)


def secret_objection(game: History, kept: int, side: Side) -> str | None:
    """Why a side in a chase with secrets may not take back the steps after `kept`."""
    first = game.steps[kept]
    if first.by == CHANCE:
        return None  # A real die that was mistyped.
    if first.by is side.other:
        return "the last decision was the other side's"
    events = (event for step in game.steps[kept:] for event in step.events)
    # A side learns nothing from its own secret doings, unless it meets something.
    learnt = any(
        event.kind in _DISCOVERIES
        if event.secret_to is None
        else event.secret_to is side and event.kind == "encounter"
        for event in events
    )
    if learnt and game.start.seen_by(side) is not game.start:
        return "what has been revealed cannot be undone"
    return None
