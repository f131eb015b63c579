"""How many hours each side will still need to reach the goal, once today is over."""

from dataclasses import replace

from hexchase.ai.overland.outlook import DayPlan, this_phase, way_left
from hexchase.ai.overland.routes import SLOWEST
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.overland.checks import FAST_TRACK, chance_of
from hexchase.overland.orders import Orders, Topic
from hexchase.overland.position import Group, Position, Stretch
from hexchase.overland.progress import HARDSHIPS_COST, LEAST_THROUGH_HARDSHIPS
from hexchase.overland.setup import Setup
from hexchase.overland.sums import POINT, total
from hexchase.overland.trail import stretch_dc, trail_of

_HIT_POINT = 0.05
"""What a point of damage costs, in points of progress."""
_MOST_DELAY = 1.5
"""Bad going multiplies the pursuers' time by no more than this: they can aid, or ask around."""
_SAFE_STRIDES = 2
_USUAL_DAY = 12
"""A day's progress, in phases of plain marching, for a side that pushes on."""


class Timetable:
    def __init__(self, setup: Setup, position: Position) -> None:
        self.setup, self._day = setup, position.day
        self._outlooks: dict[tuple[int, ...], DayPlan] = {}

    def hours_to_goal(self, position: Position) -> tuple[float, float]:
        """For the quarries, and for the pursuers."""
        setup, phase = self.setup, this_phase(self.setup, position)

        def hours(group: Group) -> float:
            outlook = self._outlook(position, group)
            way = way_left(setup, group) + self._burden(position, group, phase)
            way += self._peril(position, group, phase[1])
            return (way - outlook.left(position, group, phase)) / outlook.pace

        pursuers = min(map(hours, position.groups_of(PURSUERS)))
        if position.blind:
            return self._quarries_by_guess(), pursuers
        wanted = (g for g in position.groups_of(FUGITIVES) if set(g.members) & set(setup.wanted))
        return (min if setup.race or setup.catch_all else max)(map(hours, wanted)), pursuers

    def _outlook(self, position: Position, group: Group) -> DayPlan:
        if group.members not in self._outlooks:
            self._outlooks[group.members] = DayPlan(self.setup, position, group)
        return self._outlooks[group.members]

    def _peril(self, position: Position, group: Group, coming: float) -> float:
        """A quarry must also stay out of reach of the pursuers' next stride or two."""
        if not self.setup.is_tracked(group.side):
            return 0.0

        def to_go(each: Group) -> float:
            return way_left(self.setup, each) - coming * (position.acting in each.members)

        pursuer = min(position.groups_of(PURSUERS), key=to_go)
        reach = _SAFE_STRIDES * self._outlook(position, pursuer).pace
        return max(0.0, reach - max(0.0, to_go(pursuer) - to_go(group)))

    def _quarries_by_guess(self) -> float:
        """Everyone knows where they set out from, and how long ago."""
        setup = self.setup
        way = (setup.to_goal[setup.quarries.tile] - setup.quarries.progress) / POINT
        speed = min(setup.members[who].speed for who in setup.members_of(FUGITIVES))
        return way / max(SLOWEST, speed / 10) - self._day * _USUAL_DAY

    def _burden(self, position: Position, group: Group, phase: tuple[Orders, float]) -> float:
        """The points that damage, traps and marks on the trail ahead add to a group's way."""
        members, bodies, traps = self.setup.members, position.bodies, self.setup.traps
        pace = self._outlook(position, group).pace
        hurt = sum(bodies[who].damage(members[who]) for who in group.members)
        burden = _HIT_POINT * hurt + group.delay * pace
        if not group.follows or position.blind:
            return burden
        seen = max(chance_of(traps.dc - members[who].bonus("Perception")) for who in group.members)
        burden += len(position.traps) * (1 - seen) * (traps.delay + 0.5) * pace
        for each in trail_of(position, group.follows):
            if (each.tile, each.end) > (group.tile, group.progress):
                start = max(each.start, group.progress if each.tile == group.tile else 0)
                burden += (each.end - start) / POINT * self._delay(position, group, each)
        (orders, made), quarry = phase, position.group
        if quarry.side is FUGITIVES:
            marks = bool(orders.on(Topic.OBSCURE)), orders.has(Topic.HARDSHIPS)
            tactics = tuple(orders.own_tactics())
            laid = Stretch(quarry.tile, 0, 0, position.hour, quarry.members, *marks, tactics)
            burden += made * self._delay(position, group, laid)
        return burden

    def _delay(self, position: Position, pursuer: Group, stretch: Stretch) -> float:
        """The share that the quarries' tactics add to the time over a stretch."""
        if not (stretch.obscured or stretch.hardships or stretch.tactics):
            return 0.0
        survival = max(self.setup.members[who].bonus("Survival") for who in pursuer.members)

        def tracking(over: Stretch) -> float:
            need = total(stretch_dc(self.setup, position, over)) - survival
            return max(chance_of(need) / 2, chance_of(need - FAST_TRACK), 0.025)

        stride = self._outlook(position, pursuer).pace * POINT
        hard = max(stride - HARDSHIPS_COST, min(stride, LEAST_THROUGH_HARDSHIPS))
        slowed = stride / hard if stretch.hardships else 1
        plain = replace(stretch, obscured=False, tactics=())
        return min(tracking(plain) / tracking(stretch) * slowed, _MOST_DELAY) - 1
