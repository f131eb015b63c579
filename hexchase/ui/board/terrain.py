"""Painting a board's ground: all at once for a picture, or patch by patch for the window."""

import math
import time
from collections.abc import Iterator
from functools import cached_property

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2

from hexchase.core.appearance import Landscape, Season
from hexchase.pursuit.board import OFF_BOARD, Board, Terrain
from hexchase.pursuit.grid import cell_at, hex_name
from hexchase.ui import art, fonts
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import centre_of, columns_and_rows
from hexchase.ui.board.ground import GroundPicture, sketch
from hexchase.ui.board.landscape import Style, style_of, surround
from hexchase.ui.board.scenery import REACH, stamps
from hexchase.ui.palette import CREAM, FOREST, INK, MEADOW, Colour
from hexchase.ui.surface_cache import kept

SMALLEST_DETAILED = 9
SMALLEST_LABELLED = 15
"""Hex radii, in pixels."""

_ALWAYS_DETAILED_HEXES = 1000

_Place = tuple[int, int]


class _Brush:
    """Paints at one zoom. Areas are in pixels from the centre of A1."""

    def __init__(
        self, radius: float, labels: bool, style: Style, paper: Colour | None = None
    ) -> None:
        """The board lies on `paper` of one colour, or else in its landscape's surround."""
        self.radius = radius
        self.labels = labels
        self.style = style
        self._paper = paper
        self._pictures: dict[tuple[str, float], Surface] = {}
        # Few enough hexes to a patch that one never holds up a frame.
        self.side = int(min(max(radius * 12, 48), 256))

    def places(self, area: Rect) -> list[_Place]:
        """The patches that cover an area, from the middle outwards."""
        side = self.side
        across = range(area.left // side * side, area.right, side)
        down = range(area.top // side * side, area.bottom, side)
        middle = Vector2(area.center) - (side / 2, side / 2)
        return sorted(((x, y) for y in down for x in across), key=middle.distance_squared_to)

    def letters(self, board: Board, place: _Place) -> list[str]:
        """The part of the map that a patch depends on: its own hexes and their neighbours."""
        columns, rows = self._hexes(board, place, REACH + 2)
        return [board.rows[row][columns.start : max(0, columns.stop)] for row in rows]

    def paint(self, board: Board, place: _Place, deadline: float = math.inf) -> Surface | None:
        """A patch, or None if time ran out while its pictures were being drawn."""
        radius, (left, top) = self.radius, place
        columns, rows = self._hexes(board, place, REACH)
        blits = []
        detailed = radius >= SMALLEST_DETAILED or len(board.terrain) <= _ALWAYS_DETAILED_HEXES
        for _, name, span, x, y in stamps(board, columns, rows, detailed, self.style):
            picture = self._pictures.get((name, span))
            if picture is None:
                picture = self.style.draw(name, math.ceil(span * radius))
                self._pictures[name, span] = picture
                if time.perf_counter() > deadline:
                    return None
            half = picture.width / 2
            blits.append(
                (picture, (round(x * radius - half) - left, round(y * radius - half) - top))
            )
        patch = self._surround(place)
        patch.fblits(blits)
        if self.labels and radius >= SMALLEST_LABELLED:
            self._label(patch, board, place)
        return patch

    def _surround(self, place: _Place) -> Surface:
        patch = Surface((self.side, self.side), depth=32)
        if self._paper:
            patch.fill(self._paper)
            return patch
        tile, (left, top) = self._tile(), place
        size = tile.width
        patch.fblits(
            [(tile, (x - left % size, y - top % size)) for x in (0, size) for y in (0, size)]
        )
        return patch

    def _tile(self) -> Surface:
        # Two sizes serve every zoom, since this picture is too slow to draw at each.
        return surround(self.style, 512 if self.radius >= SMALLEST_LABELLED else 256)

    @cached_property
    def surround_colour(self) -> Color:
        return Color(pygame.transform.average_color(self._tile(), (0, 0, 128, 128)))

    def _label(self, patch: Surface, board: Board, place: _Place) -> None:
        columns, rows = self._hexes(board, place, 1)
        size = max(9, round(self.radius * 0.28))
        for column, row in ((column, row) for row in rows for column in columns):
            letter = board.rows[row][column]
            if letter == OFF_BOARD:
                continue
            name = hex_name(cell_at(column, row))
            plain = letter == Terrain.OPEN
            label = (
                fonts.text(name, size, FOREST) if plain else fonts.outlined(name, size, INK, CREAM)
            )
            x, y = centre_of(column, row)
            centre = round(x * self.radius) - place[0], round((y - 0.58) * self.radius) - place[1]
            patch.blit(label, label.get_rect(center=centre))

    def _hexes(self, board: Board, place: _Place, reach: float) -> tuple[range, range]:
        span = self.side / self.radius
        return columns_and_rows(board, FRect(Vector2(place) / self.radius, (span, span)), reach)


class TerrainPainter:
    """A still board costs one blit. After a zoom, pan or edit, patches follow as time allows."""

    def __init__(
        self, season: Season = Season.SPRING, landscape: Landscape = Landscape.MEADOW
    ) -> None:
        self.season = season
        self.landscape = landscape
        self._brush = _Brush(1, False, style_of(season, landscape))
        self._board: Board | None = None
        self._patches: dict[_Place, Surface] = {}
        self._frame: GroundPicture | None = None
        self._overview: GroundPicture | None = None
        self._waiting: list[_Place] = []

    def draw(
        self, surface: Surface, camera: Camera, labels: bool = False, seconds: float | None = 0.003
    ) -> bool:
        """Fill the camera's view. False means that some of it is a stand-in: draw again soon."""
        unhurried = seconds is None or self._frame is None
        deadline = math.inf if unhurried else time.perf_counter() + (seconds or 0)
        frame = self._follow(camera, labels)
        while self._waiting and (
            patch := self._brush.paint(camera.board, self._waiting[0], deadline)
        ):
            place = self._waiting.pop(0)
            self._patches[place] = patch
            frame.surface.blit(patch, Vector2(place) - frame.area.topleft)
            if time.perf_counter() > deadline:
                break
        surface.blit(frame.surface, camera.view)
        if camera.fitted and not self._waiting:
            self._overview = frame
        return not self._waiting

    def _follow(self, camera: Camera, labels: bool) -> GroundPicture:
        """Bring the frame up to the camera with what is painted already, and list what is not."""
        area = _area_in_view(camera)
        style = style_of(self.season, self.landscape)
        wanted = camera.radius, labels, style
        restyled = wanted != (self._brush.radius, self._brush.labels, self._brush.style)
        edited = camera.board is not self._board
        frame = self._frame
        if frame and frame.area == area and not restyled and not edited:
            return frame
        if edited or style is not self._brush.style:
            self._overview = None
        if restyled:
            self._brush = _Brush(*wanted)
            self._patches = {}
        places = self._brush.places(area)
        if not camera.fitted:
            # Last comes a ring just out of sight, so that a drag finds its ground ready.
            ahead = area.inflate(self._brush.side, self._brush.side)
            places = list(dict.fromkeys(places + self._brush.places(ahead)))
        self._patches = {place: self._patches[place] for place in self._unspoilt(places, camera)}
        self._board = camera.board
        self._waiting = [place for place in places if place not in self._patches]
        self._frame = frame = self._stand_in(camera, area)
        frame.surface.fblits(
            [(patch, (x - area.left, y - area.top)) for (x, y), patch in self._patches.items()]
        )
        return frame

    def _unspoilt(self, places: list[_Place], camera: Camera) -> Iterator[_Place]:
        old, new, letters = self._board, camera.board, self._brush.letters
        for place in places:
            painted = place in self._patches
            if old and painted and (old is new or letters(old, place) == letters(new, place)):
                yield place

    def _stand_in(self, camera: Camera, area: Rect) -> GroundPicture:
        """The last frame moved and stretched into place, with the overview round it."""
        old, side = self._frame, self._brush.side
        if old and old.area.size == area.size and old.radius == camera.radius:
            old.surface.scroll(old.area.left - area.left, old.area.top - area.top)
            frame = old._replace(area=area)
            for place in self._waiting:
                part = Rect(place, (side, side)).clip(area)
                if part and not old.area.contains(part):
                    self._rough_in(frame, camera.board, part)
            return frame
        frame = GroundPicture(Surface(area.size, depth=32), area, camera.radius)
        if not (old and old.covers(frame)):
            self._rough_in(frame, camera.board, area)
        if old:
            old.stretch_onto(frame, area)
        return frame

    def _rough_in(self, frame: GroundPicture, board: Board, part: Rect) -> None:
        beyond = self._brush.surround_colour
        turf = self._brush.style.colours.get("turf", MEADOW)
        self._overview = self._overview or sketch(board, Color(turf), beyond)
        frame.cut(part).fill(beyond)
        self._overview.stretch_onto(frame, part)


def paint_terrain(
    surface: Surface,
    camera: Camera,
    labels: bool,
    season: Season,
    paper: Colour | None = None,
    landscape: Landscape = Landscape.MEADOW,
) -> None:
    """Fill the camera's view, keeping nothing, so that a huge picture needs no second copy."""
    brush = _Brush(camera.radius, labels, style_of(season, landscape), paper)
    for place in brush.places(_area_in_view(camera)):
        if patch := brush.paint(camera.board, place):
            surface.blit(patch, Vector2(place) + camera.origin)


@kept(megabytes=4)
def swatch(
    terrain: Terrain | None,
    size: int,
    season: Season = Season.SPRING,
    landscape: Landscape = Landscape.MEADOW,
) -> Surface:
    """One hex on its own, for a palette or a legend. None is a hole in the board."""
    if terrain is None:
        return art.draw("terrain/hole", size)
    surface = Surface((size, size), pygame.SRCALPHA)
    style = style_of(season, landscape)
    for stamp in stamps(Board((terrain.value,)), range(1), range(1), detailed=False, style=style):
        if stamp.name != "shadow":
            picture = style.draw(stamp.name, round(stamp.span * size / 2.5))
            surface.blit(picture, picture.get_rect(center=(size / 2, size * 0.46)))
    return surface


def _area_in_view(camera: Camera) -> Rect:
    return camera.view.move(-camera.origin[0], -camera.origin[1])
