"""What the quarries must weigh besides their own progress: the pursuers' reach, and their delay."""

from hexchase.ai.overland.rates import SLOWEST, rates_of
from hexchase.core.sides import PURSUERS
from hexchase.overland.checks import trap_check
from hexchase.overland.orders import Activity, Orders
from hexchase.overland.points import POINT
from hexchase.overland.position import Group, Position, Stretch
from hexchase.overland.setup import PHASES_A_DAY, Setup
from hexchase.overland.trail import marked, trail_of

_SAFE_HUSTLES = 1.5
_MOST_DELAY = 4.0
"""In hours, for one stretch. Pursuers who are stuck for longer find some other way."""


class Pursuit:
    """The nearest pursuers, as a group of quarries sees them."""

    def __init__(self, setup: Setup, position: Position, quarry: Group) -> None:
        self.setup, self.position = setup, position
        trail = trail_of(position, quarry.members[:1])

        def gap(group: Group) -> float:
            ahead = (each for each in trail if (each.tile, each.end) > (group.tile, group.progress))
            return sum(e.end - max(e.start, group.progress * (e.tile == group.tile)) for e in ahead)

        self.pursuers = min(position.groups_of(PURSUERS), key=gap)
        self.gap = gap(self.pursuers) / POINT
        self._plain = Stretch(quarry.tile, 0, 1, position.hour, quarry.members)

    def shortfall(self, pace: Activity, made: float) -> float:
        """The points by which the quarries would be within reach before they next move."""
        pursuers = self.pursuers
        if pursuers.camped:
            return 0.0
        hustle = rates_of(self.setup, self.position, pursuers).hustling[0]
        hours_left = max(0, PHASES_A_DAY - pursuers.worked) * (pace is Activity.CAMP)
        return max(0.0, hustle * (_SAFE_HUSTLES + hours_left / 2) - self.gap - made)

    def delay(self, orders: Orders, made: float) -> float:
        """The hours that a phase's orders should cost the pursuers."""
        if orders.pace is Activity.TRAP:
            traps = self.setup.traps
            seen = max(trap_check(self.setup, who).chance for who in self.pursuers.members)
            return (1 - seen) * (traps.delay + 0.5) / traps.hours
        stretch = marked(self._plain, orders)
        if stretch == self._plain:
            return 0.0
        usual, slowed = self._pace(self._plain), self._pace(stretch)
        # Only a phase that begins on the stretch is slowed, and pursuers may stride over it.
        phases = min(1.0, made / usual) * max(1.0, (made / slowed + 1) / 2)
        return min(phases * (1 - slowed / usual), _MOST_DELAY)

    def _pace(self, over: Stretch) -> float:
        rates = rates_of(self.setup, self.position, self.pursuers, over)
        return max(SLOWEST, (2 * rates.marching[0] + rates.hustling[0]) / 3)
