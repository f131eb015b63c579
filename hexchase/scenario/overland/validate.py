"""What can be wrong across the fields of an overland scenario."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from hexchase.core.actions import fold
from hexchase.overland.points import POINT
from hexchase.overland.setup import Setup, skill_key
from hexchase.scenario.model import repeated_names, unknown_name
from hexchase.scenario.overland.parties import Quarry
from hexchase.scenario.overland.tiles import tile_names
from hexchase.scenario.problems import FieldPath, Problem, if_readable
from hexchase.scenario.text import advice, shown

if TYPE_CHECKING:
    from hexchase.scenario.overland.model import OverlandScenario

ANYONE, EVERYONE = "anyone", "everyone"

_SIDES = "quarries", "pursuers"
_FIELDS = "arcana dungeoneering engineering geography history local nature nobility planes religion"
_SKILLS = (
    *("Acrobatics", "Appraise", "Bluff", "Climb", "Craft", "Diplomacy", "Disable Device"),
    *("Disguise", "Escape Artist", "Fly", "Handle Animal", "Heal", "Intimidate"),
    *(f"Knowledge ({field})" for field in _FIELDS.split()),
    *("Linguistics", "Perception", "Perform", "Profession", "Ride", "Sense Motive"),
    *("Sleight of Hand", "Spellcraft", "Stealth", "Survival", "Swim", "Use Magic Device"),
)
_OPEN_ENDED = "craft", "perform", "profession"


def find_problems(scenario: "OverlandScenario") -> Iterator[Problem]:
    found: list[Problem] = []
    for check in (_tiles, _places, _people, _skills, _tactics, _weather):
        with if_readable():
            for problem in check(scenario):
                found.append(problem)
    yield from found
    if not found:
        with if_readable():
            yield from _starts(scenario.setup())


def _known(path: FieldPath, name: str | None, names: Iterable[str], what: str) -> Iterator[Problem]:
    listed = list(names)
    if name is not None and fold(name) not in map(fold, listed):
        yield unknown_name(path, name, listed, what)


def _members(scenario: "OverlandScenario") -> list[tuple[FieldPath, Quarry]]:
    return [
        ((side, "members", i), member)
        for side in _SIDES
        for i, member in enumerate(getattr(scenario, side).members)
    ]


def _tiles(scenario: "OverlandScenario") -> Iterator[Problem]:
    for i, tile in enumerate(scenario.tiles):
        yield from tile.problems(("tiles", i))
    names = tile_names(scenario.tiles)
    for i, tile in enumerate(scenario.tiles):
        if fold(names[i]) in map(fold, names[:i]):
            yield Problem(("tiles", i, "name"), f"{shown(names[i])} is another tile's name too")
        with if_readable():
            for name in tile.next or ():
                yield from _known(("tiles", i, "next"), name, names, "tile")
                if fold(name) in map(fold, names[: i + 1]):
                    message = f"{shown(name)} must come later in the file: a map has no loops"
                    yield Problem(("tiles", i, "next"), message)


def _places(scenario: "OverlandScenario") -> Iterator[Problem]:
    names = tile_names(scenario.tiles)
    with if_readable():
        yield from _known(("destination",), scenario.destination, names, "tile")
    for side in _SIDES:
        with if_readable():
            yield from _known((side, "start"), getattr(scenario, side).start, names, "tile")


def _people(scenario: "OverlandScenario") -> Iterator[Problem]:
    yield from repeated_names(_members(scenario))
    names = [ANYONE, EVERYONE, *(member.name for member in scenario.quarries.members)]
    yield from _known(("must_catch",), scenario.must_catch, names, "quarry")


def _skills(scenario: "OverlandScenario") -> Iterator[Problem]:
    """A skill that is on no character sheet, and that nothing asks for, is misspelt."""
    own = (each.skill for tile in scenario.tiles for each in tile.advantages or () if each.skill)
    asked = {skill_key(skill): skill for skill in (*_SKILLS, *own)}
    for path, member in _members(scenario):
        with if_readable():
            keys = [*map(skill_key, member.skills)]
            for nth, skill in enumerate(member.skills):
                if keys[nth] not in asked and skill_key(skill.partition("(")[0]) not in _OPEN_ENDED:
                    message = (
                        f"there is no skill called {shown(skill)}. {advice(skill, asked.values())}"
                    )
                    yield Problem((*path, "skills"), message)
                elif keys[nth] in keys[:nth]:
                    yield Problem((*path, "skills"), f"{shown(skill)} is given twice; keep one")


def _tactics(scenario: "OverlandScenario") -> Iterator[Problem]:
    yield from repeated_names((("tactics", i), each) for i, each in enumerate(scenario.tactics))
    people = [member.name for _, member in _members(scenario)]
    for i, tactic in enumerate(scenario.tactics):
        for name in tactic.members:
            yield from _known(("tactics", i, "members"), name, people, "member")


def _weather(scenario: "OverlandScenario") -> Iterator[Problem]:
    spans = enumerate(table.spell().hours for table in scenario.weather)
    for (first, one), (second, other) in combinations(spans, 2):
        if max(one.start, other.start) < min(one.stop, other.stop):
            message = f"overlaps weather[{first + 1}]; for both at once use a kind like rainstorm"
            yield Problem(("weather", second), message)


def _starts(setup: Setup) -> Iterator[Problem]:
    for side, party in zip(_SIDES, (setup.quarries, setup.pursuers), strict=True):
        tile = setup.tiles[party.tile]
        if party.progress >= tile.length:
            message = f"must be below {tile.length // POINT}, which completes {shown(tile.name)}"
            yield Problem((side, "progress"), message)
        if party.tile not in setup.to_goal:
            yield Problem((side,), f"no way leads from {shown(tile.name)} to the destination")
        elif not setup.to_goal[party.tile] and (setup.race or side == "quarries"):
            yield Problem((side,), f"they start at {shown(tile.name)}, where the chase ends")
    level = setup.quarries.tile == setup.pursuers.tile
    route = setup.route(setup.pursuers.tile, setup.quarries.tile)
    behind = not route or (level and setup.quarries.progress <= setup.pursuers.progress)
    if behind and not setup.race:
        yield Problem(("quarries",), "they must start ahead of the pursuers, on a way from them")
