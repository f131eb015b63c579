"""A game's present position as a scenario, for the editor."""

from typing import Any

from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.grid import facing_name, hex_name
from hexchase.pursuit.position import Status
from hexchase.pursuit.state import PursuitState
from hexchase.scenario.pursuit.model import PursuitScenario
from hexchase.scenario.pursuit.species import numbers_of


def scenario_at(scenario: PursuitScenario, state: PursuitState) -> PursuitScenario:
    """It has the rounds and catches that are left, and starts a round afresh, with no conditions.

    Raises ValueError if no fugitive is on the board.
    """
    running, setup = state.running(), state.setup
    if not running:
        raise ValueError("no fugitive is left on the board")
    data = scenario.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)
    written = {table["name"]: table for table in data["fugitives"] + data["pursuers"]}
    for name in setup.changes.removed:
        del written[name]

    def table(who: int) -> dict[str, Any]:
        animal = state.animal(who)
        return _placed(written.get(animal.name) or _newcomer(animal), state, who)

    data |= {
        "map": [*setup.board.rows],
        "rounds": setup.rounds - state.round + 1,
        "catches": min(max(setup.catches - state.status.count(Status.CAUGHT), 1), len(running)),
        "fugitives": [*map(table, running)],
        "pursuers": [*map(table, setup.pursuers)],
    }
    data.pop("lesson", None)
    return PursuitScenario.model_validate(data)


def _newcomer(animal: Animal) -> dict[str, Any]:
    role = {"profession": animal.profession} if animal.side is FUGITIVES else {"age": animal.age}
    numbers = numbers_of(animal.allowance, animal.ratings, animal.hp)
    return {"name": animal.name, "species": animal.species, **role, **numbers}


def _placed(table: dict[str, Any], state: PursuitState, who: int) -> dict[str, Any]:
    animal, pose, lost = state.animal(who), state.poses[who], state.lost[who]
    prey = state.targets[who] if lost is None else lost
    now = {
        "at": None if pose is None else hex_name(pose),
        "facing": None if pose is None else facing_name(pose),
        "uses_spent": animal.full_uses - state.uses[who] or None,
        "hp": state.hp[who] if state.hp[who] < animal.hp else table.get("hp"),
        "target": None if prey is None else state.name(prey),
    }
    return {key: value for key, value in (table | now).items() if value is not None}
