"""How far each hex is from home: a refuge or, on a board with none, a place for Last Ditch."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.grid import STEPS, Cell, Pose, ahead, cell_of, turned
from hexchase.pursuit.setup import Setup

NO_WAY = 999.0

_EFFORT = {
    Terrain.OPEN: 1.0,
    Terrain.REFUGE: 1.0,
    Terrain.MINOR: 1.5,
    Terrain.MAJOR: 2.0,
    Terrain.TREE: 2.0,
}
_TURNING_EFFORT = {0: 0.0, 1: 1.0, -1: 1.0, 2: 2.5, -2: 2.5, 3: 4.5}


def spread(board: Board, cells: Iterable[Cell]) -> Iterator[tuple[Cell, float]]:
    """Each hex that leads to one of some cells, nearest first, with the allowance that it takes."""
    terrain = board.terrain
    found: set[Cell] = set()
    frontier = [(0.0, cell) for cell in sorted(cells)]
    while frontier:
        effort, cell = heappop(frontier)
        if cell not in found:
            found.add(cell)
            yield cell, effort
            effort += _EFFORT.get(terrain[cell], 1.0)
            for step in STEPS:
                if cell + step not in found and terrain.get(cell + step) in _EFFORT:
                    heappush(frontier, (effort, cell + step))


class DistanceHome(dict[Pose, float]):
    """The effort of getting home from each pose, turning included.

    It explores only as far as it is asked about, so that a huge board costs no more than a small.
    """

    def __init__(self, setup: Setup, goals: Iterable[Cell] = ()) -> None:
        """`goals`, if any are given, stand in for home."""
        board = setup.board
        self._terrain = board.terrain
        self._explored: dict[Cell, float] = {}
        self._unexplored = spread(board, goals or board.refuges or setup.ditches)

    def from_cell(self, cell: Cell, otherwise: float = NO_WAY) -> float:
        """The effort from a hex, whatever the facing."""
        if cell not in self._explored and self._terrain.get(cell) in _EFFORT:
            for found, effort in self._unexplored:
                self._explored[found] = effort
                if found == cell:
                    break
        return self._explored.get(cell, otherwise)

    def __missing__(self, pose: Pose) -> float:
        effort = NO_WAY if self.from_cell(cell_of(pose)) else 0.0
        for hexsides, turning in _TURNING_EFFORT.items():
            cell = cell_of(ahead(turned(pose, hexsides)))
            if (onward := self.from_cell(cell)) < NO_WAY:
                effort = min(effort, turning + _EFFORT[self._terrain[cell]] + onward)
        self[pose] = effort
        return effort
