"""The scenarios that a player can choose from."""

from pathlib import Path
from typing import NamedTuple

from hexchase.core.files import shipped
from hexchase.scenario.folders import files_in, scenario_files, scenario_name
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import read_scenario

DEFAULT = "meadow"


class Entry(NamedTuple):
    """A file of the catalogue. One that cannot be played has an `error` and no `scenario`."""

    name: str
    path: Path
    shipped: bool
    scenario: Scenario | None
    error: ScenarioError | None


def shipped_names() -> list[str]:
    return [path.stem for path in files_in(shipped("boards"), ".toml")]


def entries() -> list[Entry]:
    """The shipped scenarios, then the player's own."""
    return [entry_for(path) for path in scenario_files()]


def entry_for(path: Path) -> Entry:
    place = scenario_name(path), path, path.parent == shipped("boards")
    try:
        return Entry(*place, read_scenario(path), None)
    except ScenarioError as error:
        return Entry(*place, None, error)
