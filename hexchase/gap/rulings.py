"""What a game master may change in mid-chase."""

from dataclasses import replace

from hexchase.core.events import Event, Log
from hexchase.core.rulings import Adjustable, Ruling
from hexchase.core.sides import PURSUERS
from hexchase.gap import endings
from hexchase.gap.position import Position, Racing
from hexchase.gap.rules import with_pace
from hexchase.gap.setup import Setup, SpeedState, step_names

DRS = range(1, 101)
DISCOVERIES = range(6)


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    found = [Adjustable("DR", position.dr, DRS)]
    if isinstance(position.phase, Racing):
        names = step_names(setup.lost)
        found.insert(0, Adjustable("Gap", names[position.gap], names))
        found += [
            Adjustable(f"Speed {setup.creature(side).name}", position.pace(side), tuple(SpeedState))
            for side in setup.sides
        ]
        if PURSUERS in setup.sides:
            found.append(Adjustable("discoveries", position.discoveries, DISCOVERIES))
    return found


def rule(setup: Setup, position: Position, ruling: Ruling, log: Log) -> Position:
    adjustable, value = ruling.adjustable, ruling.value
    if log is not None:
        log.append(
            Event("ruling", f"Ruling: {adjustable.name} goes from {adjustable.value} to {value}.")
        )
    match adjustable.name.split(" ", 1):
        case ["DR"]:
            return replace(position, dr=int(value))
        case ["discoveries"]:
            return position.with_discoveries(int(value))
        case ["Gap"]:
            position = position.with_gap(step_names(setup.lost).index(str(value)))
        case [_, name]:
            side = next(side for side in setup.sides if setup.creature(side).name == name)
            position = with_pace(position, side, SpeedState(str(value)))
    return endings.judge(setup, position, log) or position
