"""Who can get where: the hexes that an animal could run to, or catch on, in its next turn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from hexchase.pursuit.grid import Cell, cell_of, cells_within
from hexchase.pursuit.movement import can_pounce
from hexchase.pursuit.objections import tactic_objection
from hexchase.pursuit.position import MOVED, put
from hexchase.pursuit.preview.routes import routes
from hexchase.pursuit.preview.turns import (
    OneTurn,
    catch_chance,
    landings,
    outcomes,
    steered,
    tactic_plays,
    turn_of,
)
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.stances import shut_out
from hexchase.pursuit.tactics.tactic import Aimed, Tactic
from hexchase.pursuit.tactics.targeting import SwitchTarget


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


@lru_cache(maxsize=64)
def range_of(state: PursuitState, who: int) -> HexRange:
    """Where an animal could end its present or next turn."""
    opening = turn_of(state, who)
    ends = [(route.uses, cell_of(route.end)) for route in routes(opening)] if opening else []
    plain = frozenset(cell for uses, cell in ends if not uses)
    return HexRange(plain, frozenset(cell for _, cell in ends) - plain)


def threat_of(state: PursuitState, pursuer: int) -> HexRange:
    """Where a pursuer could catch its Target in its next turn, if that were there."""
    target = state.targets[pursuer]
    return HexRange() if target is None else threat_to(state, pursuer, target)


def danger_to(state: PursuitState, fugitive: int) -> HexRange:
    """Where any pursuer could catch this fugitive in its next turn."""
    return joined(threat_to(state, pursuer, fugitive) for pursuer in state.setup.pursuers)


@lru_cache(maxsize=128)
def threat_to(state: PursuitState, pursuer: int, fugitive: int) -> HexRange:
    """Where one pursuer could catch this fugitive: by a pounce, or by a tactic such as Hurl."""
    opening = turn_of(state, pursuer)
    if opening is None or state.poses[fugitive] is None:
        return HexRange()
    strikes = (
        HexRange(with_tactic=_strikes(opening, tactic, fugitive))
        for tactic in opening.abilities[pursuer].tactics
        if tactic.catches
    )
    return joined([*pounce_ranges(opening, fugitive), *strikes])


def pounce_ranges(opening: OneTurn, fugitive: int) -> Iterator[HexRange]:
    """One for each way in which the pursuer whose turn it is can get ready to move."""
    who = opening.queue[0]
    if (who, fugitive) in opening.misjudged or shut_out(opening, who, fugitive):
        return
    for ready in _ready_to_pounce(opening, fugitive):
        key = ready.abilities[who], ready.poses[who], ready.conditions[who], ready.shaping
        cells = _pounces(_Mover(key, ready, fugitive))
        yield HexRange(cells) if ready is opening else HexRange(with_tactic=cells)


def _ready_to_pounce(opening: OneTurn, fugitive: int) -> Iterator[OneTurn]:
    for ready in steered(opening):
        if ready.targets[ready.queue[0]] == fugitive:
            yield ready
            continue
        for play in tactic_plays(ready):
            if isinstance(play.tactic, SwitchTarget) and play.argument == fugitive:
                yield from steered(ready.advance(play))


@dataclass(frozen=True)
class _Mover:
    """A pursuer about to move. Its pounces depend on `key` alone, so most turns reuse them."""

    key: object
    state: OneTurn = field(compare=False)
    fugitive: int = field(compare=False)


@lru_cache(maxsize=256)
def _pounces(mover: _Mover) -> frozenset[Cell]:
    state, who = mover.state, mover.state.queue[0]
    return frozenset(
        cell
        for move in state.moves(who, state.shaping)
        for cell in map(cell_of, landings(state, move))
        if can_pounce(state, who, move, cell) and _can_stand(state, mover.fugitive, cell)
    )


def _can_stand(state: PursuitState, fugitive: int, cell: Cell) -> bool:
    board = state.setup.board
    return state.animal(fugitive).may_enter(board.terrain.get(cell)) and cell not in board.refuges


def _strikes(opening: OneTurn, tactic: Tactic, fugitive: int) -> frozenset[Cell]:
    """Where a tactic could catch the fugitive, found by standing it on each hex in range."""
    who, board, found = opening.queue[0], opening.setup.board, set[Cell]()
    aimed = isinstance(tactic, Aimed)
    for stand in _stands(opening):
        trial = stand.copy()
        for cell in cells_within(stand.pose(who), min(tactic.within, board.width + board.height)):
            if cell in found or not _can_stand(stand, fugitive, cell):
                continue
            trial.poses = put(stand.poses, fugitive, cell)
            plays = [e for e in tactic.plays(trial, who) if not aimed or e.argument == fugitive]
            if not plays or tactic_objection(trial, who, tactic):
                continue
            # A first try tells whether it can catch at all, which saves rolling for every hex.
            if not (found or any(catch_chance(trial.advance(e), fugitive) for e in plays)):
                return frozenset()
            found.add(cell)
    return frozenset(found)


def _stands(opening: OneTurn) -> Iterator[OneTurn]:
    """Each state of the turn from which a tactic might be played, with its prey out of the way."""
    who, seen = opening.queue[0], set()
    for ready in steered(opening):
        yield ready
        alone = ready.copy()
        alone.targets = put(ready.targets, who, None)
        for move in ready.moves(who, ready.shaping):
            for moved, _ in outcomes(alone, move):
                for stand in steered(moved) if moved.stage is MOVED else ():
                    if (key := (stand.poses[who], stand.uses[who])) not in seen:
                        seen.add(key)
                        hunting = stand.copy()
                        hunting.targets = ready.targets
                        yield hunting
