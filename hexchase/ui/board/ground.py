"""Pictures of ground that can stand in, stretched, for ground that is not painted yet."""

from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Color, FRect, Rect, Surface
from pygame.typing import ColorLike

from hexchase.pursuit.board import Board, Terrain
from hexchase.ui.board.geometry import extent
from hexchase.ui.palette import GOLD, Colour

_SKETCH_RADIUS = 2
_SKETCH_COLOURS: dict[str, Colour] = {
    Terrain.MINOR: (121, 168, 80),
    Terrain.MAJOR: (140, 138, 136),
    Terrain.TREE: (55, 112, 67),
    Terrain.REFUGE: GOLD,
    Terrain.WATER: (92, 170, 200),
}


class GroundPicture(NamedTuple):
    """`area` is what `surface` shows, in pixels from the centre of A1 at that hex radius."""

    surface: Surface
    area: Rect
    radius: float

    def covers(self, other: "GroundPicture") -> bool:
        return self.area.contains(_scaled(other.area, self.radius / other.radius))

    def stretch_onto(self, other: "GroundPicture", part: Rect) -> None:
        """Show in a part of the other's area whatever of it this one has."""
        stretch = other.radius / self.radius
        target = _scaled(self.area, stretch).clip(part)
        shared = _scaled(target, 1 / stretch).clip(self.area)
        if shared and target:
            pygame.transform.scale(self.cut(shared), target.size, other.cut(target))

    def cut(self, part: Rect) -> Surface:
        return self.surface.subsurface(part.move(-self.area.left, -self.area.top))


def sketch(board: Board, turf: Color, beyond: Color) -> GroundPicture:
    """A blot of colour for each hex, which takes no time on any board."""
    letters = "".join(board.rows).encode()
    blots = pygame.image.frombytes(letters, (board.width, board.height), "P")
    colours: dict[str, ColorLike] = {Terrain.OPEN: turf, **_SKETCH_COLOURS}
    blots.set_palette([colours.get(chr(code), beyond) for code in range(128)])
    area = _scaled(extent(board), _SKETCH_RADIUS)
    surface = Surface(area.size, depth=32)
    surface.blit(pygame.transform.scale(blots, area.size))
    return GroundPicture(surface, area, _SKETCH_RADIUS)


def _scaled(area: Rect | FRect, factor: float) -> Rect:
    """Rounded outwards, so that no seam is left."""
    left, top = floor(area.left * factor), floor(area.top * factor)
    return Rect(left, top, ceil(area.right * factor) - left, ceil(area.bottom * factor) - top)
