"""The progress that a group can still expect today, from wherever its phase has got to."""

from dataclasses import replace
from functools import lru_cache
from math import ceil, prod

from hexchase.ai.overland.day import PATIENCE, WEAR, ProgressRates, after_phase, left_in_day
from hexchase.ai.overland.hour import Hour
from hexchase.ai.overland.routes import SLOWEST
from hexchase.overland.checks import endurance_check
from hexchase.overland.orders import MOVING, Activity, Orders, Topic
from hexchase.overland.phase import GATHER_HOURS
from hexchase.overland.position import Condition, Group, PhaseTotals, Position, TaskKind
from hexchase.overland.setup import PHASES_A_DAY, WAKING_HOURS, Setup
from hexchase.overland.sums import POINT
from hexchase.overland.weather import Sky

_CONSCIOUS = Condition.FRESH, Condition.FATIGUED, Condition.EXHAUSTED
_SPLIT_COST = 3
"""In points. The AI keeps its side together."""


def way_left(setup: Setup, group: Group) -> float:
    return (setup.to_goal[group.tile] - group.progress) / POINT


def this_phase(setup: Setup, position: Position) -> tuple[Orders, float]:
    """The acting group's orders, soundly completed, and the progress still to come of them."""
    hour, orders = Hour(setup, position, position.group), Orders.of(position.given)
    tasks = list(position.agenda)
    if tasks[0].deed is TaskKind.ORDERS and orders:
        orders = hour.sound_orders(orders)
        return orders, hour.promise(orders)
    if any(task.deed is TaskKind.SET_OUT for task in tasks):
        return orders, hour.expected(orders, position.tally, tasks)
    return orders, max(task.left for task in tasks) / POINT


class DayPlan:
    """It keeps the group's pace as first seen, so that one decision's choices compare fairly."""

    def __init__(self, setup: Setup, position: Position, group: Group) -> None:
        # Without the orders in hand, all of a phase's decisions share one answer.
        scene = replace(position, groups=(), acting=0, agenda=(), given=(), tally=PhaseTotals())
        self.legs = _legs(setup, scene, replace(group, standing=()))
        self.pace = max(self.legs.marching[0], SLOWEST)
        self._setup, self._began = setup, position.hour
        # Near the goal, strength is not saved for hours that will never come.
        needed = max(1, ceil(way_left(setup, group) / self.pace) - 1)
        self._ends = position.hour + min(needed, WAKING_HOURS - position.hour_of_day + 1)

    def left(self, position: Position, group: Group, phase: tuple[Orders, float]) -> float:
        """`phase` is the acting group's, which may be another."""
        hours = self._ends - position.hour
        if group.camped or hours <= 0:
            return 0.0
        left = self._left(position, group, phase, hours) + self._hearsay(position, group, phase[0])
        return PATIENCE ** (position.hour - self._began) * left

    def _hearsay(self, position: Position, group: Group, orders: Orders) -> float:
        """The worth of the asking done so far, until a phase of travel spends it."""
        acting = position.acting in group.members
        asks = acting and position.agenda[0].deed is TaskKind.ASK
        begun = asks or group.busy or group.informed
        if not (begun and self._setup.tracks(group.side)) or (acting and orders.pace in MOVING):
            return 0.0
        hour = Hour(self._setup, position, group)
        share = hour.asking_chance() * (1 if asks else group.busy / GATHER_HOURS)
        return (1 if group.informed else share) * max(0.0, hour.stride() - self.pace)

    def _left(
        self, position: Position, group: Group, phase: tuple[Orders, float], hours: int
    ) -> float:
        legs, (orders, made), hustled = self.legs, phase, group.hustles > 0
        weariness = max(position.bodies[who].condition.severity for who in group.members)
        from_now = left_in_day(legs, hours, group.worked, hustled, weariness)
        from_next = PATIENCE * left_in_day(legs, hours - 1, group.worked, hustled, weariness)
        if position.acting not in group.members:
            return from_next if group.done else from_now
        if not orders or orders.pace in (Activity.SPLIT, Activity.REJOIN):
            return from_now - _SPLIT_COST * (orders.pace is Activity.SPLIT)
        if orders.pace in (Activity.CAMP, Activity.REST):
            return from_next * (orders.pace is Activity.REST)
        deeds = {task.deed for task in position.agenda}
        if deeds.isdisjoint({TaskKind.ORDERS, TaskKind.WIND_DOWN}):
            if deeds.isdisjoint({TaskKind.ENDURE, TaskKind.STRAIN}):
                return from_next
        elif orders.pace is Activity.HUSTLE:
            made, weariness, hustled = made - WEAR * hustled, weariness + hustled, True
        worked = group.worked - (TaskKind.ORDERS not in deeds)
        return made + after_phase(legs, hours, worked, hustled, weariness)


@lru_cache(maxsize=32)
def _legs(setup: Setup, position: Position, group: Group) -> ProgressRates:
    def promises(pace: Activity) -> tuple[float, ...]:
        return tuple(_promise(setup, position, group, pace, each) for each in _CONSCIOUS)

    enduring = tuple(
        prod(endurance_check(setup, who, worked).chance for who in group.members)
        for worked in range(PHASES_A_DAY, 2 * WAKING_HOURS)
    )
    return ProgressRates(promises(Activity.MARCH), promises(Activity.HUSTLE), enduring)


def _promise(
    setup: Setup, position: Position, group: Group, pace: Activity, condition: Condition
) -> float:
    """Of an ordinary phase here, with everyone in that condition."""
    bodies = tuple(
        replace(body, hit_points=1, nonlethal=0, weariness=condition) for body in position.bodies
    )
    rested = replace(group, worked=0, informed=False, busy=0)
    hour = Hour(setup, replace(position, bodies=bodies, sky=Sky()), rested)
    made = hour.promise(hour.sound_orders(Orders({(Topic.PACE, 0): pace})))
    asks = setup.tracks(group.side) and setup.tiles[group.tile].informants
    return round(max(made, hour.by_asking() if asks else 0), 2)
