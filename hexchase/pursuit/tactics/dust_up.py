"""Dust-Up."""

from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict
from hexchase.pursuit.grid import CELL_BITS
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import Tactic, Timing


class DustUp(Tactic):
    """Each pursuer that has a plain move ending on this hex is dusted: it can play no tactic that
    costs a use in its next turn.
    """

    name = "dust-up"
    title = "Dust-Up"
    timing = Timing.EITHER

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return (
            None if self._in_the_dust(chase, who) else "no pursuer could end its move on this hex"
        )

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        afflict(chase, who, self._in_the_dust(chase, who), Condition.DUSTED)

    def _in_the_dust(self, chase: WorkingPosition, who: int) -> list[int]:
        here = chase.pose(who) & CELL_BITS
        pursuers = []
        for pursuer in chase.setup.pursuers:
            reach = chase.abilities[pursuer].reach(chase.conditions[pursuer])
            if reach.lands_on(chase.pose(pursuer), here):
                pursuers.append(pursuer)
        return pursuers
