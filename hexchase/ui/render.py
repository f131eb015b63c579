"""Pictures of a position of any system, made without a display."""

import zlib
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from hexchase.core.state import State
from hexchase.game.storage import write_atomically
from hexchase.ui.art import Size
from hexchase.ui.printing import DOTS_TO_AN_INCH, Printing, PrintingError, Sheet
from hexchase.ui.systems import system_ui

PAGE_WIDTH = 2400


def thumbnail(state: State, size: Size) -> Surface:
    return system_ui(state).picture(state, size)


def sheet_of(state: State, printing: Printing) -> Sheet:
    """Nothing is painted yet. Raises PrintingError."""
    if sheet := system_ui(state).sheet:
        return sheet(state, printing)
    if printing.hex_size:
        raise PrintingError("only a hex board has a hex size")
    width = printing.width or PAGE_WIDTH
    size = width, width * 2 // 3
    return Sheet(size, map(thumbnail, [state], [size]))


def render(state: State, path: Path, printing: Printing) -> str:
    """Write a PNG, and return its size and grid in words. Raises PrintingError and OSError."""
    from PIL import Image  # pygame's own files cannot state their scale

    sheet = sheet_of(state, printing)
    image, top, file = Image.new("RGB", sheet.size), 0, BytesIO()
    for band in sheet.bands:
        image.paste(Image.frombytes("RGB", band.size, pygame.image.tobytes(band, "RGB")), (0, top))
        top += band.height
    image.save(file, "PNG", dpi=(DOTS_TO_AN_INCH,) * 2, compress_type=zlib.Z_RLE)
    write_atomically(path, file.getvalue())
    return sheet.text
