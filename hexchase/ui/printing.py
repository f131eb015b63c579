"""What is asked of a picture to keep, and what comes of it."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Surface

from hexchase.ui.art import Size

DOTS_TO_AN_INCH = 150


class Printing(NamedTuple):
    """All but `width` are for hex boards. `hex_size` is the pixels from one row to the next."""

    tokens: bool = True
    labels: bool = True
    width: int | None = None
    hex_size: int | None = None


class Sheet(NamedTuple):
    """Its `bands` run from the top down. Each is painted when it is reached, to save memory."""

    size: Size
    bands: Iterable[Surface]
    grid: str = ""
    """What to type into a virtual tabletop."""

    @property
    def text(self) -> str:
        return f"Picture: {self.size[0]} by {self.size[1]} pixels\n{self.grid}".strip()


class PrintingError(ValueError):
    """No such picture can be made. The message says why."""
