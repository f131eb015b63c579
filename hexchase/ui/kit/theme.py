"""The widgets' colours and lettering. Sizes are in units, which scale with the window."""

from typing import Final, NamedTuple

from hexchase.ui import palette

Colour = tuple[int, int, int]

INK: Final = palette.INK
FAINT: Final = palette.FAINT
PAPER: Final = palette.PAPER
CARD: Final = palette.CARD
CREAM: Final = palette.CREAM
WOOD: Final = palette.WOOD
GOLD: Final = palette.GOLD
GREEN: Final = palette.GREEN
RED: Final = palette.RED
BLUE: Final = palette.BLUE
SIDE_COLOURS: Final = palette.SIDE_COLOURS

LEAST_UNITS: Final = (1280, 720)
GAP: Final = 6
ROW: Final = 36


class Style(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False


TITLE: Final = Style(32, bold=True)
HEADING: Final = Style(20, bold=True)
STRONG: Final = Style(16, bold=True)
BODY: Final = Style(16)
STORY: Final = Style(16, italic=True)
SMALL: Final = Style(14)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first`, with that share of `second` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
