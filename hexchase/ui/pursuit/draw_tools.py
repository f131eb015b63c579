"""Drawing on the board: marks on hexes, lines, badges and short notes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

import pygame
from pygame import Rect, Surface, Vector2

from hexchase.pursuit.grid import STEPS, Cell, Pose, cell_of
from hexchase.ui import art, fonts
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import ROW_PITCH, angle_of, point_of
from hexchase.ui.kit import theme
from hexchase.ui.kit.painter import Painter
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.palette import CREAM, INK, RED, Colour
from hexchase.ui.surface_cache import kept

DARK_RED = theme.mix(RED, INK, 0.25)
_NOTE = theme.Style(13, bold=True)
_SIDES = (Vector2(0, -1), Vector2(0, 1), Vector2(1, 0), Vector2(-1, 0))
_SMALLEST_RADIUS = 12


def heading(pose: Pose) -> Vector2:
    """One pixel, or one board unit, the way that a pose faces."""
    return Vector2(0, -1).rotate(angle_of(pose))


@kept(megabytes=4)
def mark(name: str, size: int, tint: Colour | None = None, angle: int = 0) -> Surface:
    if angle:
        return pygame.transform.rotozoom(mark(name, 2 * size, tint), -angle, 0.5)
    return art.sprite(f"overlays/{name}", size, tint)


@lru_cache(maxsize=2)
def _faint_mark(name: str, size: int, tint: Colour | None) -> Surface:
    picture = mark(name, size, tint).copy()
    picture.fill((255, 255, 255, 85), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=1 << 13)
def _spot(cell: Cell) -> tuple[float, float]:
    point = point_of(cell)
    return point.x, point.y


@lru_cache(maxsize=16)
def _border(cells: frozenset[Cell]) -> list[list[Cell]]:
    """For each of the six directions, the hexes of a region that have no neighbour in it there."""
    return [[cell for cell in cells if cell + step not in cells] for step in STEPS]


@lru_cache(maxsize=12)
def _stroke(colour: Colour, length: int, width: int, angle: int) -> Surface:
    large = Surface((3 * (length + width) + 6, 3 * width + 6), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect().inflate(-6, -6), border_radius=2 * width)
    return pygame.transform.rotozoom(large, -angle, 1 / 3)


class Pen:
    """Sizes are in hex radii, though never so small that a mark is lost on a huge board."""

    def __init__(self, ui: Painter, camera: Camera) -> None:
        self.ui, self.camera, self.surface = ui, camera, ui.surface
        self.unit = max(camera.radius, _SMALLEST_RADIUS * ui.scale)

    def hexes(
        self, name: str, cells: Iterable[Cell], tint: Colour | None = None, faint: bool = False
    ) -> None:
        picture = (_faint_mark if faint else mark)(name, round(2 * self.camera.radius), tint)
        self._scatter(picture, cells, Vector2())

    def outline(self, cells: frozenset[Cell], colour: Colour) -> None:
        """A bold line round a region."""
        radius, width = self.camera.radius, max(2, round(self.camera.radius / 9))
        for side, edge in enumerate(_border(cells)):
            picture = _stroke(colour, round(radius), width, 60 * (side % 3))
            self._scatter(picture, edge, heading(side) * radius * ROW_PITCH / 2)

    def _scatter(self, picture: Surface, cells: Iterable[Cell], shift: Vector2) -> None:
        radius = self.camera.radius
        left, top = shift + self.camera.origin - Vector2(picture.size) / 2 + Vector2(0.5)
        self.surface.fblits(
            [(picture, (left + x * radius, top + y * radius)) for x, y in map(_spot, cells)]
        )

    def stamp(
        self, name: str, at: Vector2, size: float, tint: Colour | None = None, angle: float = 0
    ) -> None:
        self.put(mark(name, self.px(size), tint, round(angle) % 360), at)

    def put(self, picture: Surface, at: Vector2, opacity: float = 1) -> None:
        if opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * opacity))
        self.surface.blit(picture, picture.get_rect(center=at))

    def badge(self, icon: str, at: Vector2, size: float, fill: Colour = CREAM) -> None:
        self.stamp("badge", at, size, fill)
        self.put(art.icon(icon, self.px(size * 0.68)), at)

    def px(self, size: float) -> int:
        return max(1, round(size * self.unit))

    def route(self, trail: Sequence[Pose]) -> list[Vector2]:
        """The middle of each hex on a trail."""
        return [self.camera.centre(cell) for cell, _ in groupby(map(cell_of, trail))]

    def path(self, trail: Sequence[Pose], colour: Colour) -> None:
        """A bold line along a trail, with a bead for each hex."""
        points = self.route(trail)
        corners = [
            point
            for before, point, after in zip(points, points[1:], points[2:], strict=False)
            if abs((point - before).cross(after - point)) > 1
        ]
        for ink, width in (INK, self.px(0.2) + 3), (colour, self.px(0.2)):
            for start, end in pairwise([points[0], *corners, points[-1]]):
                pygame.draw.aaline(self.surface, ink, start, end, width)
        for point in points[1:]:
            self.stamp("badge", point, 0.42, colour)

    def dotted(self, points: Sequence[Vector2], colour: Colour, size: float, gap: float) -> None:
        dot, view = _dot(colour, self.px(size)), self.camera.view
        corner = Vector2(dot.size) / 2
        for start, end in pairwise(points):
            if seen := view.clipline(start, end):
                first, last = map(Vector2, seen)
                count = max(1, round(first.distance_to(last) / (gap * self.unit)))
                self.surface.fblits(
                    [(dot, first.lerp(last, n / count) - corner) for n in range(count)]
                )

    def note(self, lines: Sequence[str], at: Vector2, fill: Colour, ink: Colour) -> None:
        """A few words on a pill, kept inside the view."""
        ui = self.ui
        box = ui.box(self._note_area(lines).move_to(center=at).clamp(self.camera.view))
        ui.plate(box, PlateStyle(fill, theme.mix(fill, ink, 0.7), radius=9, line=1))
        for line, row in zip(lines, box.inset(0, 2).rows(len(lines), gap=0), strict=True):
            ui.label(row, line, _NOTE, ink, "centre")

    def beside(
        self, lines: Sequence[str], about: Vector2, clearance: float, shunned: Sequence[Vector2]
    ) -> Vector2:
        """A place for a note near a point: in view, and hiding as few of `shunned` as it can."""
        area = self._note_area(lines)
        reach = Vector2(area.size) / 2 + Vector2(clearance)

        def badness(at: Vector2) -> tuple[bool, int]:
            placed = area.move_to(center=at)
            hidden = placed.inflate(self.unit * 1.5, self.unit * 1.5).collidepoint
            return not self.camera.view.contains(placed), sum(map(hidden, shunned))

        return min((about + reach.elementwise() * way for way in _SIDES), key=badness)

    def _note_area(self, lines: Sequence[str]) -> Rect:
        width = max(self.ui.text_width(line, _NOTE) for line in lines) + 14
        return self.ui.window().centred(width, len(lines) * self.ui.line_height(_NOTE) + 4).rect

    def shout(self, text: str, at: Vector2, colour: Colour, opacity: float = 1) -> None:
        words = fonts.outlined(text, self.ui.font_size(theme.HEADING), CREAM, colour)
        self.put(words, Vector2(words.get_rect(center=at).clamp(self.camera.view).center), opacity)


@lru_cache(maxsize=32)
def _dot(colour: Colour, size: int) -> Surface:
    large = Surface((32, 32), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, (*colour, 215), (16, 16), 16)
    return pygame.transform.smoothscale(large, (size + 1, size + 1))
