"""How far each hex is from a refuge, for an animal that nobody hinders."""

from collections.abc import Iterable, Mapping
from heapq import heappop, heappush

from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.grid import STEPS, Cell, Pose, ahead, cell_of, turned

NO_WAY = 999.0

_EFFORT = {
    Terrain.OPEN: 1.0,
    Terrain.REFUGE: 1.0,
    Terrain.MINOR: 1.5,
    Terrain.MAJOR: 2.0,
    Terrain.TREE: 2.0,
}
_TURNING_EFFORT = {0: 0.0, 1: 1.0, -1: 1.0, 2: 2.5, -2: 2.5, 3: 4.5}


def efforts_from(board: Board, cells: Iterable[Cell]) -> dict[Cell, float]:
    """Roughly how many points of allowance separate each hex from the nearest of some cells."""
    terrain = board.terrain
    found: dict[Cell, float] = {}
    frontier = [(0.0, cell) for cell in sorted(cells)]
    while frontier:
        effort, cell = heappop(frontier)
        if cell not in found:
            found[cell] = effort
            effort += _EFFORT.get(terrain[cell], 1.0)
            for step in STEPS:
                if cell + step not in found and terrain.get(cell + step) in _EFFORT:
                    heappush(frontier, (effort, cell + step))
    return found


class Homing(dict[Pose, float]):
    """The effort of getting home from each pose, turning included."""

    def __init__(self, board: Board) -> None:
        self.terrain = board.terrain
        self.by_cell: Mapping[Cell, float] = efforts_from(board, board.refuges)

    def __missing__(self, pose: Pose) -> float:
        effort = NO_WAY
        for hexsides, turning in _TURNING_EFFORT.items():
            cell = cell_of(ahead(turned(pose, hexsides)))
            if cell in self.by_cell:
                effort = min(effort, turning + _EFFORT[self.terrain[cell]] + self.by_cell[cell])
        self[pose] = effort
        return effort
