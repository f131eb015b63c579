"""Pictures of a position of any system, made without a display."""

import zlib
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from hexchase.core.state import State
from hexchase.game.storage import write_atomically
from hexchase.ui.art import Size
from hexchase.ui.system_ui import DOTS_TO_AN_INCH
from hexchase.ui.systems import system_ui

PAGE_WIDTH = 2400


def thumbnail(state: State, size: Size) -> Surface:
    return system_ui(state).picture(state, size)


def render(state: State, path: Path, tokens: bool = True, width: int | None = None) -> None:
    """Write a PNG to print. A hex board is labelled, and `tokens` says whether it has animals."""
    if sheet := system_ui(state).sheet:
        picture = sheet(state, tokens, width)
    else:
        width = width or PAGE_WIDTH
        picture = thumbnail(state, (width, width * 2 // 3))
    write_atomically(path, _png(picture))


def _png(picture: Surface) -> bytes:
    """pygame's own files cannot state their scale."""
    from PIL import Image

    image, file = (
        Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")),
        BytesIO(),
    )
    image.save(file, "PNG", dpi=(DOTS_TO_AN_INCH,) * 2, compress_type=zlib.Z_RLE)
    return file.getvalue()
