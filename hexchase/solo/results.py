"""Entering a finished game in the record."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hexchase.ai.processes import Progress, unwatched
from hexchase.ai.review import weigh
from hexchase.ai.verdict import points_thrown_away
from hexchase.core.actions import GiveUp
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.core.text import counted
from hexchase.game.players import GUEST
from hexchase.game.view import SeatView
from hexchase.solo.medals import MEDALS, board_key, medals
from hexchase.solo.next_game import NextGame, next_game
from hexchase.solo.record import Result, changing_record


class Entered(NamedTuple):
    result: Result
    medal: str | None
    """If it is a new one for that board and side."""
    text: str
    next: NextGame | None
    is_to_weigh: bool
    """Whether its points thrown away would say anything about the player."""


def aid(game: SeatView) -> str | None:
    """What keeps this game from earning a medal."""
    if game.has_master or any(
        s.by is None and not isinstance(s.action, GiveUp) for s in game.records
    ):
        return "rulings"
    if game.manual_dice:
        return "real dice"
    return "hints, practice or a change of players" if game.assisted else None


def result_of(game: SeatView) -> Result | None:
    """None unless it is over, and was between people on one side and one level on the other."""
    sides = {side: {p.who for s, p in game.seats.items() if s.side is side} for side in Side}
    outcome = game.state.outcome
    for side in Side:
        level, *others = sides[side.other]
        if outcome and sides[side] == {"human"} and not others and level not in ("human", GUEST):
            return Result(
                day=date.today(),
                board=board_key(game.scenario),
                title=game.scenario.name,
                seed=game.seed or 0,
                side=side,
                level=level,
                won=outcome.winner is side,
                unaided=aid(game) is None,
            )
    return None


def enter(game: SeatView) -> Entered | None:
    """Only the first ending of a game counts, however often it is undone. Raises StoreError."""
    if not (result := result_of(game)):
        return None
    with changing_record() as record:
        before = medals(record).get(result.board, {}).get(result.side)
        is_new = not any(_is_same_game(result, other) for other in record.results)
        record.results += [result] * is_new
    after, medal = medals(record).get(result.board, {}).get(result.side), None
    if not is_new:
        text = "This game is in your record with its first result."
    elif after and after != before:
        medal = MEDALS[after]
        text = f"A {medal} medal, for beating {after} as the {result.side}!"
    elif result.won and (help_ := aid(game)):
        text = f"A game with {help_} earns no medal."
    elif before:
        text = f"Your medal as the {result.side} here is {MEDALS[before]}."
    else:
        text = "Beat easy, normal or hard here for a medal."
    onward = None if game.match_game else next_game(record, game, result)
    is_played_out = game.state.outcome is not None and game.state.outcome.kind != "gave up"
    return Entered(result, medal, text, onward, is_new and result.unaided and is_played_out)


def thrown_away_text(points: float) -> str:
    return f"Your choices threw away {counted(round(points), 'point')} of win chance."


def weigh_game(
    result: Result,
    start: State,
    steps: Sequence[str],
    nodes: int | None = None,
    progress: Progress = unwatched,
) -> float | None:
    """Work out and record the points thrown away, if the rule set has a chance to go by.

    It takes some seconds. Raises StoreError.
    """
    state, verdicts = start, []
    for index, step in enumerate(steps):
        if state.to_act is result.side and len(state.legal_actions()) > 1:
            progress(index / len(steps))
            verdicts.append(weigh(state, step, index, nodes))
            if verdicts[-1].before is None:
                return None
        state = state.apply(step)
    points = points_thrown_away(verdicts, result.side)
    note_thrown_away(result, points)
    return points


def note_thrown_away(result: Result, points: float) -> None:
    """Raises StoreError."""
    with changing_record() as record:
        for each in record.results:
            if _is_same_game(result, each) and each.thrown_away is None:
                each.thrown_away = round(points, 1)


def _is_same_game(one: Result, other: Result) -> bool:
    return (one.board, one.seed, one.side, one.level) == (
        other.board, other.seed, other.side, other.level,
    )  # fmt: skip
