"""Whose phase it is, the turn of the hour, and the night."""

from dataclasses import replace

from hexchase.overland import endings, health
from hexchase.overland.order_text import WEATHER_NEWS
from hexchase.overland.orders import Activity, Order, Topic
from hexchase.overland.position import PhaseTotals, Task, TaskKind
from hexchase.overland.setup import HOURS_A_DAY, WAKING_HOURS
from hexchase.overland.text import time_text
from hexchase.overland.working_position import WorkingPosition


def next_phase(chase: WorkingPosition) -> None:
    """Hand over to the next group. The quarries' groups come first in the list."""
    group = next((group for group in chase.now.groups if not group.done), None)
    if group is None:
        endings.judge_hour(chase)
        if not chase.now.outcome:
            _turn_hour(chase)
        return
    chase.change_group(group, done=True)
    chase.change(acting=group.members[0], given=(), tally=PhaseTotals(group.tile))
    if group.camped:
        chase.do_next(Task(TaskKind.WIND_DOWN))
    elif group.delay:
        chase.change_group(delay=group.delay - 1, worked=group.worked + 1)
        chase.change(given=(Order(Topic.PACE, 0, Activity.REST),))
        chase.emit("note", "an hour is lost to the trap.")
        chase.do_next(Task(TaskKind.WIND_DOWN))
    else:
        chase.do_next(Task(TaskKind.ORDERS))


def _turn_hour(chase: WorkingPosition) -> None:
    now, weather = chase.now, chase.now.sky.weather
    night = now.hour_of_day >= WAKING_HOURS or all(group.camped for group in now.groups)
    hours = HOURS_A_DAY - now.hour_of_day if night else 0
    if night and now.day >= chase.setup.days:
        endings.run_out_of_days(chase)
        return
    for _ in range(hours + 1):
        _tick(chase)
    groups = [replace(group, done=False, regrouped=False) for group in now.groups]
    if night:
        chase.emit_to_all("night", "Night passes.")
        for who in (who for group in groups for who in group.members):
            health.sleep(chase, who, hours)
        groups = [replace(group, worked=0, hustles=0, used=(), camped=False) for group in groups]
    chase.change(groups=tuple(groups), phases=now.phases + 1)
    chase.emit_to_all("round", f"{time_text(chase.now)}.")
    if chase.now.sky.weather is not weather:
        chase.emit_to_all("weather", WEATHER_NEWS[chase.now.sky.weather])


def _tick(chase: WorkingPosition) -> None:
    """A game master's weather holds until the scenario's own changes, or until dawn."""
    setup, hour = chase.setup, chase.now.hour + 1
    weather = setup.weather_at(hour)
    if weather is setup.weather_at(hour - 1) and hour % HOURS_A_DAY:
        weather = chase.now.sky.weather
    sky = chase.now.sky.an_hour_on(setup.mud_hours)
    if rained := sky.rained:
        # Every hour of a rain counts against all the trail that was laid during it.
        soaked = (
            replace(each, rain=rained) if each.rain and each.hour >= hour - rained else each
            for each in chase.now.trail
        )
        chase.change(trail=tuple(soaked))
    chase.change(hour=hour, sky=sky.turned_to(weather))
