"""Medals: for each board and side, the best level beaten without help."""

import json
import zlib

from hexchase.core.sides import Side
from hexchase.scenario.model import Scenario
from hexchase.solo.record import Record

MEDALS = {"easy": "bronze", "normal": "silver", "hard": "gold", "perfect": "gold"}
"""For each level that earns one, from the weakest."""
LEVELS = [*MEDALS]

Medals = dict[str, dict[Side, str]]
"""By board and side, the best level beaten."""


def board_key(scenario: Scenario) -> str:
    """Its title, and a sum that differs if somebody has made it into another board."""
    data = scenario.model_dump(mode="json", include={"map", "rounds", "goal", "catches"})
    essence = json.dumps([data, scenario.start().snapshot()], sort_keys=True)
    return f"{scenario.name} {zlib.crc32(essence.encode()):08x}"


def medals(record: Record) -> Medals:
    found: Medals = {}
    earning = [r for r in record.results if r.won and r.unaided and r.level in MEDALS]
    for result in sorted(earning, key=lambda each: LEVELS.index(each.level)):
        found.setdefault(result.board, {})[result.side] = result.level
    return found


class MedalCase:
    """Looks medals up by scenario, quickly enough for every frame."""

    def __init__(self, record: Record) -> None:
        self._medals = medals(record)
        self._titles = {result.title for result in record.results if result.board in self._medals}
        self._keys: dict[int, tuple[Scenario, str]] = {}

    def on(self, scenario: Scenario) -> dict[Side, str]:
        if scenario.name not in self._titles:
            return {}
        if id(scenario) not in self._keys:
            self._keys[id(scenario)] = scenario, board_key(scenario)
        return self._medals.get(self._keys[id(scenario)][1], {})
