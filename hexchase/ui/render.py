"""Pictures of a position of any system, made without a display."""

from importlib import import_module
from pathlib import Path

from pygame import Surface

from hexchase.core.state import State
from hexchase.game.storage import write_atomically
from hexchase.ui.art import Size

PAGE_WIDTH = 2400
DOTS_TO_AN_INCH = 150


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
    from hexchase.ui import png  # it loads numpy, which the window does without

    write_atomically(path, png.encode(picture, DOTS_TO_AN_INCH))
