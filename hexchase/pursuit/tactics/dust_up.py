"""Dust-Up."""

from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.grid import CELL_BITS
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.affecting import Affecting
from hexchase.pursuit.tactics.tactic import Timing


class DustUp(Affecting):
    """Each pursuer that has a plain move ending on this hex is dusted: it can play no tactic that
    costs a use in its next turn.
    """

    name = "dust-up"
    title = "Dust-Up"
    gist = "Kick up dust, so that hunters can play no tricks."
    timing = Timing.EITHER
    inflicts = Condition.DUSTED
    needs = "no pursuer could end its move on this hex"

    def farthest(self, chase: WorkingPosition) -> int:
        return max(map(chase.allowance, chase.setup.pursuers))

    def reaches(self, chase: WorkingPosition, who: int, other: int) -> bool:
        moves = chase.abilities[other].reach(chase.conditions[other])
        return moves.lands_on(chase.pose(other), chase.pose(who) & CELL_BITS)
