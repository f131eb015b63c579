"""What a game master may change in mid-chase."""

from dataclasses import replace
from functools import partial

from hexchase.core.events import Log
from hexchase.core.rulings import Adjustable, Ruling, setting
from hexchase.core.sides import PURSUERS, Side
from hexchase.gap import endings
from hexchase.gap.position import Position, Racing
from hexchase.gap.rules import with_pace
from hexchase.gap.setup import Setup, SpeedState, step_names

DRS = range(1, 101)
DISCOVERIES = range(6)


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    found = [setting("DR", position.dr, DRS, _set_dr)]
    if isinstance(position.phase, Racing):
        names = step_names(setup.lost)
        found.insert(0, setting("Gap", names[position.gap], names, _set_gap))
        for side in setup.sides:
            name, effect = setup.creature(side).name, partial(_set_speed, side)
            found.append(setting("Speed", position.pace(side), tuple(SpeedState), effect, "", name))
        if PURSUERS in setup.sides:
            found.append(setting("discoveries", position.discoveries, DISCOVERIES, _set_attempts))
    return found


def rule(setup: Setup, position: Position, ruling: Ruling, log: Log) -> Position:
    if log is not None:
        log.append(ruling.event)
    position = ruling.carry_out(setup, position)
    return (isinstance(position.phase, Racing) and endings.judge(setup, position, log)) or position


def _set_dr(setup: Setup, position: Position, dr: int) -> Position:
    return replace(position, dr=dr)


def _set_gap(setup: Setup, position: Position, step: str) -> Position:
    return position.with_gap(step_names(setup.lost).index(step))


def _set_speed(side: Side, setup: Setup, position: Position, pace: SpeedState) -> Position:
    return with_pace(position, side, pace)


def _set_attempts(setup: Setup, position: Position, left: int) -> Position:
    return position.with_discoveries(left)
