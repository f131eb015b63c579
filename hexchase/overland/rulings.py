"""What a game master may change in mid-chase."""

from hexchase.core.events import Event
from hexchase.core.rulings import Adjustable, Ruling
from hexchase.overland import endings, health
from hexchase.overland.position import Condition, Group, Position, TaskKind
from hexchase.overland.setup import Setup
from hexchase.overland.sums import POINT
from hexchase.overland.trail import cut_back
from hexchase.overland.travel import lay_trail
from hexchase.overland.weather import Weather
from hexchase.overland.working_position import WorkingPosition

SHIFTS = range(-30, 31)
NONLETHAL = range(1000)

_SHIFTED = {"tracking DC change": "tracking_shift", "advantage DC change": "advantage_shift"}


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    found = [Adjustable("weather", position.sky.weather, tuple(Weather))]
    found += [
        Adjustable(name, getattr(position, field), SHIFTS) for name, field in _SHIFTED.items()
    ]
    for group in position.groups:
        if position.agenda[0].deed is TaskKind.ORDERS:  # Nobody is in mid-stride.
            name, length = setup.members[group.members[0]].name, setup.tiles[group.tile].length
            found.append(
                Adjustable(f"progress {name}", group.progress // POINT, range(length // POINT))
            )
        for who in group.members:
            member, body = setup.members[who], position.bodies[who]
            found += [
                Adjustable(f"HP {member.name}", body.hit_points, range(member.hit_points + 1)),
                Adjustable(f"nonlethal {member.name}", body.nonlethal, NONLETHAL),
                Adjustable(f"condition {member.name}", body.weariness, tuple(Condition)),
            ]
    return found


def rule(chase: WorkingPosition, ruling: Ruling) -> None:
    adjustable, value = ruling.adjustable, ruling.value
    told = Event("ruling", f"Ruling: {adjustable.name} goes from {adjustable.value} to {value}.")
    if chase.now.agenda[0].deed is TaskKind.ORDERS:
        chase.change(given=())  # They may no longer be possible, so they are asked afresh.
    if adjustable.name == "weather":
        chase.record(told, None)
        chase.change(sky=chase.now.sky.turned_to(Weather(str(value))))
    elif adjustable.name in _SHIFTED:
        chase.record(told, None)
        chase.change(**{_SHIFTED[adjustable.name]: value})
    else:
        what, name = adjustable.name.split(" ", 1)
        who = [member.name for member in chase.setup.members].index(name)
        chase.record(told, chase.setup.members[who].side)
        with health.watching(chase, who):
            _rule_on(chase, who, what, value)


def _rule_on(chase: WorkingPosition, who: int, what: str, value: int | str) -> None:
    if what == "HP":
        chase.change_body(who, hit_points=value)
    elif what == "nonlethal":
        health.mend(chase, who, chase.now.bodies[who].nonlethal - int(value))
        chase.change_body(who, nonlethal=value)
    elif what == "condition":
        chase.change_body(who, weariness=Condition(str(value)))
    else:
        _place(chase, next(g for g in chase.now.groups if who in g.members), int(value) * POINT)


def _place(chase: WorkingPosition, group: Group, progress: int) -> None:
    if progress > group.progress:
        lay_trail(chase, group, progress)
    else:
        chase.change(trail=cut_back(chase.now, group, progress))
    chase.change_group(group, progress=progress)
    endings.catch_up(chase)
