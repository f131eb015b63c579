"""What a game master may change in mid-chase, or to reopen one that has just ended."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from hexchase.core.actions import IllegalActionError, fold
from hexchase.core.events import emit
from hexchase.core.rulings import Adjustable, Allowed, Blank, Ruling, Typed, setting
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.overland import endings, health, progress
from hexchase.overland.checks import on_offer
from hexchase.overland.placing import place
from hexchase.overland.points import POINT
from hexchase.overland.position import Condition, Group, Position, Status, Task, TaskKind
from hexchase.overland.questions import advantages
from hexchase.overland.setup import MOST_DAYS, SPEEDS, WAKING_HOURS, OwnTactic, Setup
from hexchase.overland.terrain import (
    ADVANTAGE_DC,
    MOST_ADVANTAGES,
    SAMPLES,
    Advantage,
    usual_advantages,
)
from hexchase.overland.weather import Weather
from hexchase.overland.working_position import WorkingPosition

SHIFTS = range(-30, 31)
MOST_NEW_TACTICS = 8
LONGEST_NAME = 40

_USUAL = "usual"
_SIDES = {"both": (FUGITIVES, PURSUERS), "quarries": (FUGITIVES,), "pursuers": (PURSUERS,)}


def _read_name(text: str) -> str:
    if len(text) > LONGEST_NAME or not text.isprintable():
        raise IllegalActionError(f"a name is plain text of up to {LONGEST_NAME} characters")
    return text


_NEW_TACTIC = (
    Blank("name", Typed("a name for it", ("Ford the river", "Cut the bridge"), _read_name)),
    Blank("side", tuple(_SIDES)),
    Blank("progress", range(-10, 11)),
    Blank("tracking", range(-20, 21), 0),
    Blank("nonlethal", range(100), 0),
    Blank("uses", range(1, WAKING_HOURS + 1), WAKING_HOURS),
)
_NEW_ADVANTAGE = (
    Blank("advantage", Typed("one of the rules’, or your own", tuple(SAMPLES), _read_name)),
    Blank("DC", range(1, 61), ADVANTAGE_DC),
    Blank("skill", Typed("needed for your own", (_USUAL, "Ride"), _read_name), _USUAL),
)


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    if position.outcome and position.outcome.kind == "gave up":
        return []
    about = "Progress and nonlethal are for each member. Tracking adds to the DC, or to Survival."
    found = [
        setting("weather", position.sky.weather, tuple(Weather), _set_weather),
        setting("tracking DC change", position.tracking_shift, SHIFTS, _shift_tracking),
        setting("advantage DC change", position.advantage_shift, SHIFTS, _shift_advantages),
        setting("days", setup.days, range(min(position.day, setup.days), MOST_DAYS + 1), _set_days),
        Adjustable("add tactic", _NEW_TACTIC, _add_tactic, about),
    ]
    for group in position.groups:
        for who in group.members:
            found += _for_member(setup, position, group, who)
    return found


def _for_member(setup: Setup, position: Position, group: Group, who: int) -> Iterator[Adjustable]:
    member, body, tile = setup.members[who], position.bodies[who], setup.tiles[group.tile]
    name, most = member.name, progress.most_advantages(setup, position, group)
    whole, hour = "For the whole group.", "For the group’s next phase."
    rows: list[tuple[str, int | str, Allowed, Callable[..., None], str]] = [
        ("HP", body.hit_points, range(member.hit_points + 1), _set_hit_points, ""),
        ("nonlethal", body.nonlethal, range(1000), _set_nonlethal, ""),
        ("condition", body.weariness, tuple(Condition), _set_condition, ""),
        ("speed", member.speed, SPEEDS, _set_speed, "In feet, on land."),
        ("tile", tile.name, tuple(each.name for each in setup.tiles), _set_tile, whole),
        ("progress", group.progress // POINT, range(tile.length // POINT), _set_progress, whole),
        ("most advantages", most, range(MOST_ADVANTAGES + 1), _set_most_advantages, hour),
    ]
    for title, value, allowed, effect, about in rows:
        yield setting(title, value, allowed, partial(effect, who), about, name)
    yield Adjustable(
        f"add advantage {name}", _NEW_ADVANTAGE, partial(_add_advantage, who), hour, name
    )
    if offered := tuple(each.name for each in advantages(setup, position, group)):
        blanks, effect = (Blank("advantage", offered),), partial(_remove_advantage, who)
        yield Adjustable(f"remove advantage {name}", blanks, effect, hour, name)


def rule(chase: WorkingPosition, ruling: Ruling) -> None:
    before = chase.now
    sides = {member.name: member.side for member in chase.setup.members}
    secret = ruling.adjustable.effect is _add_tactic and ruling.values[1] == "quarries"
    event = ruling.event
    if len(ruling.values) > 1:
        blanks = zip(ruling.adjustable.blanks, ruling.values, strict=True)
        filled = ", ".join(f"{blank.name} {value}" for blank, value in blanks if value != _USUAL)
        event = event._replace(text=f"Ruling: {ruling.adjustable.command}, with {filled}.")
    chase.emit_event(event, FUGITIVES if secret else sides.get(ruling.adjustable.subject))
    if before.outcome:
        emit(chase.log, "ruling", "The chase goes on.")
        chase.change(outcome=None, cut_short=())
        for who in (who for group in before.groups for who in group.members):
            chase.change_body(who, fate=Status.RUNNING)
    elif before.agenda[0].deed is TaskKind.ORDERS:
        chase.change(given=())  # They may no longer be possible, so they are asked afresh.
    ruling.carry_out(chase)
    if before.cut_short and not chase.now.outcome:
        chase.change(agenda=(Task(TaskKind.WIND_DOWN),), given=before.cut_short)
    if before.outcome:
        endings.judge_places(chase)


def _set_weather(chase: WorkingPosition, weather: Weather) -> None:
    chase.change(sky=chase.now.sky.turned_to(weather))


def _shift_tracking(chase: WorkingPosition, by: int) -> None:
    chase.change(tracking_shift=by)


def _shift_advantages(chase: WorkingPosition, by: int) -> None:
    chase.change(advantage_shift=by)


def _set_days(chase: WorkingPosition, days: int) -> None:
    chase.change_setup(days=days)


def _add_tactic(
    chase: WorkingPosition, name: str, side: str, gain: int, tracking: int, hurt: int, uses: int
) -> None:
    setup, added = chase.setup, chase.now.changes.tactics
    if fold(name) in (fold(each.name) for each in setup.tactics):
        raise IllegalActionError(f"there is already a tactic called {name}")
    if len(added) >= MOST_NEW_TACTICS:
        raise IllegalActionError(f"at most {MOST_NEW_TACTICS} tactics can be added")
    if tracking and setup.race:
        raise IllegalActionError("nobody tracks in a race")
    if not (gain or tracking):
        raise IllegalActionError("a tactic must change progress or tracking")
    members = frozenset(who for each in _SIDES[side] for who in setup.members_of(each))
    tactic = OwnTactic(name, "", None, members, gain, tracking, hurt, uses)
    chase.change_setup(tactics=(*added, tactic))


def _set_hit_points(who: int, chase: WorkingPosition, hit_points: int) -> None:
    chase.change_body(who, hit_points=hit_points)


def _set_nonlethal(who: int, chase: WorkingPosition, nonlethal: int) -> None:
    body = chase.now.bodies[who]
    mended = health.mended(body, body.nonlethal - nonlethal)
    chase.set_body(who, replace(mended, nonlethal=nonlethal))


def _set_condition(who: int, chase: WorkingPosition, condition: Condition) -> None:
    chase.change_body(who, weariness=condition)


def _set_speed(who: int, chase: WorkingPosition, speed: int) -> None:
    speeds = dict(chase.now.changes.speeds) | {who: speed}
    chase.change_setup(speeds=tuple(sorted(speeds.items())))


def _set_tile(who: int, chase: WorkingPosition, name: str) -> None:
    group, tile = chase.group_with(who), [each.name for each in chase.setup.tiles].index(name)
    if tile == group.tile:
        raise IllegalActionError(f"they are at {name} already; set their progress instead")
    place(chase, group, tile, 0)


def _set_progress(who: int, chase: WorkingPosition, points: int) -> None:
    group = chase.group_with(who)
    place(chase, group, group.tile, points * POINT)


def _before_its_phase(who: int, chase: WorkingPosition) -> Group:
    now, group = chase.now, chase.group_with(who)
    under_way = now.agenda and now.agenda[0].deed not in (TaskKind.ORDERS, TaskKind.WAIT)
    if under_way and now.acting in group.members:
        raise IllegalActionError("their orders are given, so finish their phase first")
    return group


def _set_most_advantages(who: int, chase: WorkingPosition, most: int) -> None:
    chase.change_group(_before_its_phase(who, chase), most_advantages=most)


def _add_advantage(who: int, chase: WorkingPosition, name: str, dc: int, skill: str) -> None:
    setup, group = chase.setup, _before_its_phase(who, chase)
    if not progress.most_advantages(setup, chase.now, group):
        raise IllegalActionError("this tile allows no advantages; set most advantages first")
    usual, offered = usual_advantages(setup.tiles[group.tile].terrain), on_offer(setup, group)
    samples = (
        Advantage(title, usual.get(title, each.skill), dc, 1, (), each.while_hustling)
        for title, each in SAMPLES.items()
    )
    known = next((each for each in (*offered, *samples) if fold(each.name) == fold(name)), None)
    if known is None and fold(skill) == _USUAL:
        raise IllegalActionError(f"{name} is your own, so give its DC and its skill")
    new = replace(known, dc=dc, hours=()) if known else Advantage(name, skill, dc, 1, (), False)
    new = new if fold(skill) == _USUAL else replace(new, skill=skill)
    chase.change_group(group, advantages=(*(e for e in offered if e.name != new.name), new))


def _remove_advantage(who: int, chase: WorkingPosition, name: str) -> None:
    group = _before_its_phase(who, chase)
    left = tuple(each for each in on_offer(chase.setup, group) if each.name != name)
    chase.change_group(group, advantages=left)
