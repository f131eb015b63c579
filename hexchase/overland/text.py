"""An overland position as sentences, as a drawn map and as plain data."""

from typing import Any

from hexchase.core.sides import FUGITIVES
from hexchase.core.text import counted
from hexchase.overland.points import POINT, points
from hexchase.overland.position import Group, MemberState, Position, Status, Stretch
from hexchase.overland.setup import PHASES_A_DAY, Member, Setup
from hexchase.overland.terrain import Climate, Tile
from hexchase.overland.trail import tracking_dc
from hexchase.overland.weather import Cover
from hexchase.overland.working_position import name_of

_BAR = 24
_KEY = "Q quarries  P pursuers  = trail  o obscured  h hardships  r rain  s snow  m mud  ^ trap"


def time_text(position: Position) -> str:
    return f"Day {position.day}, hour {position.hour_of_day}"


def place_text(setup: Setup, group: Group) -> str:
    tile = setup.tiles[group.tile]
    return f"{points(group.progress)} of {points(tile.length)} across {tile.name}"


def day_text(group: Group) -> str:
    if group.camped:
        return "camped"
    free = "" if group.hustles else ", free hustle left"
    return f"{group.worked} of {PHASES_A_DAY} hours{free}"


def hurt_text(member: Member, body: MemberState) -> str:
    nonlethal = f", {body.nonlethal} nonlethal" * bool(body.nonlethal)
    return f"{body.hit_points}/{member.hit_points} hp{nonlethal}"


def body_text(member: Member, body: MemberState) -> str:
    return f"{member.name}: {hurt_text(member, body)}, {body.condition}."


def member_text(member: Member) -> str:
    speeds = {"Speed": member.speed, "fly": member.fly, "swim": member.swim}
    bonuses = ("Constitution", member.constitution), ("Fortitude", member.fortitude), *member.skills
    parts = [f"{kind} {speed}" for kind, speed in speeds.items() if speed]
    return ", ".join(parts + [f"{name} {bonus:+}" for name, bonus in bonuses])


def tile_text(tile: Tile) -> str:
    facts = [
        f"{tile.name}: {tile.terrain}, {points(tile.length)} progress to cross.",
        f"The ground is {tile.ground.words} (DC {tile.ground:d}).",
    ]
    if tile.most_advantages and tile.advantages:
        names: dict[int, list[str]] = {}
        for each in tile.advantages:
            names.setdefault(each.dc, []).append(each.name)
        offered = "; ".join(f"{', '.join(each)} (DC {dc})" for dc, each in names.items())
        facts.append(f"Up to {counted(tile.most_advantages, 'advantage')} an hour: {offered}.")
    notes = {
        f"The {tile.climate} calls for a save each hour.": tile.climate is not Climate.MILD,
        f"Foul weather makes up {tile.foul_weather} of its progress.": tile.foul_weather,
        "There are people to ask.": tile.informants,
        "An encounter waits here.": tile.encounter,
    }
    return " ".join(facts + [note for note, holds in notes.items() if holds])


def dc_text(setup: Setup, position: Position, group: Group) -> str:
    dc = tracking_dc(setup, position, group)
    return f"Tracking DC {dc.total} ({dc.parts})"


def marks(stretch: Stretch) -> list[str]:
    """What sets a stretch apart, the weightiest first."""
    found = {
        "obscured": stretch.obscured,
        "hardships": stretch.hardships,
        "snow": stretch.snow,
        "rain": stretch.rain,
        "mud": stretch.cover is not Cover.BARE,
    }
    return [mark for mark, present in found.items() if present]


def tracks_text(stretch: Stretch) -> str:
    return ", ".join([f"{counted(len(stretch.walkers), 'set')} of tracks", *marks(stretch)])


def describe(setup: Setup, position: Position) -> list[str]:
    lines = [f"{time_text(position)}. Weather: {position.sky.weather}."]
    if position.blind:
        lines.append(f"{setup.quarries.name}: somewhere ahead.")
    for group in position.groups:
        lines.append(f"{name_of(setup, group)}: {place_text(setup, group)}; {day_text(group)}.")
        if setup.tracks(group.side) and not position.outcome:
            lines.append(f"  {dc_text(setup, position, group)}.")
        lines += [
            f"  {body_text(setup.members[who], position.bodies[who])}" for who in group.members
        ]
    fates = zip(setup.members, (body.fate for body in position.bodies), strict=True)
    return lines + [
        f"{member.name}: {fate}." for member, fate in fates if fate is not Status.RUNNING
    ]


def diagram(setup: Setup, position: Position) -> list[str]:
    width = max(len(tile.name) for tile in setup.tiles)
    lines = []
    for index, tile in enumerate(setup.tiles):
        notes = [f"{tile.terrain} {points(tile.length)}"]
        notes += ["haven"] * (tile.haven and not setup.race)
        notes += ["destination"] * (index == setup.destination)
        if tile.exits and tile.exits != (index + 1,):
            notes.append("then " + " or ".join(setup.tiles[each].name for each in tile.exits))
        lines.append(f"{tile.name:<{width}} [{_bar(setup, position, index)}] {', '.join(notes)}")
    return [*lines, _KEY, *describe(setup, position)]


def _bar(setup: Setup, position: Position, tile: int) -> str:
    cells = ["."] * _BAR

    def cell(progress: int) -> int:
        return min(progress * _BAR // setup.tiles[tile].length, _BAR - 1)

    for each in position.trail:
        if each.tile == tile and each.end > each.start:
            for place in range(cell(each.start), cell(each.end - 1) + 1):
                cells[place] = next(iter(marks(each)), "=")[0]
    for trap in position.traps:
        if trap.tile == tile:
            cells[cell(trap.progress)] = "^"
    for group in position.groups:
        if group.tile == tile:
            cells[cell(group.progress)] = "Q" if group.side is FUGITIVES else "P"
    return "".join(cells)


def snapshot(setup: Setup, position: Position) -> dict[str, Any]:
    return {
        "round": position.phases,
        "day": position.day,
        "hour": position.hour_of_day,
        "weather": position.sky.weather.value,
        "groups": [
            {
                "side": group.side.value,
                "members": [setup.members[who].name for who in group.members],
                "tile": setup.tiles[group.tile].name,
                "progress": group.progress / POINT,
                "hours": group.worked,
                "camped": group.camped,
            }
            for group in position.groups
        ],
        "members": {
            member.name: {
                "status": body.fate.value,
                "hit_points": body.hit_points,
                "nonlethal": body.nonlethal,
                "condition": body.condition.value,
            }
            for member, body in zip(setup.members, position.bodies, strict=True)
        },
    }
