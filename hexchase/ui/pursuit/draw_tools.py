"""Drawing on the board: marks on hexes, lines, badges and short notes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

import pygame
from pygame import Rect, Surface, Vector2

from hexchase.pursuit.grid import STEPS, Cell, Pose, cell_of
from hexchase.ui import art, fonts
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import ROW_PITCH, angle_of, point_of
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.painter import Painter
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.palette import CREAM, INK, RED, Colour
from hexchase.ui.pursuit.labels import ABOVE, Labels
from hexchase.ui.surface_cache import kept

DARK_RED = theme.mix(RED, INK, 0.25)
HARM = (91, 58, 130)
_NOTE = theme.Style(13, bold=True)
_SHOUT = theme.Style(23, bold=True)
_NOTE_REACH = 190
_SMALLEST_RADIUS = 12


def fitted(ui: Painter, words: str, box: Box, style: theme.Style = theme.SMALL) -> theme.Style:
    """Lettering small enough for a few words that must never be cut short."""
    return style._replace(size=style.size * min(1, box.width / ui.text_width(words, style)))


def heading(pose: Pose) -> Vector2:
    """One pixel, or one board unit, the way that a pose faces."""
    return Vector2(0, -1).rotate(angle_of(pose))


@kept(megabytes=4)
def mark(name: str, size: int, tint: Colour | None = None, angle: int = 0) -> Surface:
    if angle:
        return pygame.transform.rotozoom(mark(name, 2 * size, tint), -angle, 0.5)
    return art.sprite(f"overlays/{name}", size, tint)


@lru_cache(maxsize=4)
def _faint_mark(name: str, size: int, tint: Colour | None) -> Surface:
    return faded(mark(name, size, tint), 70)


def faded(picture: Surface, alpha: int) -> Surface:
    """A copy to keep, which blits far quicker than one with `set_alpha`."""
    picture = picture.copy()
    picture.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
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
        self.labels = Labels(camera)
        self.unit = max(camera.radius, _SMALLEST_RADIUS * ui.scale)

    def hexes(
        self,
        name: str,
        cells: Iterable[Cell],
        tint: Colour | None = None,
        faint: bool = False,
        scale: float = 1,
    ) -> None:
        picture = (_faint_mark if faint else mark)(
            name, round(2 * scale * self.camera.radius), tint
        )
        self._scatter(picture, cells, Vector2())

    def prices(self, prices: Mapping[Cell, int]) -> None:
        """A coin at the foot of each hex for each use that it costs."""
        radius = self.camera.radius
        size = max(0.34 * radius, min(0.48 * radius, 11))
        coin = mark("use", round(size))
        for price in set(prices.values()):
            cells = [cell for cell in prices if prices[cell] == price]
            for place in range(price):
                shift = Vector2(0.9 * size * (place - (price - 1) / 2), 0.56 * radius)
                self._scatter(coin, cells, shift)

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

    def note(
        self, lines: Sequence[str], about: Rect, fill: Colour, ink: Colour, bearing: float = ABOVE
    ) -> None:
        """A few words near something, with a thread to it if they had to go further off."""
        reach = self.ui.px(_NOTE_REACH)
        if place := self.labels.beside(self.note_size(lines), about, bearing, reach):
            if not place.colliderect(about.inflate(self.unit, self.unit)):
                tail = Rect(about.center, (0, 0)).clamp(place).topleft
                self.dotted([Vector2(tail), Vector2(about.center)], fill, size=0.1, gap=0.22)
            self.pill(lines, place, fill, ink)

    def note_size(self, lines: Sequence[str]) -> tuple[int, int]:
        width = max(self.ui.text_width(line, _NOTE) for line in lines) + 14
        return self.ui.px(width), self.ui.px(len(lines) * self.ui.line_height(_NOTE) + 4)

    def pill(self, lines: Sequence[str], place: Rect, fill: Colour, ink: Colour) -> None:
        box = self.ui.box(place)
        self.ui.plate(box, PlateStyle(fill, theme.mix(fill, ink, 0.7), radius=9, line=1))
        for line, row in zip(lines, box.inset(0, 2).rows(len(lines), gap=0), strict=True):
            self.ui.label(row, line, _NOTE, ink, "centre")

    def shout(
        self, text: str, about: Rect, colour: Colour, opacity: float = 1, icon: str | None = None
    ) -> None:
        words = fonts.outlined(text, self.ui.font_size(_SHOUT), CREAM, colour)
        side = words.height if icon else 0
        size = words.width + side, words.height
        if place := self.labels.beside(size, about, ABOVE, self.ui.px(_NOTE_REACH)):
            self.put(words, place.center + Vector2(side / 2, 0), opacity)
            if icon:
                self.badge(icon, place.midleft + Vector2(side / 2, 0), side / self.unit)

    def hex_area(self, pose: Pose) -> Rect:
        return Rect(0, 0, 2 * self.unit, ROW_PITCH * self.unit).move_to(
            center=self.camera.centre(pose)
        )


@lru_cache(maxsize=32)
def _dot(colour: Colour, size: int) -> Surface:
    large = Surface((32, 32), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, (*colour, 215), (16, 16), 16)
    return pygame.transform.smoothscale(large, (size + 1, size + 1))
