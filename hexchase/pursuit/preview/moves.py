"""Consequences before a player commits: how a move can end, and what could follow it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from hexchase.pursuit.grid import Pose, cell_of
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview.ranges import joined, pounce_ranges
from hexchase.pursuit.preview.routes import move_routes
from hexchase.pursuit.preview.turns import turn_of
from hexchase.pursuit.state import PursuitState


class MovePreview(NamedTuple):
    move: Move
    trail: tuple[Pose, ...]
    stops: dict[Pose, Fraction]
    """Where an obstacle may end it early, and how likely that is."""
    pounce_chance: Fraction
    escape_chance: Fraction
    hunters: tuple[int, ...]
    """For a fugitive: those that could then pounce on it with a plain move."""
    tricksters: tuple[int, ...]
    """Those that could do so only with a tactic."""


def move_previews(state: PursuitState) -> list[MovePreview]:
    """One for each move that can be played now."""
    return [*each_move_preview(state)]


def each_move_preview(state: PursuitState) -> Iterator[MovePreview]:
    who = state.queue[0] if state.queue else 0
    openings = {
        each: turn_of(state, each) for each in state.setup.pursuers if who in state.setup.fugitives
    }
    threats = {each: joined(pounce_ranges(turn, who)) for each, turn in openings.items() if turn}
    for route in move_routes(state):
        cells = set(map(cell_of, (*route.stops, *[route.end] * bool(route.chance))))
        hunters = tuple(each for each, threat in threats.items() if cells & threat.plain)
        others = (e for e, threat in threats.items() if e not in hunters and cells & threat.cells)
        assert route.move is not None
        yield MovePreview(
            route.move,
            route.trail,
            route.stops,
            route.pounce_chance,
            route.escape_chance,
            hunters,
            tuple(others),
        )
