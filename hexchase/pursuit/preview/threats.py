"""The one catch that is no pounce: where a Brute's next Hurl could take a fugitive's last HP."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from hexchase.core.settling import chance_tree
from hexchase.pursuit.grid import Cell, Pose, cell_of, in_front_arc, neighbours
from hexchase.pursuit.interrupts import interrupt
from hexchase.pursuit.position import MOVED, OPENING, Status, put
from hexchase.pursuit.preview.moves import NEVER, MovePreview, total
from hexchase.pursuit.preview.ranges import landings, tactic_plays, turn_of
from hexchase.pursuit.rules import proceed
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.tactics.hurl import Hurl, HurlCheck


class HurlThreat(NamedTuple):
    cells: frozenset[Cell] = frozenset()
    chance: Fraction = NEVER
    """That one throw catches the fugitive."""

    def reaches(self, option: MovePreview) -> bool:
        """The end of a move, or a hex where an obstacle may stop it."""
        return not self.cells.isdisjoint(map(cell_of, (option.end, *option.stops)))


def hurl_threat(state: PursuitState, brute: int, fugitive: int) -> HurlThreat:
    opening = turn_of(state, brute)
    if opening is None or not _can_hurl(opening, brute, opening.uses[brute]):
        return HurlThreat()
    chance = _catch_chance(opening, brute, fugitive)
    if not chance:
        return HurlThreat()
    board, prey = state.setup.board, state.animal(fugitive)
    cells = {cell for pose in set(_stands(opening, brute)) for cell in _arc(pose)}
    ground = (cell for cell in cells - board.refuges if cell in board.terrain)
    return HurlThreat(frozenset(c for c in ground if prey.may_enter(board.terrain[c])), chance)


def _can_hurl(state: PursuitState, who: int, uses: int) -> bool:
    usable = state.abilities[who].usable[OPENING, uses > 0, state.conditions[who], False]
    return TACTICS[Hurl.name] in usable


def _catch_chance(opening: PursuitState, brute: int, fugitive: int) -> Fraction:
    thrown = opening.copy()
    interrupt(thrown, HurlCheck(brute, fugitive))
    proceed(thrown)
    return total(
        p for end, p in chance_tree(thrown).items() if end.status[fugitive] is Status.CAUGHT
    )


def _stands(opening: PursuitState, who: int) -> Iterator[Pose]:
    """Where it could throw from: as it stands, after a move, or after a free step beyond that."""
    yield opening.pose(who)
    for pose in {end for move in opening.moves(who, None) for end in landings(opening, move)}:
        yield pose
        moved = opening.copy()
        moved.poses, moved.stage = put(opening.poses, who, pose), MOVED
        moved.targets = put(opening.targets, who, None)  # its Target will have moved out of the way
        for after in (moved.advance(play) for play in tactic_plays(moved) if play.tactic.steers):
            if _can_hurl(opening, who, after.uses[who]):
                yield after.pose(who)


def _arc(pose: Pose) -> Iterator[Cell]:
    near = {cell_of(pose)}
    for _ in range(Hurl.within):
        near |= {other for cell in near for other in neighbours(cell)}
    return (cell for cell in near if in_front_arc(pose, cell))
