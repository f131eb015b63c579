"""The positions in the manual's pictures, played out by the rules from assets/figures.toml."""

import tomllib
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from hexchase.core.actions import IllegalActionError
from hexchase.core.events import Event
from hexchase.core.files import shipped
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, cell_at, facing_of, in_front_arc, named_cell, pose_of
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState, start
from hexchase.scenario.pursuit import PursuitScenario

_USUAL_SIZE = (9, 5)
# A chase needs both sides. Where a picture has only one, the other waits unseen in a corner.
_EXTRAS = {
    "fugitives": {"species": "skunk", "at": "A1", "facing": "N", "spd": 0},
    "pursuers": {"species": "badger", "at": "A1", "facing": "N"},
}


class Figure(NamedTuple):
    before: PursuitState
    events: tuple[Event, ...]
    after: PursuitState
    shown: tuple[int, ...]
    shaded: tuple[Cell, ...]
    title: str
    notes: dict[Cell, str]


@cache
def scripts() -> dict[str, dict[str, Any]]:
    return tomllib.loads((shipped("assets") / "figures.toml").read_text(encoding="utf-8"))


def board_size(name: str) -> tuple[int, int]:
    columns, rows = scripts()[name].get("size", _USUAL_SIZE)
    return columns, rows


@cache
def figure(name: str) -> Figure:
    script = scripts()[name]
    setup = _setup(name, script)
    before = start(setup) if "fugitives" in script else start(setup).apply("stay")
    steps: list[str] = script.get("steps", [])
    events: list[Event] = []
    after = _play(before, steps, events)
    shown = tuple(who for who in setup.everyone if setup.animals[who].side in script)
    index = {animal.name: who for who, animal in enumerate(setup.animals)}
    shaded: list[Cell] = []
    if "shade" in script:
        who = index[script["shade"]]
        shaded = [cell for cell in setup.board.terrain if _works_from(cell, who, before, steps)]
    elif "front_arc" in script:
        pose = before.pose(index[script["front_arc"]])
        shaded = [cell for cell in setup.board.terrain if in_front_arc(pose, cell)]
    notes = {named_cell(at): note for at, note in script.get("notes", {}).items()}
    title = script.get("title", "")
    return Figure(before, tuple(events), after, shown, tuple(shaded), title, notes)


def _setup(name: str, script: dict[str, Any]) -> Setup:
    columns, rows = board_size(name)
    letters = {
        named_cell(at): letter
        for letter, places in script.get("terrain", {}).items()
        for at in places.split()
    }
    lines = [
        "".join(letters.get(cell_at(column, row), Terrain.OPEN) for column in range(columns))
        for row in range(rows)
    ]
    data = {"name": name, "map": lines, "last_ditch": script.get("last_ditch", [])}
    for side, extra in _EXTRAS.items():
        data[side] = [{"name": each["species"], **each} for each in script.get(side, [extra])]
    return PursuitScenario.model_validate(data).setup()


def _play(state: PursuitState, steps: list[str], log: list[Event] | None = None) -> PursuitState:
    for step in steps:
        state = state.apply(step, log)
    return state


def _works_from(cell: Cell, who: int, state: PursuitState, steps: list[str]) -> bool:
    """Whether the steps would be legal had that animal started in this hex."""
    animals = [*state.setup.animals]
    animals[who] = replace(animals[who], start=pose_of(cell, facing_of(state.pose(who))))
    try:
        _play(start(replace(state.setup, animals=tuple(animals))), steps)
    except IllegalActionError:
        return False
    return True
