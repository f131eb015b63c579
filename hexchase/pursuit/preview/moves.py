"""Consequences before a player commits: how a move can end, and what could follow it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from hexchase.core.preview import forecast
from hexchase.core.settling import chance_tree
from hexchase.pursuit.grid import Pose, cell_of
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import DONE, MOVED, Status, put
from hexchase.pursuit.preview import turns
from hexchase.pursuit.preview.ranges import HexRange, danger_to, joined, pounce_ranges, threat_of
from hexchase.pursuit.preview.routes import move_routes
from hexchase.pursuit.preview.threats import Danger
from hexchase.pursuit.preview.turns import tactic_plays, turn_of
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.reaction import Reacting
from hexchase.pursuit.tactics.tactic import Tactic

NEVER = Fraction(0)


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

    @property
    def end(self) -> Pose:
        return self.trail[-1]

    @property
    def stop_chance(self) -> Fraction:
        return total(self.stops.values())

    @property
    def peril(self) -> Danger:
        return (
            Danger.PLAIN if self.hunters else Danger.BY_TACTIC if self.tricksters else Danger.NONE
        )


class Aftermath(NamedTuple):
    tactics: tuple[Tactic, ...]
    """Those that could be played after the move, for some fall of the dice on the way."""
    pressing: bool
    """One of them could save the fugitive, or harm one, so the turn should not end unasked."""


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


def threat_after(state: PursuitState, move: Move) -> HexRange:
    """Where the pursuer whose turn it is could pounce in its next one, after this whole move."""
    who, moved = state.queue[0], state.copy()
    moved.poses, moved.stage = put(state.poses, who, move.end(state.pose(who))), MOVED
    return threat_of(moved, who)


def catch_chance(state: PursuitState, move: Move) -> Fraction:
    """The chance that a pursuer's move catches its Target, which reacts as well as it can."""
    return next(route for route in move_routes(state) if route.move == move).catch_chance


def getaway_chance(state: PursuitState, move: Move, hunter: int) -> Fraction:
    """The chance of a fugitive's best Reaction, if it is pounced on where this move ends."""
    who, pounced = state.queue[0], state.copy()
    end = move.end(state.pose(who))
    pounced.poses = put(put(state.poses, who, end), hunter, end)
    pounced.queue, pounced.stage, pounced.shaping = (hunter,), DONE, None
    pounced.interrupts = (Reacting(who, hunter),)
    pounced.to_act = state.animal(who).side
    return 1 - turns.catch_chance(pounced, who)


def aftermath(state: PursuitState, move: Move) -> Aftermath:
    return Aftermath(tactics_after(state, move), any(map(_is_pressing, _pauses(state, move))))


def tactics_after(state: PursuitState, move: Move) -> tuple[Tactic, ...]:
    plays = (play for after in _pauses(state, move) for play in tactic_plays(after))
    return tuple(dict.fromkeys(play.tactic for play in plays))


def _pauses(state: PursuitState, move: Move) -> list[PursuitState]:
    """The states in which this move can leave its turn waiting for a tactic or for the end."""
    moved = state.advance(move)
    ends = chance_tree(moved) if moved.check else [moved]
    return [after for after in ends if after.stage is MOVED and not after.interrupts]


def _is_pressing(state: PursuitState) -> bool:
    who, plays = state.queue[0], tactic_plays(state)
    if who not in state.setup.fugitives:
        return not all(play.tactic.steers for play in plays)
    return is_exposed(state, who) or any(
        after.status[who] is Status.ESCAPED
        for play in plays
        for _, after, _ in forecast(state, play, rolls=2)
    )


def is_exposed(state: PursuitState, fugitive: int) -> bool:
    pose = state.poses[fugitive]
    return pose is not None and cell_of(pose) in danger_to(state, fugitive).cells


def total(chances: Iterable[Fraction]) -> Fraction:
    return sum(chances, NEVER)
