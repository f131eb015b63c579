"""A whole phase's orders, chosen for what they bring by the end of the day."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from hexchase.ai.overland.day import Effort, Moment, day_of
from hexchase.ai.overland.hindering import Pursuit
from hexchase.ai.overland.hour import Hour, at_pace
from hexchase.ai.overland.rates import SLOWEST, rates_of
from hexchase.core.text import listed
from hexchase.overland import health
from hexchase.overland.checks import advantage_check, advantage_of
from hexchase.overland.orders import (
    FORCED_MARCH,
    LEAVE,
    MOVING,
    RECOVER,
    REFRESH,
    STAY,
    YES,
    Activity,
    Key,
    Orders,
    Topic,
)
from hexchase.overland.points import POINT
from hexchase.overland.position import Group, MemberState, Position
from hexchase.overland.progress import special_speed
from hexchase.overland.questions import OrderForm
from hexchase.overland.setup import PHASES_A_DAY, WAKING_HOURS, Setup
from hexchase.overland.terrain import TOOLS

_PERIL = 3.0
"""What it costs, in points, to be a point inside the pursuers' reach."""
_SPLIT_GAIN = 1.15
_LEAST_HOURS_SAVED = 0.5


class Level(NamedTuple):
    effort: Effort
    uses_tactics: bool
    """Splitting, tools, healing and the scenario's own."""
    hinders: bool
    """As quarries: obscuring, hardships and traps."""


LEVELS = {
    "easy": Level(Effort(hustles=0, phases=PHASES_A_DAY, rests=False), False, False),
    "normal": Level(Effort(hustles=1, phases=PHASES_A_DAY + 1, rests=False), True, False),
    "hard": Level(Effort(hustles=5, phases=PHASES_A_DAY + 4, rests=True), True, True),
}


class Plan(NamedTuple):
    """`made` is this phase's progress, and `later` the rest of the day's, less what it costs."""

    orders: Orders
    made: float = 0.0
    later: float = 0.0
    delay: float = 0.0
    """The hours that it costs the pursuers."""
    shortfall: float = 0.0
    """How far it leaves the quarries inside the pursuers' reach."""
    why: str = ""
    """For a plan that pays only after today."""


