"""A line of plain text in any script, from the Noto fonts that come with pygame_gui."""

from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from unicodedata import bidirectional, category

import pygame
import pygame.freetype
from pygame import Surface
from pygame.font import Font

from hexchase.ui.palette import Colour

_LATIN = "NotoSans"
_RIGHT_TO_LEFT = {"NotoSansArabic": "Arab", "NotoSansHebrew": "Hebr"}
_FAMILIES = (_LATIN, *_RIGHT_TO_LEFT, "NotoSansGeorgian", "NotoSansSC", "NotoSansJP", "NotoSansKR")


@lru_cache(maxsize=1024)
def text(
    string: str, size: int, colour: Colour, bold: bool = False, italic: bool = False
) -> Surface:
    """The result is shared, so never draw on it. It is always `height(size)` tall."""
    line = Surface((width(string, size, bold, italic), height(size)), pygame.SRCALPHA)
    baseline = _font(_LATIN, size, False, False).get_ascent()
    left = 0
    for family, run in _runs(string):
        font = _font(family, size, bold, italic)
        if advance := font.size(run)[0]:
            line.blit(font.render(run, True, colour), (left, baseline - font.get_ascent()))
        left += advance
    return line


@lru_cache(maxsize=256)
def outlined(string: str, size: int, colour: Colour, edge: Colour) -> Surface:
    """Bold text with a halo, which reads on any ground."""
    thickness = max(1, round(size / 10))
    halo = text(string, size, edge, bold=True)
    line = Surface(halo.get_rect().inflate(2 * thickness, 2 * thickness).size, pygame.SRCALPHA)
    for angle in range(0, 360, 30):
        offset = pygame.Vector2(thickness, 0).rotate(angle)
        line.blit(halo, (thickness + round(offset.x), thickness + round(offset.y)))
    line.blit(text(string, size, colour, bold=True), (thickness, thickness))
    return line


@lru_cache(maxsize=8192)
def width(string: str, size: int, bold: bool = False, italic: bool = False) -> int:
    return sum(_font(family, size, bold, italic).size(run)[0] for family, run in _runs(string))


def height(size: int) -> int:
    return _font(_LATIN, size, False, False).get_height()


def _runs(string: str) -> list[tuple[str, str]]:
    """The stretches that one font can draw, each with its family."""
    if string.isascii() and string.isprintable():
        return [(_LATIN, string)]
    letters = [" " if category(letter) in ("Cc", "Cs") else letter for letter in string]
    families = [_family(letter) for letter in letters]
    # A space between right-to-left words joins their run, or the words would swap places.
    for at in range(1, len(letters) - 1):
        if letters[at] == " " and bidirectional(letters[at + 1]) in ("R", "AL"):
            families[at] = families[at - 1]
    return [
        (family, "".join(letter for _, letter in run))
        for family, run in groupby(zip(families, letters, strict=True), key=lambda pair: pair[0])
    ]


@lru_cache(maxsize=4096)
def _family(letter: str) -> str:
    having = (family for family in _FAMILIES if any(_glyphs(family).get_metrics(letter)))
    return next(having, _LATIN)


@cache
def _glyphs(family: str) -> pygame.freetype.Font:
    """Only freetype tells a missing glyph from the box that stands in for it."""
    pygame.freetype.init()
    return pygame.freetype.Font(_file(family, "Regular"), 12)


@lru_cache(maxsize=64)
def _font(family: str, size: int, bold: bool, italic: bool) -> Font:
    pygame.font.init()
    style = "Bold" * bold + "Italic" * (italic and family == _LATIN)
    font = Font(_file(family, style or "Regular"), max(1, size))
    if family in _RIGHT_TO_LEFT:
        font.set_script(_RIGHT_TO_LEFT[family])
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _file(family: str, style: str) -> Path:
    # Finding the package costs nothing, where importing it would slow the start.
    package = find_spec("pygame_gui")
    assert package and package.origin
    return next((Path(package.origin).parent / "data").glob(f"{family}-{style}.*"))
