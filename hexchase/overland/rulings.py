"""What a game master may change in mid-chase."""

from hexchase.core.events import Event
from hexchase.core.rulings import Dial, Ruling
from hexchase.overland import bodies, endings
from hexchase.overland.position import Condition, Deed, Group, Position
from hexchase.overland.setup import Setup
from hexchase.overland.sums import POINT
from hexchase.overland.trail import cut_back
from hexchase.overland.travel import lay_trail
from hexchase.overland.trek import Trek
from hexchase.overland.weather import Weather

SHIFTS = range(-30, 31)
NONLETHAL = range(1000)

_SHIFTED = {"tracking DC change": "tracking_shift", "advantage DC change": "advantage_shift"}


def dials(setup: Setup, position: Position) -> list[Dial]:
    found = [Dial("weather", position.sky.weather, tuple(Weather))]
    found += [Dial(name, getattr(position, field), SHIFTS) for name, field in _SHIFTED.items()]
    for group in position.groups:
        if position.agenda[0].deed is Deed.ORDERS:  # Nobody is in mid-stride.
            name, length = setup.members[group.members[0]].name, setup.tiles[group.tile].length
            found.append(Dial(f"progress {name}", group.progress // POINT, range(length // POINT)))
        for who in group.members:
            member, body = setup.members[who], position.bodies[who]
            found += [
                Dial(f"HP {member.name}", body.hit_points, range(member.hit_points + 1)),
                Dial(f"nonlethal {member.name}", body.nonlethal, NONLETHAL),
                Dial(f"condition {member.name}", body.weariness, tuple(Condition)),
            ]
    return found


def rule(trek: Trek, ruling: Ruling) -> None:
    dial, value = ruling.dial, ruling.value
    told = Event("ruling", f"Ruling: {dial.name} goes from {dial.value} to {value}.")
    if trek.now.agenda[0].deed is Deed.ORDERS:
        trek.change(given=())  # They may no longer be possible, so they are asked afresh.
    if dial.name == "weather":
        trek.record(told, None)
        trek.change(sky=trek.now.sky.turned_to(Weather(str(value))))
    elif dial.name in _SHIFTED:
        trek.record(told, None)
        trek.change(**{_SHIFTED[dial.name]: value})
    else:
        what, name = dial.name.split(" ", 1)
        who = [member.name for member in trek.setup.members].index(name)
        trek.record(told, trek.setup.members[who].side)
        with bodies.watching(trek, who):
            _rule_on(trek, who, what, value)


def _rule_on(trek: Trek, who: int, what: str, value: int | str) -> None:
    if what == "HP":
        trek.change_body(who, hit_points=value)
    elif what == "nonlethal":
        bodies.mend(trek, who, trek.now.bodies[who].nonlethal - int(value))
        trek.change_body(who, nonlethal=value)
    elif what == "condition":
        trek.change_body(who, weariness=Condition(str(value)))
    else:
        _place(trek, next(g for g in trek.now.groups if who in g.members), int(value) * POINT)


def _place(trek: Trek, group: Group, progress: int) -> None:
    if progress > group.progress:
        lay_trail(trek, group, progress)
    else:
        trek.change(trail=cut_back(trek.now, group, progress))
    trek.change_group(group, progress=progress)
    endings.catch_up(trek)
