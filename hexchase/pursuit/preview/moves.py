"""Consequences before a player commits: how a move can end, and what could follow it."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from hexchase.core.preview import forecast
from hexchase.core.settling import chance_tree
from hexchase.pursuit.grid import Pose, cell_of
from hexchase.pursuit.movement import can_pounce
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.position import DONE, MOVED, Status, put
from hexchase.pursuit.preview.ranges import (
    HexRange,
    danger_to,
    landings,
    tactic_plays,
    threat_of,
    threat_to,
)
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.reaction import Reacting
from hexchase.pursuit.tactics.tactic import Tactic

NEVER = Fraction(0)


class Danger(IntEnum):
    """What a pounce on the end of a move would take, from the least danger to the most."""

    NONE = 0
    BY_TACTIC = 1
    PLAIN = 2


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
    moves = [action for action in state.legal_actions() if isinstance(action, Move)]
    if not moves:
        return
    who, setup = state.queue[0], state.setup
    fleeing, start = who in setup.fugitives, state.pose(who)
    threats = {each: threat_to(state, each, who) for each in setup.pursuers} if fleeing else {}
    for move in moves:
        ends, end = landings(state, move), move.end(start)
        cells = set(map(cell_of, ends))
        hunters = tuple(each for each, threat in threats.items() if cells & threat.plain)
        tricksters = tuple(
            each
            for each, threat in threats.items()
            if each not in hunters and cells & threat.with_tactic
        )
        yield (
            MovePreview(
                move,
                trail_of(start, move.letters),
                {pose: chance for pose, chance in ends.items() if pose != end},
                pounce_chance(state, move, ends),
                ends.get(end, NEVER) if fleeing and cell_of(end) in setup.board.refuges else NEVER,
                hunters,
                tricksters,
            )
        )


def pounce_chance(state: PursuitState, move: Move, ends: dict[Pose, Fraction]) -> Fraction:
    who = state.queue[0]
    target = state.targets[who]
    if target is None or (who, target) in state.misjudged:
        return NEVER
    prey = cell_of(state.pose(target))
    chances = [chance for pose, chance in ends.items() if cell_of(pose) == prey]
    return total(chances) if chances and can_pounce(state, who, move, prey) else NEVER


def threat_after(state: PursuitState, move: Move) -> HexRange:
    """Where the pursuer whose turn it is could pounce in its next one, after this whole move."""
    who, moved = state.queue[0], state.copy()
    moved.poses, moved.stage = put(state.poses, who, move.end(state.pose(who))), MOVED
    return threat_of(moved, who)


def catch_chance(state: PursuitState, move: Move) -> Fraction:
    """The chance that a pursuer's move catches its Target, which reacts as well as it can."""
    prey = state.targets[state.queue[0]]
    assert prey is not None
    ends = chance_tree(state.advance(move))
    return total(chance * (1 - _survival(after, prey)) for after, chance in ends.items())


def getaway_chance(state: PursuitState, move: Move, hunter: int) -> Fraction:
    """The chance of a fugitive's best Reaction, if it is pounced on where this move ends."""
    who, pounced = state.queue[0], state.copy()
    end = move.end(state.pose(who))
    pounced.poses = put(put(state.poses, who, end), hunter, end)
    pounced.queue, pounced.stage, pounced.shaping = (hunter,), DONE, None
    pounced.interrupts = (Reacting(who, hunter),)
    return _survival(pounced, who)


def _survival(state: PursuitState, fugitive: int) -> Fraction:
    if not (state.interrupts and isinstance(state.interrupts[0], Reacting)):
        return Fraction(state.status[fugitive] is not Status.CAUGHT)
    return max(
        total(
            p * _survival(after, fugitive)
            for after, p in chance_tree(state.advance(answer)).items()
        )
        for answer in state.legal_actions()
    )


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
