"""Pictures of a position of any system, made without a display."""

import struct
import zlib
from importlib import import_module
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from hexchase.core.state import State
from hexchase.game.storage import write_atomically
from hexchase.ui.art import Size

PAGE_WIDTH = 2400
DOTS_TO_AN_INCH = 150
_PNG_HEADER_BYTES = 33


def thumbnail(state: State, size: Size) -> Surface:
    picture: Surface = import_module(f"hexchase.ui.{state.system}.picture").draw(state, size)
    return picture


def render(state: State, path: Path, tokens: bool = True, width: int | None = None) -> None:
    """Write a PNG to print. A hex board is labelled, and `tokens` says whether it has animals."""
    painter = import_module(f"hexchase.ui.{state.system}.picture")
    if hasattr(painter, "sheet"):
        picture = painter.sheet(state, tokens, width)
    else:
        width = width or PAGE_WIDTH
        picture = painter.draw(state, (width, width * 2 // 3))
    png = BytesIO()
    pygame.image.save(picture, png, "png")
    write_atomically(path, _with_print_size(png.getvalue()))


def _with_print_size(png: bytes) -> bytes:
    """pygame cannot write the chunk that tells a printer how large a pixel is."""
    per_metre = round(DOTS_TO_AN_INCH / 0.0254)
    fields = struct.pack(">IIB", per_metre, per_metre, 1)
    checksum = zlib.crc32(b"pHYs" + fields)
    chunk = struct.pack(">I4s9sI", len(fields), b"pHYs", fields, checksum)
    return png[:_PNG_HEADER_BYTES] + chunk + png[_PNG_HEADER_BYTES:]
