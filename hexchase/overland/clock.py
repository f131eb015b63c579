"""Whose phase it is, the turn of the hour, and the night."""

from dataclasses import replace

from hexchase.core.events import Event, emit
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.overland import endings, health
from hexchase.overland.order_text import WEATHER_NEWS
from hexchase.overland.orders import Activity, Order, Topic
from hexchase.overland.position import PhaseTotals, Task, TaskKind
from hexchase.overland.setup import HOURS_A_DAY, WAKING_HOURS
from hexchase.overland.text import time_text
from hexchase.overland.weather import Weather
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
    idle = all(group.camped for group in now.groups)
    night = idle or now.hour_of_day >= WAKING_HOURS
    if night and now.day >= chase.setup.days:
        endings.run_out_of_days(chase)
        return
    if night:
        pass_night(chase, idle)
        weather = Weather.CLEAR
    else:
        _tick(chase, idle=False)
    groups = tuple(replace(group, done=False, regrouped=False) for group in chase.now.groups)
    chase.change(groups=groups, phases=now.phases + 1)
    # Pursuers in camp must not learn for how long the quarries march on.
    about = FUGITIVES if chase.now.all_camped(PURSUERS) else None
    chase.emit_event(Event("round", f"{time_text(chase.now)}."), about)
    if chase.now.sky.weather is not weather:
        chase.emit_event(Event("weather", WEATHER_NEWS[chase.now.sky.weather]), about)


def pass_night(chase: WorkingPosition, idle: bool) -> None:
    """Go on to dawn. If `idle`, everyone spent the present hour in camp as well."""
    hours = HOURS_A_DAY - chase.now.hour_of_day
    for nth in range(hours + 1):
        _tick(chase, idle or nth > 0)
    emit(chase.log, "night", "Night passes.")
    for group in chase.now.groups:
        chase.change_group(group, worked=0, hustles=0, used=(), camped=False)
        for who in group.members:
            chase.set_body(who, health.slept(chase.now.bodies[who], hours))


def _tick(chase: WorkingPosition, idle: bool) -> None:
    """A game master's weather holds until the scenario's own changes, or until dawn."""
    setup, hour = chase.setup, chase.now.hour + 1
    weather = setup.weather_at(hour)
    if weather is setup.weather_at(hour - 1) and hour % HOURS_A_DAY:
        weather = chase.now.sky.weather
    sky = chase.now.sky.an_hour_on(setup.mud_hours, idle)
    if sky.rained and not idle:
        # Every phase of a rain counts against all the trail that was laid during it.
        began = hour - sky.rained
        soaked = (
            replace(each, rain=sky.wet_phases) if each.rain and each.hour >= began else each
            for each in chase.now.trail
        )
        chase.change(trail=tuple(soaked))
    chase.change(hour=hour, sky=sky.turned_to(weather))
