"""What a game master may change in mid-chase."""

from dataclasses import replace

from hexchase.core.events import Event, Log
from hexchase.core.rulings import Dial, Ruling
from hexchase.core.sides import PURSUERS
from hexchase.gap import endings
from hexchase.gap.position import Position, Racing
from hexchase.gap.rounds import with_pace
from hexchase.gap.setup import Pace, Setup, step_names

DRS = range(1, 101)
DISCOVERIES = range(6)


def dials(setup: Setup, position: Position) -> list[Dial]:
    found = [Dial("DR", position.dr, DRS)]
    if isinstance(position.phase, Racing):
        names = step_names(setup.lost)
        found.insert(0, Dial("Gap", names[position.gap], names))
        found += [
            Dial(f"Speed {setup.creature(side).name}", position.pace(side), tuple(Pace))
            for side in setup.sides
        ]
        if PURSUERS in setup.sides:
            found.append(Dial("discoveries", position.discoveries, DISCOVERIES))
    return found


def rule(setup: Setup, position: Position, ruling: Ruling, log: Log) -> Position:
    dial, value = ruling.dial, ruling.value
    if log is not None:
        log.append(Event("ruling", f"Ruling: {dial.name} goes from {dial.value} to {value}."))
    match dial.name.split(" ", 1):
        case ["DR"]:
            return replace(position, dr=int(value))
        case ["discoveries"]:
            return position.with_discoveries(int(value))
        case ["Gap"]:
            position = position.with_gap(step_names(setup.lost).index(str(value)))
        case [_, name]:
            side = next(side for side in setup.sides if setup.creature(side).name == name)
            position = with_pace(position, side, Pace(str(value)))
    return endings.judge(setup, position, log) or position