class Planner:
    def __init__(self, setup: Setup, position: Position, level: Level) -> None:
        self.setup, self.position, self.level = setup, position, level
        self.group = group = position.group
        self.hour = Hour(setup, position, group)
        self.form = OrderForm(setup, position, group, Orders())
        self.rates = rates_of(setup, position, group)
        self.day = day_of(self.rates, level.effort)
        self.pace = max(SLOWEST, self.rates.marching[0])
        self.pursuit = Pursuit(setup, position, group) if setup.is_tracked(group.side) else None
        self.bodies = {who: position.bodies[who] for who in group.members}
        self._last: list[Plan] = []

    @cached_property
    def now(self) -> Moment:
        """Near the goal, strength is not saved for hours that will never come."""
        group, hours = self.group, WAKING_HOURS - self.position.hour_of_day + 1
        now = Moment(hours, group.worked, group.hustles, _worst(self.bodies))
        way = (self.setup.to_goal[group.tile] - group.progress) / POINT
        if self.position.blind or self.day.best(now) < way:
            return now
        sooner = (now._replace(hours=fewer) for fewer in range(1, hours + 1))
        return next(each for each in sooner if self.day.best(each) >= way)

    def plans(self, given: Orders) -> list[Plan]:
        """The best for each pace that agrees with the orders given so far, and the best first."""
        if not (self._last and self._last[0].orders.items() >= given.items() > {}.items()):
            far_sighted = [*filter(None, (self._splitting(given), self._crafting(given)))]
            plans = (self._at(start) for start in self._starts(given))
            self._last = far_sighted + sorted(plans, key=self.worth, reverse=True)
        return self._last

    def worth(self, plan: Plan) -> float:
        return plan.made + plan.later + plan.delay * self.pace - _PERIL * plan.shortfall

    def _opening(self, pace: Activity) -> Orders:
        """The first orders of a phase at that pace."""
        if self.group.worked < PHASES_A_DAY:
            return at_pace(pace)
        if pace is Activity.CAMP:
            return Orders({(Topic.DAY, 0): pace})
        return Orders({(Topic.DAY, 0): FORCED_MARCH} | at_pace(pace))

    def _may(self, pace: Activity, given: Orders) -> bool:
        agrees = all(
            given.get(key, choice) == choice for key, choice in self._opening(pace).items()
        )
        return agrees and not self.form.pace_objection(pace)

    def _starts(self, given: Orders) -> list[Orders]:
        paces = self.day.paces(self.now)
        if Activity.MARCH in paces:
            paces += [Activity.GATHER, *[Activity.TRAP] * self.level.hinders]
        elif self.group.worked < PHASES_A_DAY and self.form.awake:
            paces.append(Activity.MARCH)  # A boat or a healer may keep them going.
        starts = [self._opening(pace) for pace in (*paces, Activity.CAMP) if self._may(pace, given)]
        return [Orders(start | given) for start in starts] or [given]

    def _at(self, start: Orders) -> Plan:
        """Sound orders, and then each tactic in turn if it is worth its cost."""
        best = self.weighed(self.hour.sound_orders(start))
        for wishes in self._tactics():
            orders = self.hour.completed(start, Orders(best.orders | wishes))[0]
            if orders != best.orders:
                best = max(best, self.weighed(orders), key=self.worth)
        return best

    def _tactics(self) -> Iterator[dict[Key, str]]:
        members = self.setup.members
        if self.level.uses_tactics:
            yield from ({(Topic.OWN, nth): YES} for nth in range(len(self.setup.tactics)))
            for who in (who for who in self.form.awake if members[who].heals):
                for care in self.form.treatments:
                    yield {
                        (Topic.TASK, who): RECOVER,
                        (Topic.CHORE, who): RECOVER,
                        (Topic.PATIENT, who): care,
                    }
        if self.pursuit and self.level.hinders and self.form.awake:
            yield {(Topic.HARDSHIPS, 0): YES}
            yield {
                (Topic.OBSCURE, 0): max(
                    (members[w] for w in self.form.awake), key=lambda m: m.speed
                ).name
            }

    def weighed(self, orders: Orders) -> Plan:
        pace, day, now = orders.pace, self.day, self.now
        made = self.hour.by_asking() if pace is Activity.GATHER else self.hour.expected(orders)
        if pace is Activity.CAMP:
            later = day.in_camp(now.body)
        else:
            hurt = sum(self.setup.tactics[nth].nonlethal for nth in orders.own_tactics())
            later = day.after(now._replace(body=_worst(self._tended(orders))), pace, hurt)
        if not self.pursuit:
            return Plan(orders, made, later)
        delay = self.pursuit.delay(orders, made) if pace in (*MOVING, Activity.TRAP) else 0.0
        return Plan(orders, made, later, delay, self.pursuit.shortfall(pace, made))

    def _tended(self, orders: Orders) -> dict[int, MemberState]:
        members, bodies = self.setup.members, dict(self.bodies)
        for healer in orders.doing(RECOVER):
            who = health.patient_of(self.setup, self.position, orders, healer)
            if orders.on(Topic.PATIENT, healer).startswith(REFRESH):
                bodies[who] = health.refreshed(bodies[who])
            else:
                bodies[who] = health.healed(
                    members[who], bodies[who], int(members[healer].heals.mean)
                )
        return bodies

    def _rate(self, **changes: Any) -> float:
        group = replace(self.group, **changes)
        down = not all(self.bodies[who].hit_points for who in group.members)
        return 0.0 if down else rates_of(self.setup, self.position, group).marching[0]

    def _has_time_for(self, pace: Activity, given: Orders) -> bool:
        fresh = self.group.worked < PHASES_A_DAY
        return self.level.uses_tactics and fresh and self._may(pace, given)

    def _crafting(self, given: Orders) -> Plan | None:
        setup, group = self.setup, self.group
        if not self._has_time_for(Activity.CRAFT, given):
            return None
        tools = advantage_of(setup, group, TOOLS)
        skill = sum(advantage_check(setup, self.position, w, tools).chance for w in self.form.awake)
        if not skill:
            return None
        hours = max((len(group.members) - group.tools) / skill, len(self.form.awake) / skill)
        # Hustles and forced marches get a group across sooner, and leave tools less to do.
        usual = max(self.pace, self.day.best(self.now) / (PHASES_A_DAY + 1))
        gain = self._rate(tools=len(group.members)) - self.rates.marching[0]
        way = (setup.tiles[group.tile].length - group.progress) / POINT
        saved = way / usual - way / (usual + gain)
        unsafe = self.pursuit and self.pursuit.shortfall(Activity.CRAFT, -hours * usual)
        if saved - hours < _LEAST_HOURS_SAVED or unsafe:
            return None
        why = f"Tools take about {hours:.1f} hours to make, and save {saved:.1f} on this tile."
        return Plan(self.hour.completed(given, at_pace(Activity.CRAFT))[0], why=why)

    def _splitting(self, given: Orders) -> Plan | None:
        if not self._has_time_for(Activity.SPLIT, given):
            return None
        rates = {
            part: self._rate(members=part, tools=0)
            for part in _vanguards(self.setup, self.position, self.group)
        }
        best, together = max(rates, key=rates.__getitem__, default=None), self._rate()
        if best is None or rates[best] <= together * _SPLIT_GAIN:
            return None
        wishes = at_pace(Activity.SPLIT)
        wishes |= {(Topic.PARTING, who): STAY if who in best else LEAVE for who in self.bodies}
        names = listed(self.setup.members[who].name for who in best)
        why = f"{names} would make {rates[best]:.1f} an hour alone, against {together:.1f} now."
        return Plan(self.hour.completed(given, wishes)[0], why=why)


def _vanguards(setup: Setup, position: Position, group: Group) -> list[tuple[int, ...]]:
    """The parts of a group that are left when its slowest drop out, and that could still win."""
    speeds = {
        who: max(setup.members[who].speed, special_speed(setup, group.tile, who))
        * bool(position.bodies[who].hit_points)
        for who in group.members
    }
    needed = setup.wanted if setup.is_tracked(group.side) and not setup.catch_all else ()
    parts = (
        tuple(who for who in group.members if speeds[who] >= least or who in needed)
        for least in sorted({*speeds.values()})[1:][-3:]
    )
    return [part for part in parts if part != group.members]


def _worst(bodies: dict[int, MemberState]) -> MemberState:
    return MemberState(
        min(body.hit_points for body in bodies.values()),
        max(body.nonlethal for body in bodies.values()),
        max((body.weariness for body in bodies.values()), key=lambda each: each.severity),
    )


def planner_for(setup: Setup, position: Position, level: str) -> Planner:
    """The same one for all of a phase's orders."""
    groups = tuple(replace(group, standing=()) for group in position.groups)
    return _planner(setup, replace(position, given=(), groups=groups), LEVELS[level])


_planner = lru_cache(maxsize=4)(Planner)
