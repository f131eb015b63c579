"""The one catch that is no pounce: where a Brute's next Hurl could take a fugitive's last HP."""

from fractions import Fraction
from typing import NamedTuple

from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import Cell, cell_of
from hexchase.pursuit.preview.moves import NEVER, MovePreview
from hexchase.pursuit.preview.ranges import _strikes
from hexchase.pursuit.preview.turns import catch_chance, turn_of
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS


class HurlThreat(NamedTuple):
    cells: frozenset[Cell] = frozenset()
    chance: Fraction = NEVER
    """That one throw catches the fugitive."""

    def reaches(self, option: MovePreview) -> bool:
        """The end of a move, or a hex where an obstacle may stop it."""
        return not self.cells.isdisjoint(map(cell_of, (option.end, *option.stops)))


def hurl_threat(state: PursuitState, brute: int, fugitive: int) -> HurlThreat:
    opening = turn_of(state, brute)
    hurl = TACTICS["hurl"]
    if opening is None or hurl not in opening.abilities[brute].tactics:
        return HurlThreat()
    cells = _strikes(opening, hurl, fugitive)
    return (
        HurlThreat(cells, catch_chance(opening.advance(Play(hurl, "", fugitive)), fugitive))
        if cells
        else HurlThreat()
    )
