"""Whose phase it is, the turn of the hour, and the night."""

from dataclasses import replace

from hexchase.overland import bodies, endings
from hexchase.overland.orders import Order, Pace, Topic
from hexchase.overland.position import Deed, Job, Tally
from hexchase.overland.setup import HOURS_A_DAY, WAKING_HOURS
from hexchase.overland.telling import time_text
from hexchase.overland.trek import Trek
from hexchase.overland.wording import WEATHER_NEWS


def next_phase(trek: Trek) -> None:
    """Hand over to the next group. The quarries' groups come first in the list."""
    group = next((group for group in trek.now.groups if not group.done), None)
    if group is None:
        endings.judge_hour(trek)
        if not trek.now.outcome:
            _turn_hour(trek)
        return
    trek.change_group(group, done=True)
    trek.change(acting=group.members[0], given=(), tally=Tally(group.tile))
    if group.camped:
        trek.do_next(Job(Deed.WIND_DOWN))
    elif group.delay:
        trek.change_group(delay=group.delay - 1, worked=group.worked + 1)
        trek.change(given=(Order(Topic.PACE, 0, Pace.REST),))
        trek.tell("note", "an hour is lost to the trap.")
        trek.do_next(Job(Deed.WIND_DOWN))
    else:
        trek.do_next(Job(Deed.ORDERS))


def _turn_hour(trek: Trek) -> None:
    now, weather = trek.now, trek.now.sky.weather
    night = now.hour_of_day >= WAKING_HOURS or all(group.camped for group in now.groups)
    hours = HOURS_A_DAY - now.hour_of_day if night else 0
    if night and now.day >= trek.setup.days:
        endings.run_out_of_days(trek)
        return
    for _ in range(hours + 1):
        _tick(trek)
    groups = [replace(group, done=False, regrouped=False) for group in now.groups]
    if night:
        trek.announce("night", "Night passes.")
        for who in (who for group in groups for who in group.members):
            bodies.sleep(trek, who, hours)
        groups = [replace(group, worked=0, hustles=0, used=(), camped=False) for group in groups]
    trek.change(groups=tuple(groups), phases=now.phases + 1)
    trek.announce("round", f"{time_text(trek.now)}.")
    if trek.now.sky.weather is not weather:
        trek.announce("weather", WEATHER_NEWS[trek.now.sky.weather])


def _tick(trek: Trek) -> None:
    """A game master's weather holds until the scenario's own changes, or until dawn."""
    setup, hour = trek.setup, trek.now.hour + 1
    weather = setup.weather_at(hour)
    if weather is setup.weather_at(hour - 1) and hour % HOURS_A_DAY:
        weather = trek.now.sky.weather
    sky = trek.now.sky.an_hour_on(setup.mud_hours)
    if rained := sky.rained:
        # Every hour of a rain counts against all the trail that was laid during it.
        soaked = (
            replace(each, rain=rained) if each.rain and each.hour >= hour - rained else each
            for each in trek.now.trail
        )
        trek.change(trail=tuple(soaked))
    trek.change(hour=hour, sky=sky.turned_to(weather))
