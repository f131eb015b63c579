"""Who can get where: the hexes that an animal could run to, or pounce on, in its next turn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from hexchase.core.dice import Check
from hexchase.pursuit import rules
from hexchase.pursuit.actions import Play
from hexchase.pursuit.checks import Exceeds
from hexchase.pursuit.effects import shed_conditions
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.pursuit.movement import DIE, can_pounce, reach_now
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.position import DONE, MOVED, OPENING, Memory, put
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Stepping, Timing
from hexchase.pursuit.tactics.targeting import SwitchTarget

CERTAIN = Fraction(1)


class HexRange(NamedTuple):
    """The hexes that an animal can get to: by a plain move, and only by spending a use."""

    plain: frozenset[Cell] = frozenset()
    with_tactic: frozenset[Cell] = frozenset()

    @property
    def cells(self) -> frozenset[Cell]:
        return self.plain | self.with_tactic

    def within(self, cells: frozenset[Cell]) -> "HexRange":
        return HexRange(self.plain & cells, self.with_tactic & cells)


def joined(ranges: Iterable[HexRange]) -> HexRange:
    plain: set[Cell] = set()
    with_tactic: set[Cell] = set()
    for each in ranges:
        plain |= each.plain
        with_tactic |= each.with_tactic
    return HexRange(frozenset(plain), frozenset(with_tactic - plain))


def threat_of(state: PursuitState, pursuer: int) -> HexRange:
    """Where a pursuer could pounce in its next turn, if its Target were there."""
    target = state.targets[pursuer]
    return HexRange() if target is None else threat_to(state, pursuer, target)


def danger_to(state: PursuitState, fugitive: int) -> HexRange:
    """Where any pursuer could pounce on this fugitive in its next turn."""
    return joined(threat_to(state, pursuer, fugitive) for pursuer in state.setup.pursuers)


@lru_cache(maxsize=128)
def threat_to(state: PursuitState, pursuer: int, fugitive: int) -> HexRange:
    """Where one pursuer could pounce on this fugitive. Switch Target counts as a tactic."""
    hunt = opening = turn_of(state, pursuer)
    if hunt and state.targets[pursuer] != fugitive:
        switches = (
            play
            for play in tactic_plays(hunt)
            if isinstance(play.tactic, SwitchTarget) and play.argument == fugitive
        )
        hunt = next(map(hunt.advance, switches), None)
    if hunt is None or (pursuer, fugitive) in hunt.misjudged:
        return HexRange()
    pounces = (
        (ready is opening, _pounces(_Stance.of(ready, pursuer, fugitive)))
        for ready in _openings(hunt, pursuer)
    )
    return joined(
        HexRange(cells) if plain else HexRange(with_tactic=cells) for plain, cells in pounces
    )


def range_of(state: PursuitState, who: int) -> HexRange:
    """Where an animal could end its present or next turn."""
    opening = turn_of(state, who)
    if opening is None:
        return HexRange()
    ranges = []
    for ready in _openings(opening, who):
        poses = {pose for move in ready.moves(who, ready.shaping) for pose in landings(ready, move)}
        cells = frozenset(map(cell_of, poses))
        ranges.append(HexRange(cells) if ready is opening else HexRange(with_tactic=cells))
        ranges.append(HexRange(with_tactic=frozenset(_onward(ready, who, poses))))
    return joined(ranges)


def turn_of(state: PursuitState, who: int) -> PursuitState | None:
    """The position as it would be if this animal were next to move; None if it could not."""
    if state.outcome or not state.queue or state.poses[who] is None:
        return None
    if who == state.queue[0] and state.stage is OPENING and not state.interrupts:
        return state
    imagined = state.copy()
    if who == state.queue[0]:
        shed_conditions(imagined, who)
    if who not in state.queue[1:]:
        imagined.memory = Memory(reacted_last_round=state.memory.reacted)  # a new round by then
    imagined.queue, imagined.interrupts, imagined.shaping = (who,), (), None
    rules.begin_turn(imagined)
    imagined.to_act = state.animal(who).side
    return None if imagined.stage is DONE else imagined


def landings(state: PursuitState, move: Move) -> dict[Pose, Fraction]:
    """Each pose at which the present turn's move can end, in order, with its chance."""
    who = state.queue[0]
    reach, pose = reach_now(state, who), state.pose(who)
    if move not in reach[pose].risky:
        return {move.end(pose): CERTAIN}
    passing = Check("", (DIE,), Exceeds(reach.rules.roll_above)).chance()
    ends, going = {}, CERTAIN
    while going and (done := reach.first_roll(pose, move)):
        pose, move = move_of(move.letters[:done]).end(pose), move_of(move.letters[done:])
        ends[pose], going = going * (1 - passing), going * passing
    return ends | {move.end(pose): going} if going else ends


@dataclass(frozen=True)
class _Stance:
    """A pursuer about to move. Its pounces depend on `key` alone, so most turns reuse them."""

    key: object
    state: PursuitState = field(compare=False)
    fugitive: int = field(compare=False)

    @staticmethod
    def of(state: PursuitState, who: int, fugitive: int) -> "_Stance":
        key = state.abilities[who], state.poses[who], state.conditions[who], state.shaping
        return _Stance((key, state.animal(fugitive).habitat), state, fugitive)


@lru_cache(maxsize=256)
def _pounces(stance: _Stance) -> frozenset[Cell]:
    state, who = stance.state, stance.state.queue[0]
    board, prey = state.setup.board, state.animal(stance.fugitive)
    return frozenset(
        cell
        for move in state.moves(who, state.shaping)
        for cell in map(cell_of, landings(state, move))
        if can_pounce(state, who, move, cell)
        and prey.may_enter(board.terrain[cell])
        and cell not in board.refuges
    )


def tactic_plays(state: PursuitState) -> list[Play]:
    return [action for action in state.legal_actions() if type(action) is Play]


def _openings(state: PursuitState, who: int) -> Iterator[PursuitState]:
    """The state, and each that tactics which steer can make of it before the move."""
    yield state
    for play in tactic_plays(state):
        if play.tactic.steers and play.tactic.timing is not Timing.INSTEAD:
            after = state.advance(play)
            if after.poses[who] is not None:
                yield from _openings(after, who)


def _onward(state: PursuitState, who: int, poses: Iterable[Pose]) -> Iterator[Cell]:
    """Where a free step could take an animal after its move has ended at one of these poses."""
    usable = state.abilities[who].usable[MOVED, state.uses[who] > 0, state.conditions[who], True]
    steps = [
        tactic for tactic in usable if isinstance(tactic, Stepping) and tactic not in state.played
    ]
    havens = state.setup.board.refuges if who in state.setup.fugitives else frozenset()
    moved = state.copy()
    for pose in poses:
        moved.poses = put(state.poses, who, pose)
        for tactic in steps:
            if cell_of(pose) not in havens:
                for play in tactic.plays(moved, who):
                    yield cell_of(tactic.move(play.argument).end(pose))
