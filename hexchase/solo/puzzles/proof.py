"""What makes a position a puzzle, and the proof that it is one."""

from collections.abc import Sequence
from typing import NamedTuple

from hexchase.core.settling import chance_tree
from hexchase.pursuit.actions import END
from hexchase.pursuit.position import OPENING
from hexchase.pursuit.state import PursuitState
from hexchase.solo.puzzles.instinct import obvious_moves
from hexchase.solo.puzzles.search import Search, Way, ways_to_play

MARGIN = 0.3
"""How much better the answer is than every other way to play the first turn."""


class NoPuzzleError(Exception):
    """The message says why the position is not a puzzle with that answer."""


class RivalError(NoPuzzleError):
    def __init__(self, answer: Way, rival: Way) -> None:
        super().__init__(f"{', '.join(rival.actions)} is too good")
        self.ways = answer, rival


class Proof(NamedTuple):
    chance: float
    answer: Way
    ways: list[Way]
    """Every way to play the first turn."""


def prove(state: PursuitState, solution: Sequence[str], search: Search) -> Proof:
    """Raises NoPuzzleError."""
    if state.stage is not OPENING or state.played or state.to_act is not search.side:
        raise NoPuzzleError("it is not the start of that side's turn")
    ways = [*ways_to_play(state)]
    answer = next((way for way in ways if way.actions == tuple(solution)), None)
    if answer is None:
        raise NoPuzzleError("the answer is not a whole turn that can be played")
    if not is_whole(state, answer):
        raise NoPuzzleError("there is more to decide before the other side replies")
    if is_obvious(state, answer):
        raise NoPuzzleError("the answer is the obvious move")
    chance, essence = search.chance(answer.state), answer.essence
    if chance < MARGIN:
        raise NoPuzzleError("the answer does not work")
    for way in ways:
        as_good = chance if way.essence == essence else chance - MARGIN
        if search.exceeds(way.state, as_good):
            raise RivalError(answer, way)
    return Proof(chance, answer, ways)


def is_obvious(state: PursuitState, way: Way) -> bool:
    return way.actions[1:] in ((), (END,)) and way.actions[0] in obvious_moves(state)


def is_whole(state: PursuitState, way: Way) -> bool:
    """Whether it leaves its side nothing more to decide in this round, however the dice fall."""
    ends = chance_tree(way.state)
    if way.state.to_act is state.to_act:
        return False
    return not any((end.to_act, end.round) == (state.to_act, state.round) for end in ends)
