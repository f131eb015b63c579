"""Countryside from a seed: ponds, copses, hedges, rock fields and stray bushes."""

from collections.abc import Iterable
from random import Random

from hexchase.pursuit.board import OFF_BOARD, Terrain
from hexchase.pursuit.grid import STEPS, Cell, cell_at, neighbours

HEXES_A_FEATURE = 48
STRAY_BUSHES = 0.035


class Countryside:
    def __init__(self, width: int, height: int, rng: Random) -> None:
        self.width, self.height, self.rng = width, height, rng
        corners = {(column, row) for column in (0, width - 1) for row in (0, height - 1)}
        self.terrain = {
            cell_at(column, row): Terrain.OPEN
            for row in range(height)
            for column in range(width)
            if (column, row) not in corners
        }
        self.cells = list(self.terrain)

    def grow(self) -> str:
        """Fill the land, and say which feature there is most of."""
        features = {"pond": self._pond, "copse": self._copse, "hedge": self._hedge}
        features["rocks"] = self._rocks
        theme = self.rng.choice(list(features))
        for count in range(max(2, len(self.cells) // HEXES_A_FEATURE)):
            feature = theme if count % 2 == 0 else self.rng.choice(list(features))
            features[feature](self._clearing())
        for column in (1, self.width - 2):
            for row in (0, self.height - 1):
                self._sow(self._patch(cell_at(column, row), 4), Terrain.TREE, 0.7)
        self._sow(self.cells, Terrain.MINOR, STRAY_BUSHES)
        return theme

    def clear(self, cells: Iterable[Cell]) -> None:
        self.terrain.update((cell, Terrain.OPEN) for cell in cells if cell in self.terrain)

    def rows(self) -> tuple[str, ...]:
        return tuple(
            "".join(self.terrain.get(cell_at(c, row), OFF_BOARD) for c in range(self.width))
            for row in range(self.height)
        )

    def _pond(self, centre: Cell) -> None:
        water = self._patch(centre, self.rng.randint(4, 10))
        self._sow(water, Terrain.WATER)
        self._sow(_rim(water), Terrain.MINOR, 0.15)

    def _copse(self, centre: Cell) -> None:
        wood = self._patch(centre, self.rng.randint(3, 6))
        self._sow(wood, Terrain.TREE, 0.8)
        self._sow(_rim(wood), Terrain.MINOR, 0.12)

    def _rocks(self, centre: Cell) -> None:
        self._sow([centre], Terrain.MAJOR)
        self._sow(self._patch(centre, self.rng.randint(7, 14)), Terrain.MAJOR, 0.25)

    def _hedge(self, centre: Cell) -> None:
        step, length = self.rng.choice(STEPS), self.rng.randint(5, 8)
        line = [centre + step * (index - length // 2) for index in range(length)]
        del line[self.rng.randrange(2, length - 2)]
        self._sow(line[:1], Terrain.TREE, 0.5)
        self._sow(line, Terrain.MINOR)

    def _clearing(self) -> Cell:
        """The most open of a few spots, so that features spread out."""

        def openness(centre: Cell) -> int:
            around = [centre + step * reach for step in STEPS for reach in range(3)]
            return sum(self.terrain.get(cell, Terrain.OPEN) is Terrain.OPEN for cell in around)

        return max(self.rng.sample(self.cells, 3), key=openness)

    def _patch(self, centre: Cell, size: int) -> list[Cell]:
        """A roundish patch: a hex is the likelier to join, the more of the patch it touches."""
        patch = [centre]
        while len(patch) < size:
            touching = [near for cell in patch for near in neighbours(cell) if near not in patch]
            patch.append(max(self.rng.sample(touching, 3), key=touching.count))
        return patch

    def _sow(self, cells: Iterable[Cell], terrain: Terrain, share: float = 1.0) -> None:
        for cell in cells:
            if self.terrain.get(cell) is Terrain.OPEN and self.rng.random() < share:
                self.terrain[cell] = terrain


def _rim(patch: list[Cell]) -> list[Cell]:
    return sorted({near for cell in patch for near in neighbours(cell)} - set(patch))
