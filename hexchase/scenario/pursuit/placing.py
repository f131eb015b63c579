"""Finding hexes for animals that a board has no place for."""

from typing import Any

from hexchase.core.sides import FUGITIVES, Side
from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.grid import Cell, distance, hex_name, named_cell, neighbours
from hexchase.scenario.drafts import written_data
from hexchase.scenario.pursuit.model import PursuitScenario

_CHOICES = 80


def make_room(scenario: PursuitScenario, side: Side, count: int) -> list[dict[str, Any]]:
    """Starts beside that side's last animal, and no nearer to the enemy if that can be helped."""
    own, enemy = scenario.fugitives, scenario.pursuers
    last, enemies = (own[-1], enemy) if side is FUGITIVES else (enemy[-1], own)
    if last.at is None or count <= 0:
        return []
    start, board = named_cell(last.at), Board(scenario.map)
    taken = {named_cell(table.at) for tables in (own, enemy) for table in tables if table.at}
    threats = [named_cell(table.at) for table in enemies if table.at]

    def lead(cell: Cell) -> int:
        return min((distance(cell, threat) for threat in threats), default=0)

    near = [start]
    for cell in near:
        if len(near) < _CHOICES:
            ashore = (
                n for n in neighbours(cell) if board.terrain.get(n, Terrain.WATER) != Terrain.WATER
            )
            near += [each for each in ashore if each not in near]
    free = [cell for cell in near if cell not in taken and board.terrain.get(cell) is Terrain.OPEN]
    free.sort(key=lambda cell: distance(start, cell) + 2 * max(0, lead(start) - lead(cell)))
    return [written_data(last) | {"at": hex_name(cell)} for cell in free[:count]]
