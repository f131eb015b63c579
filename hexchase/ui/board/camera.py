"""Which part of a board is in view, and how large."""

from pygame import FRect, Rect, Vector2
from pygame.math import clamp
from pygame.typing import Point, RectLike

from hexchase.pursuit.board import Board
from hexchase.pursuit.grid import Cell, Pose, cell_at
from hexchase.ui.board.geometry import CORNERS, cell_under, columns_and_rows, extent, point_of

ZOOM_STEP = 1.25
MARGIN = 0.6
"""Board units left clear round a fitted board."""
_FEWEST_RADII_ACROSS = 9


class Camera:
    """It keeps the whole board in view, through resizes too, until it is zoomed in."""

    def __init__(self, board: Board, view: RectLike) -> None:
        self._board = board
        self._view = Rect(view)
        self.fit()

    @property
    def board(self) -> Board:
        return self._board

    @board.setter
    def board(self, board: Board) -> None:
        if board is not self._board:
            self._board = board
            self._settle()

    @property
    def view(self) -> Rect:
        """The pixels that the board is shown in."""
        return self._view

    @view.setter
    def view(self, view: RectLike) -> None:
        if self._view != Rect(view):
            self._view = Rect(view)
            self._settle()

    # Moving

    def fit(self) -> None:
        self.look_at(extent(self._board).center, 0)

    def look_at(self, point: Point, radius: float | None = None) -> None:
        """Centre on a point in board units, as nearly as the board's edges allow."""
        bounds = extent(self._board).inflate(2 * MARGIN, 2 * MARGIN)
        width, height = max(1, self._view.width), max(1, self._view.height)
        fitting = min(width / bounds.width, height / bounds.height)
        closest = max(fitting, min(width, height) / _FEWEST_RADII_ACROSS)
        wanted = self.radius if radius is None else radius
        self.fitted: bool = wanted < fitting * 1.001
        self.radius: float = fitting if self.fitted else min(wanted, closest)
        shown = FRect(0, 0, width / self.radius, height / self.radius)
        shown.center = point
        self.focus = Vector2(shown.clamp(bounds).center)
        # Whole pixels, so that painted ground can be reused as it slides.
        origin = self._view.center - self.focus * self.radius
        self.origin = round(origin.x), round(origin.y)

    def zoom(self, notches: float, about: Point | None = None) -> None:
        """Zoom in, or out for a negative number, keeping the pixel `about` on the same spot."""
        offset = Vector2(about or self._view.center) - self._view.center
        anchor = self.focus + offset / self.radius
        self.look_at(self.focus, self.radius * ZOOM_STEP**notches)
        self.look_at(anchor - offset / self.radius)

    def pan(self, right: float, down: float) -> None:
        """Drag the board by so many pixels."""
        self.look_at(self.focus - Vector2(right, down) / self.radius)

    def show(self, pose: Pose) -> None:
        """Pan just enough to have a hex and its neighbours in view."""
        room = min(3 * self.radius, min(self._view.size) / 2)
        x, y = self.centre(pose)
        inner = self._view.inflate(-2 * int(room), -2 * int(room))
        self.pan(clamp(x, inner.left, inner.right) - x, clamp(y, inner.top, inner.bottom) - y)

    def _settle(self) -> None:
        self.look_at(self.focus, 0 if self.fitted else self.radius)

    # Between the board and the screen

    def to_screen(self, point: Point) -> Vector2:
        return Vector2(point) * self.radius + self.origin

    def to_board(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.radius

    def centre(self, pose: Pose) -> Vector2:
        return self.to_screen(point_of(pose))

    def corners(self, pose: Pose, scale: float = 1.0) -> list[Vector2]:
        """Clockwise from the east."""
        centre = self.centre(pose)
        return [centre + Vector2(corner) * self.radius * scale for corner in CORNERS]

    def pick(self, pixel: Point) -> Cell | None:
        """The hex at a pixel. Hovering, clicking and painting all ask here."""
        cell = cell_under(self.to_board(pixel))
        return cell if self._view.collidepoint(pixel) and cell in self._board.terrain else None

    def sees(self, pose: Pose) -> bool:
        """Whether any of a hex may be in view."""
        return self._view.inflate(2 * self.radius, 2 * self.radius).collidepoint(self.centre(pose))

    def visible_cells(self) -> list[Cell]:
        shown = FRect(self.to_board(self._view.topleft), Vector2(self._view.size) / self.radius)
        columns, rows = columns_and_rows(self._board, shown, reach=1)
        cells = (cell_at(column, row) for row in rows for column in columns)
        return [cell for cell in cells if cell in self._board.terrain]
