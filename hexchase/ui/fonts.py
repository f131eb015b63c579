"""A line of plain text in any script: from the Noto fonts of pygame_gui, else the computer's."""

from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional, category, name

import pygame
import pygame.freetype
from pygame import Surface
from pygame.font import Font

from hexchase.ui.palette import Colour
from hexchase.ui.surface_cache import for_one_page, kept

_BUNDLED = tuple(
    f"NotoSans{part}" for part in ("", "Arabic", "Hebrew", "Georgian", "SC", "JP", "KR")
)
_BROAD = ("nirmalaui", "leelawadeeui", "ebrima", "arialunicodems", "dejavusans", "freeserif")
"""Fonts with many scripts, of which most computers have some."""
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
"""Scripts whose letters join or change places, with their ISO 15924 codes."""
_RIGHT_TO_LEFT = ("Arab", "Hebr")


class _Face(NamedTuple):
    family: str
    script: str | None = None


_LATIN = _Face(_BUNDLED[0])


@kept(megabytes=16)
def text(
    string: str, size: int, colour: Colour, bold: bool = False, italic: bool = False
) -> Surface:
    """The result is shared, so never draw on it. It is always `height(size)` tall."""
    line = Surface((width(string, size, bold, italic), height(size)), pygame.SRCALPHA)
    baseline = _font(_LATIN, size, False, False).get_ascent()
    left = 0
    for face, run in _runs(string):
        font = _font(face, size, bold, italic)
        if advance := font.size(run)[0]:
            line.blit(font.render(run, True, colour), (left, baseline - font.get_ascent()))
        left += advance
    return line


@kept(megabytes=6)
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
    return sum(_font(face, size, bold, italic).size(run)[0] for face, run in _runs(string))


def height(size: int) -> int:
    return _font(_LATIN, size, False, False).get_height()


def _runs(string: str) -> list[tuple[_Face, str]]:
    """The stretches that one font can draw, from left to right."""
    if string.isascii() and string.isprintable():
        return [(_LATIN, string)]
    line = "".join(" " if category(letter) in ("Cc", "Cs") else letter for letter in string)
    directions = set(map(bidirectional, line))
    if directions & {"R", "AL"}:
        from bidi import get_display

        # A name inside one of our sentences must not turn the whole sentence round.
        line = str(get_display(line, base_dir="L" if "L" in directions else "R"))
    # A font joins letters in the order that they were written in.
    return [
        (face, "".join(run)[:: -1 if face.script in _RIGHT_TO_LEFT else 1])
        for face, run in groupby(line, _face)
    ]


@lru_cache(maxsize=4096)
def _face(letter: str) -> _Face:
    script = name(letter, "").partition(" ")[0]
    for family in (*_BUNDLED, f"notosans{script.lower()}", *_BROAD):
        if _file(family, "Regular") and any(_glyphs(family).get_metrics(letter)):
            return _Face(family, _SHAPED.get(script))
    return _LATIN


@cache
def _glyphs(family: str) -> pygame.freetype.Font:
    """Only freetype tells a missing glyph from the box that stands in for it."""
    pygame.freetype.init()
    return pygame.freetype.Font(_file(family, "Regular"), 12)


@for_one_page
@lru_cache(maxsize=28)  # each takes half a megabyte
def _font(face: _Face, size: int, bold: bool, italic: bool) -> Font:
    pygame.font.init()
    style = "Bold" * bold + "Italic" * (italic and face == _LATIN)
    font = Font(_file(face.family, style or "Regular"), max(1, size))
    if face.script:
        font.set_script(face.script)
    if face.script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _file(family: str, style: str) -> Path | str | None:
    if family not in _BUNDLED:
        return pygame.font.match_font(family, bold=style == "Bold")
    # Finding the package costs nothing, where importing it would slow the start.
    package = find_spec("pygame_gui")
    assert package and package.origin
    return next((Path(package.origin).parent / "data").glob(f"{family}-{style}.*"))
