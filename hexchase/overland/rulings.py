"""What a game master may change in mid-chase."""

from functools import partial

from hexchase.core.rulings import Adjustable, Allowed, Ruling, setting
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


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    found = [
        setting("weather", position.sky.weather, tuple(Weather), _set_weather),
        setting("tracking DC change", position.tracking_shift, SHIFTS, _shift_tracking),
        setting("advantage DC change", position.advantage_shift, SHIFTS, _shift_advantages),
    ]
    for group in position.groups:
        if position.agenda[0].deed is TaskKind.ORDERS:  # Nobody is in mid-stride.
            name, length = setup.members[group.members[0]].name, setup.tiles[group.tile].length
            allowed, effect = range(length // POINT), partial(_place, group)
            found.append(setting("progress", group.progress // POINT, allowed, effect, "", name))
        for who in group.members:
            member, body = setup.members[who], position.bodies[who]
            rows: list[tuple[str, int | str, Allowed, str]] = [
                ("HP", body.hit_points, range(member.hit_points + 1), "hit_points"),
                ("nonlethal", body.nonlethal, NONLETHAL, "nonlethal"),
                ("condition", body.weariness, tuple(Condition), "weariness"),
            ]
            found += [
                setting(name, value, allowed, partial(_set_body, who, field), "", member.name)
                for name, value, allowed, field in rows
            ]
    return found


def rule(chase: WorkingPosition, ruling: Ruling) -> None:
    if chase.now.agenda[0].deed is TaskKind.ORDERS:
        chase.change(given=())  # They may no longer be possible, so they are asked afresh.
    sides = {member.name: member.side for member in chase.setup.members}
    chase.emit_event(ruling.event, sides.get(ruling.adjustable.subject))
    ruling.carry_out(chase)


def _set_weather(chase: WorkingPosition, weather: Weather) -> None:
    chase.change(sky=chase.now.sky.turned_to(weather))


def _shift_tracking(chase: WorkingPosition, by: int) -> None:
    chase.change(tracking_shift=by)


def _shift_advantages(chase: WorkingPosition, by: int) -> None:
    chase.change(advantage_shift=by)


def _set_body(who: int, field: str, chase: WorkingPosition, value: int | str) -> None:
    with health.watching(chase, who):
        if field == "nonlethal":
            health.mend(chase, who, chase.now.bodies[who].nonlethal - int(value))
        chase.change_body(who, **{field: value})


def _place(group: Group, chase: WorkingPosition, points: int) -> None:
    progress = points * POINT
    if progress > group.progress:
        lay_trail(chase, group, progress)
    else:
        chase.change(trail=cut_back(chase.now, group, progress))
    chase.change_group(group, progress=progress)
    endings.catch_up(chase)
