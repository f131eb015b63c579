"""A hex board as a sheet to print, or as a map for a virtual tabletop."""

import math
from collections.abc import Iterator

from pygame import Surface

from hexchase.pursuit.board import Board
from hexchase.pursuit.grid import column_name
from hexchase.pursuit.state import PursuitState
from hexchase.ui import fonts
from hexchase.ui.board.camera import MARGIN, Camera
from hexchase.ui.board.geometry import COLUMN_PITCH, ROW_PITCH, centre_of, extent
from hexchase.ui.board.tokens import tokens_at_rest
from hexchase.ui.palette import INK
from hexchase.ui.printing import DOTS_TO_AN_INCH, Printing, PrintingError, Sheet
from hexchase.ui.pursuit.labels import draw_names
from hexchase.ui.pursuit.picture import paint

MOST_PIXELS = 30_000_000
"""Unless a hex size is asked for."""
LONGEST_SIDE = 16_384
"""In pixels: the largest picture that a graphics card is sure to take."""
_BAND = 1024
_RULER = 0.6
_WHITE = (255, 255, 255)


def sheet(state: PursuitState, printing: Printing) -> Sheet:
    """Unless a size is asked for, a hex prints an inch across its flats."""
    ruled = printing.labels and not printing.hex_size
    area = extent(state.setup.board).inflate([2 * (MARGIN + _RULER) * ruled] * 2)
    wanted = printing.width / area.width if printing.width else DOTS_TO_AN_INCH / ROW_PITCH
    radius = min(wanted, math.sqrt(MOST_PIXELS / (area.width * area.height)))
    hex_size = printing.hex_size or max(1, int(radius * ROW_PITCH + 1e-6))
    radius = radius if ruled else hex_size / ROW_PITCH
    size = round(area.width * radius), round(area.height * radius)
    if printing.hex_size and max(size) > LONGEST_SIDE:
        largest = int(hex_size * LONGEST_SIDE / max(size))
        raise PrintingError(
            f"the map would be {size[0]} by {size[1]} pixels, and the limit is {LONGEST_SIDE} a "
            f"side. The largest hex size for this board is {largest}"
        )
    if printing.width and radius * ROW_PITCH > wanted * ROW_PITCH - 1:
        size = printing.width, size[1]
    origin = round(-area.left * radius), round(-area.top * radius)

    def bands() -> Iterator[Surface]:
        for top in range(0, size[1], _BAND):
            band = Surface((size[0], min(_BAND, size[1] - top)), depth=32)
            camera = Camera(state.setup.board, band.get_rect())
            camera.radius, camera.origin = radius, (origin[0], origin[1] - top)
            paint(band, camera, state, printing.labels, printing.tokens, _WHITE if ruled else None)
            if printing.labels and printing.tokens:
                # Names are placed on the whole sheet, so that one may lie across two bands.
                whole = Camera(state.setup.board, ((0, -top), size))
                whole.radius, whole.origin = camera.radius, camera.origin
                tokens = tokens_at_rest(state.setup.animals, state.poses).values()
                draw_names(band, whole, tokens, max(12, round(radius * 0.4)))
            if ruled:
                _draw_rulers(band, camera, state.setup.board)
            yield band

    return Sheet(size, bands(), "" if ruled else _grid_text(state.setup.board, hex_size, origin))


def _grid_text(board: Board, hex_size: int, origin: tuple[int, int]) -> str:
    between_columns = hex_size / ROW_PITCH * COLUMN_PITCH
    return (
        f"Grid: {board.width} by {board.height} flat-topped hexes, every second column lower\n"
        f"Size: {hex_size} pixels between rows, {between_columns:.2f} between columns\n"
        f"Offset: 0, 0 (A1 touches the top and left edges, centred on {origin[0]}, {origin[1]})"
    )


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
