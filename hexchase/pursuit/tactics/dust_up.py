"""Dust-Up."""

from hexchase.pursuit.conditions import Condition, allowance_under
from hexchase.pursuit.grid import CELL_BITS
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.setup import Setup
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

    def range_in(self, setup: Setup) -> int:
        fastest = max(setup.animals[pursuer].allowance for pursuer in setup.pursuers)
        return allowance_under(fastest, frozenset({Condition.HEARTENED}))

    def affected(self, chase: WorkingPosition, who: int) -> list[int]:
        poses, conditions, found = chase.poses, chase.conditions, []
        here = chase.pose(who) & CELL_BITS
        for other in chase.abilities[who].opponents:
            there, abilities = poses[other], chase.abilities[other]
            assert there is not None
            moves = abilities.reach(conditions[other]) if conditions[other] else abilities.plain
            if here - (there & CELL_BITS) in moves[there].ends:
                found.append(other)
        return found
