"""Zig-Zag."""

from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.tactics.affecting import Affecting
from hexchase.pursuit.tactics.tactic import Timing


class ZigZag(Affecting):
    """Each pursuer within PD 3 of any hex that the Target has been in this turn is slowed: its
    allowance is at most 2 in its next turn.
    """

    name = "zig-zag"
    title = "Zig-Zag"
    gist = "Dodge about, so that hunters close by slow down."
    timing = Timing.EITHER
    for_targets = True
    within = 3
    from_trail = True
    inflicts = Condition.SLOWED
    needs = "no pursuer is within 3 hexes of its trail"
