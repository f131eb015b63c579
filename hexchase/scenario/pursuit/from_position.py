"""A scenario that starts where a hex chase has got to."""

from typing import Any

from hexchase.core.sides import FUGITIVES, Side
from hexchase.pursuit.grid import facing_name, hex_name
from hexchase.pursuit.position import Status
from hexchase.pursuit.state import PursuitState
from hexchase.scenario.drafts import written_data
from hexchase.scenario.pursuit.model import PursuitScenario
from hexchase.scenario.pursuit.species import numbers_of


def scenario_from_position(
    scenario: PursuitScenario, state: PursuitState
) -> PursuitScenario | None:
    """None unless both sides are still running. No file holds conditions or a half-played round."""
    setup = state.setup
    running = [who for who in setup.everyone if state.status[who] is Status.RUNNING]
    sides = {
        side.value: [
            _table(scenario, state, who) for who in running if setup.animals[who].side is side
        ]
        for side in Side
    }
    if not all(sides.values()):
        return None
    catches = setup.catches - state.status.count(Status.CAUGHT)
    values = {
        "map": setup.board.rows,
        "rounds": max(1, setup.rounds - state.round + 1),
        "catches": max(1, min(catches, len(sides[FUGITIVES]))),
        "lesson": None,
    }
    return PursuitScenario.model_validate(written_data(scenario) | values | sides)


def _table(scenario: PursuitScenario, state: PursuitState, who: int) -> dict[str, Any]:
    animal, pose, target = state.setup.animals[who], state.poses[who], state.targets[who]
    species = scenario.species_named(animal.species)
    usual = numbers_of(species.allowance, species.ratings, species.hp)
    numbers = numbers_of(animal.allowance, animal.ratings, max(1, state.hp[who]))
    table: dict[str, Any] = {"name": animal.name, "species": animal.species, "coat": animal.coat}
    table |= {key: value for key, value in numbers.items() if value != usual[key]}
    if pose is not None:
        table |= {"at": hex_name(pose), "facing": facing_name(pose)}
    if state.uses[who] < animal.full_uses:
        table["uses_spent"] = animal.full_uses - state.uses[who]
    if animal.taught:
        table["tactics"] = animal.taught
    if animal.side is FUGITIVES:
        return table | {"profession": animal.profession}
    if pose is None:
        table["distance"] = animal.distance
    if target is not None and state.status[target] is Status.RUNNING:
        table["target"] = state.name(target)
    return table | {"age": animal.age}
