"""The ways home across a board, and which way an animal faces as it sets out."""

from collections.abc import Iterator, Mapping

from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import STEPS, Cell, Pose, ahead, cell_of, distance, neighbours, pose_of
from hexchase.scenario.pursuit.routes import steps_from

SHORTEST_RUN = 9
"""More than two turns of a rabbit, each with a Speed Burst."""
NEAREST_PURSUER = 4


class Ways:
    def __init__(self, terrain: Mapping[Cell, Terrain]) -> None:
        self.terrain = terrain
        self.ground = {cell for cell, here in terrain.items() if here is not Terrain.WATER}
        refuges = [cell for cell, here in terrain.items() if here is Terrain.REFUGE]
        self.steps_home = steps_from(refuges, self.ground)

    def open_hexes(self) -> list[Cell]:
        return [cell for cell in self.steps_home if self.terrain[cell] is Terrain.OPEN]

    def way_home(self, cell: Cell) -> Iterator[Cell]:
        steps = self.steps_home
        while steps[cell]:
            cell = min(neighbours(cell), key=lambda near: steps.get(near, len(steps)))
            yield cell

    def setting_out(self, cell: Cell) -> Pose:
        """Towards a hex a little way home, and never with its nose to water or to the edge."""
        poses = _best_first(cell, [*self.way_home(cell)][:4][-1])
        return next(pose for pose in poses if cell_of(ahead(pose)) in self.ground)

    def looking_at(self, cell: Cell, prey: Cell) -> Pose | None:
        """None if that would put its nose to water or to the edge."""
        pose = _best_first(cell, prey)[0]
        return pose if cell_of(ahead(pose)) in self.ground else None


def _best_first(cell: Cell, towards: Cell) -> list[Pose]:
    far = distance(cell, towards)
    facings = sorted(range(len(STEPS)), key=lambda way: distance(cell + far * STEPS[way], towards))
    return [pose_of(cell, facing) for facing in facings]
