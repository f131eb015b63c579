"""A party: a named cast in a file of its own, which can join any scenario of its system."""

import os
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any

from pydantic import ValidationError

from hexchase.core.sides import FUGITIVES, Side
from hexchase.scenario import cast
from hexchase.scenario.cast import Table
from hexchase.scenario.drafts import S, blank, with_values, written_data
from hexchase.scenario.fields import Name, ScenarioTable, many, word
from hexchase.scenario.folders import named, scenario_name, toml_files, user_folder
from hexchase.scenario.keys import key_at, keys_of
from hexchase.scenario.limits import LONGEST_NAME, MOST_ANIMALS
from hexchase.scenario.model import SYSTEMS, Scenario
from hexchase.scenario.problems import FieldPath, Problem, ScenarioError
from hexchase.scenario.pursuit import PursuitScenario
from hexchase.scenario.pursuit.placing import make_room
from hexchase.scenario.reader import field_problems, parse, read_text
from hexchase.scenario.text import advice, word_key
from hexchase.scenario.writer import write_document

SideWord = word(Side, {"quarries": "fugitives", "quarry": "fugitives"})

_OF_THE_OCCASION = ("at", "facing", "target", "distance", "uses_spent", "lead", "ahead")
"""The keys that say how a member starts, which the scenario keeps when a party takes over."""


class Party(ScenarioTable):
    system: Annotated[str, word(SYSTEMS)]
    name: Name
    side: Annotated[Side, SideWord]
    """The one that it joins unless it is told otherwise. Animals can join no other."""
    species: dict[str, Any] = {}  # noqa: RUF012 - it is copied
    members: Annotated[tuple[Table, ...], many(1, MOST_ANIMALS)]

    @property
    def sides(self) -> list[Side]:
        return [self.side] if self.system == "pursuit" else list(Side)

    @cached_property
    def names(self) -> list[str]:
        return cast.names(with_party(_empty_field(self), self), self.side)

    def text(self) -> str:
        return write_document({"system": self.system} | written_data(self))


def party_of(scenario: Scenario, side: Side, name: str) -> Party:
    """Raises ValidationError if that side has nobody, or the name is none."""
    pairs = zip(cast.names(scenario, side), cast.members(scenario, side), strict=True)
    tables = [
        {"name": own} | {key: value for key, value in table.items() if key not in _OF_THE_OCCASION}
        for own, table in pairs
    ]
    data: Table = {"system": scenario.system, "name": name, "side": side, "members": tables}
    own_species = written_data(scenario).get("species", {})
    if used := {
        t["species"]: own_species[t["species"]] for t in tables if t.get("species") in own_species
    }:
        data["species"] = used
    return Party.model_validate(data)


def with_party(scenario: S, party: Party, side: Side | None = None) -> S:
    """The party in place of one side. Raises ScenarioError if it cannot stand there."""
    side = side or party.side
    most = cast.list_key(scenario, side).allowed[-1]
    if party.system != scenario.system:
        cause = f"is a party for {party.system} chases, and {scenario.name} is not one"
    elif side not in party.sides:
        cause = f"is a party of {party.side}, so it cannot play the {side}"
    elif len(party.members) > most:
        cause = f"has {len(party.members)} members, and the limit for the {side} is {most}"
    else:
        try:
            joined = _joined(scenario, party, side)
        except ValidationError as error:
            problems = field_problems(error)
        else:
            known = set(scenario.problems())
            if not (problems := [each for each in joined.problems() if each not in known]):
                return joined
        raise ScenarioError(party.name, [_in_party(each, scenario, side) for each in problems])
    raise ScenarioError(party.name, [Problem((), cause)])


def _joined(scenario: S, party: Party, side: Side) -> S:
    places = cast.members(scenario, side)
    if isinstance(scenario, PursuitScenario):
        places += make_room(scenario, side, len(party.members) - len(places))
    places += (places[-1:] or [{}]) * len(party.members)
    ours, theirs = (_member_keys(scenario, each) for each in (side, side.other))
    unwanted = (theirs - ours) | set(map(word_key, _OF_THE_OCCASION))
    tables = [
        {key: value for key, value in table.items() if word_key(key) not in unwanted}
        | {key: value for key, value in place.items() if key in _OF_THE_OCCASION}
        for table, place in zip(party.members, places, strict=False)
    ]
    path, values = cast.list_path(scenario, side), dict[FieldPath, Any]()
    if party.species:
        values["species",] = written_data(scenario).get("species", {}) | party.species
    if len(path) > 1:
        values[(*path[:-1], "name")] = party.name
    if (
        isinstance(scenario, PursuitScenario)
        and side is FUGITIVES
        and scenario.catches > len(tables)
    ):
        values["catches",] = len(tables)
    joined = cast.with_members(with_values(scenario, values), side, tables)
    heirs = zip_longest(cast.names(scenario, side), cast.names(joined, side))
    return cast.with_names_followed(joined, {old: new for old, new in heirs if old})


def _member_keys(scenario: Scenario, side: Side) -> set[str]:
    member = key_at(type(scenario), (*cast.list_path(scenario, side), 0))
    return set(map(word_key, keys_of(member.table)))


def _in_party(problem: Problem, scenario: Scenario, side: Side) -> Problem:
    """A problem with a member goes by its place in the party's own file."""
    path, own = problem.path, cast.list_path(scenario, side)
    if path[: len(own)] == own:
        return problem._replace(path=("members", *path[len(own) :]))
    if path[:1] == cast.lone_path(scenario, side):
        return problem._replace(path=("members", 0, *path[1:]))
    return problem


def party_files() -> list[Path]:
    return toml_files(user_folder("parties"))


def read_party(name_or_path: str | Path) -> Party:
    """A file, or one of the player's parties by name. Raises ScenarioError."""
    found = named(name_or_path, party_files()) if isinstance(name_or_path, str) else []
    path = found[0] if len(found) == 1 else Path(name_or_path)
    if not os.path.lexists(path):
        names = [*map(scenario_name, found or party_files())]
        hint = advice(str(name_or_path), names) if names else "You have saved none yet"
        raise ScenarioError(str(path), [Problem((), f"there is no such party. {hint}")])
    return parse(read_text(path), str(path), _party_from)


def _party_from(data: dict[str, Any], source: str) -> Party:
    if "name" not in map(word_key, data):
        data = data | {"name": scenario_name(Path(source))[:LONGEST_NAME]}
    try:
        party = Party.model_validate(data)
        with_party(_empty_field(party), party)
    except ValidationError as error:
        raise ScenarioError(source, field_problems(error)) from None
    except ScenarioError as error:
        raise ScenarioError(source, error.problems) from None
    return party


def _empty_field(party: Party) -> Scenario:
    """A scenario to try a party in, whose other side has a name that no member is likely to."""
    scenario = blank(party.system)
    [other] = cast.member_paths(scenario, party.side.other)
    return with_values(scenario, {(*other, "name"): "(the other side)"})
