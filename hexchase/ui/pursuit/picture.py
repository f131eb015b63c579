"""A still picture of a pursuit: a thumbnail, an illustration, or a sheet to print."""

import math

from pygame import Surface

from hexchase.pursuit.board import Board
from hexchase.pursuit.grid import column_name
from hexchase.pursuit.state import PursuitState
from hexchase.ui import fonts
from hexchase.ui.art import Size
from hexchase.ui.board.camera import MARGIN, Camera
from hexchase.ui.board.geometry import ROW_PITCH, centre_of, extent
from hexchase.ui.board.marks import draw_last_ditch
from hexchase.ui.board.terrain import paint_terrain
from hexchase.ui.board.tokens import draw_name, draw_tokens, tokens_at_rest
from hexchase.ui.palette import INK, Colour
from hexchase.ui.system_ui import DOTS_TO_AN_INCH

PRINTED_RADIUS = DOTS_TO_AN_INCH / ROW_PITCH
"""In pixels: a hex an inch across its flats."""
MOST_PIXELS = 30_000_000
_RULER = 0.6
_WHITE = (255, 255, 255)


def draw(state: PursuitState, size: Size) -> Surface:
    return scene(state, size)[0]


def scene(
    state: PursuitState, size: Size, labels: bool = False, tokens: bool = True
) -> tuple[Surface, Camera]:
    """The picture, and the camera to draw more on it with."""
    surface = Surface(size, depth=32)
    camera = Camera(state.setup.board, surface.get_rect())
    _paint(surface, camera, state, labels, tokens, None)
    return surface, camera


def sheet(state: PursuitState, tokens: bool, width: int | None) -> Surface:
    """The board on white, with every hex labelled and rulers round it."""
    board = state.setup.board
    across, down = (length + 2 * (MARGIN + _RULER) for length in extent(board).size)
    wanted = width / across if width else PRINTED_RADIUS
    radius = min(wanted, math.sqrt(MOST_PIXELS / (across * down)))
    surface = Surface((round(across * radius), round(down * radius)), depth=32)
    surface.fill(_WHITE)
    border = round(2 * _RULER * radius)
    camera = Camera(board, surface.get_rect().inflate(-border, -border))
    _paint(surface, camera, state, True, tokens, _WHITE)
    _draw_rulers(surface, camera, board)
    return surface


def _paint(
    surface: Surface,
    camera: Camera,
    state: PursuitState,
    labels: bool,
    tokens: bool,
    paper: Colour | None,
) -> None:
    paint_terrain(surface, camera, labels, state.setup.season, paper, state.setup.landscape)
    draw_last_ditch(surface, camera, state.setup.last_ditch or ())
    shown = tokens_at_rest(state.setup.animals, state.poses).values() if tokens else ()
    draw_tokens(surface, camera, shown)
    for token in shown if labels else ():
        draw_name(surface, camera, token)


def _draw_rulers(surface: Surface, camera: Camera, board: Board) -> None:
    edges = extent(board).inflate(2 * MARGIN + _RULER / 2, 2 * MARGIN + _RULER / 2)
    marks = [
        (column_name(column), (centre_of(column, 0)[0], y))
        for column in range(board.width)
        for y in (edges.top, edges.bottom)
    ] + [
        (str(row + 1), (x, centre_of(column, row)[1]))
        for row in range(board.height)
        for column, x in ((0, edges.left), (board.width - 1, edges.right))
    ]
    for name, point in marks:
        label = fonts.text(name, round(camera.radius * 0.5), INK, bold=True)
        surface.blit(label, label.get_rect(center=camera.to_screen(point)))
