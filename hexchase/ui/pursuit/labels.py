"""Finding room on the board for names, notes and cards, where they hide nothing that matters."""

from collections.abc import Collection, Iterable, Iterator

from pygame import Rect, Surface, Vector2
from pygame.math import clamp
from pygame.typing import Point

from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, cell_at
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import ROW_PITCH
from hexchase.ui.board.tokens import SMALLEST_SIZE, Token, name_tag

ABOVE, BELOW = 0, 180
_SWINGS = (0, 180, 90, -90, 30, -30, 60, -60, 150, -150, 120, -120)
"""Degrees from the bearing that a label would like, in the order in which they are tried."""
_TOKEN_SIDE = 1.9


class Labels:
    """It lasts for one frame. Whatever asks first gets the best place."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._taken: list[Rect] = []
        self.placed: list[Rect] = []

    def keep_clear(self, areas: Iterable[Rect]) -> None:
        self._taken += areas

    def keep_hexes_clear(self, cells: Iterable[Cell]) -> None:
        radius = self._camera.radius
        shape = Rect(0, 0, 1.8 * radius + 2, ROW_PITCH * radius + 2)
        self.keep_clear(shape.move_to(center=self._camera.centre(cell)) for cell in cells)

    def keep_tokens_clear(self, tokens: Iterable[Token]) -> None:
        self.keep_clear(token_area(self._camera, token) for token in tokens)

    def write_names(
        self, surface: Surface, tokens: Iterable[Token], size: int, reach: float
    ) -> None:
        for token in tokens:
            area = token_area(self._camera, token)
            if self._camera.view.collidepoint(area.center):
                tag = name_tag(token, size)
                if place := self.beside(tag.size, area, BELOW, reach):
                    surface.blit(tag, place)

    def beside(
        self, size: Point, about: Rect, bearing: float = BELOW, reach: float = 0
    ) -> Rect | None:
        """A free place that touches `about`, or else lies within `reach` pixels of it."""
        return self.among(size, _round_about(Vector2(size), about, bearing, reach))

    def among(self, size: Point, middles: Iterable[Vector2]) -> Rect | None:
        """The first of these places that is free, once it is pushed into view."""
        view, shape = self._camera.view, Rect((0, 0), size)
        for middle in middles:
            place = shape.move_to(center=middle).clamp(view)
            if view.contains(place) and place.collidelist(self._taken) < 0:
                self._taken.append(place)
                self.placed.append(place)
                return place
        return None


def token_area(camera: Camera, token: Token) -> Rect:
    side = max(SMALLEST_SIZE, _TOKEN_SIDE * camera.radius) * token.scale
    return Rect(0, 0, side, side).move_to(center=camera.to_screen(token.point))


def _round_about(size: Vector2, about: Rect, bearing: float, reach: float) -> Iterator[Vector2]:
    touching = (size + about.size) / 2 + Vector2(2)
    ways = [Vector2(0, -1).rotate(bearing + swing) for swing in _SWINGS]
    stride = max(6, about.height // 3, int(reach) // 10)
    for gap in range(0, int(reach) + 1, stride):
        for way in ways:
            corner = Vector2(clamp(1.2 * way.x, -1, 1), clamp(1.2 * way.y, -1, 1))
            yield about.center + touching.elementwise() * corner + way * gap


def draw_names(surface: Surface, camera: Camera, tokens: Collection[Token], size: int) -> None:
    """For a board with nothing else written on it."""
    labels = Labels(camera)
    labels.keep_tokens_clear(tokens)
    # The editor has a new board at every stroke, and `refuges` would read each of its hexes.
    rows = ((row, line) for row, line in enumerate(camera.board.rows) if Terrain.REFUGE in line)
    labels.keep_hexes_clear(
        cell_at(column, row)
        for row, line in rows
        for column, letter in enumerate(line)
        if letter == Terrain.REFUGE
    )
    labels.write_names(surface, tokens, size, camera.radius)
