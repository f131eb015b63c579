"""Wrapping and drawing text that mixes plain, bold and italic letters."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from hexchase.ui import fonts
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.theme import Colour, Style
from hexchase.ui.screens.rules.pages import Link, Prose, Span

Follow = Callable[[Link], object]

_SOURCES = {
    "[H]": theme.mix(theme.RED, theme.INK, 0.2),
    "[T]": theme.mix(theme.GREEN, theme.INK, 0.3),
}
_TYPED = theme.mix(theme.BLUE, theme.INK, 0.25)


class Piece(NamedTuple):
    """Letters of one look."""

    text: str
    colour: Colour
    bold: bool
    italic: bool
    link: Link | None


def prose_height(ui: Ui, prose: Prose, width: int, style: Style) -> float:
    """In units, for a width in pixels."""
    return len(_lines(prose.spans, width, ui.font_size(style), style.bold)) * ui.line_height(style)


def draw_prose(ui: Ui, box: Box, prose: Prose, style: Style, follow: Follow) -> None:
    """It is cut off the top of `box`."""
    size = ui.font_size(style)
    ui.written.append(prose.text)
    for line in _lines(prose.spans, box.rect.width, size, style.bold):
        row = box.top(ui.line_height(style), gap=0)
        left = row.rect.left
        for text, colour, bold, italic, link in line if ui.visible(row) else ():
            letters = fonts.text(text, size, colour, bold, italic)
            place = letters.get_rect(midleft=(left, row.rect.centery))
            if link:
                pointed = ui.hotspot(ui.box(place), text.strip(), partial(follow, link))
                thickness = max(1, ui.px(2 if pointed else 1))
                ui.surface.fill(colour, (left, place.bottom - size // 5, place.width, thickness))
            ui.surface.blit(letters, place)
            left += letters.width


@lru_cache(maxsize=2048)
def widths(spans: tuple[Span, ...], size: int, bold: bool) -> tuple[int, int]:
    """In pixels: the longest word, and the whole text on one line."""
    words = [*_words(spans, bold)]
    whole = _joined([piece for word in words for piece in word])
    return max((_width(word, size) for word in words), default=0), _width(whole, size)


@lru_cache(maxsize=2048)
def _lines(spans: tuple[Span, ...], width: int, size: int, bold: bool) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    for word in _words(spans, bold):
        longer = _joined(lines[-1] + word) if lines else []
        if longer and _width(longer, size) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _joined(pieces: list[Piece]) -> list[Piece]:
    """Neighbours that look alike become one piece, which the font then spaces evenly."""
    runs = groupby(pieces, key=lambda piece: piece._replace(text=""))
    return [look._replace(text="".join(piece.text for piece in run)) for look, run in runs]


def _width(pieces: list[Piece], size: int) -> int:
    return sum(fonts.width(text, size, bold, italic) for text, _, bold, italic, _ in pieces)


def _words(spans: tuple[Span, ...], bold: bool) -> Iterator[list[Piece]]:
    """A line breaks only after a space, so a full stop stays with the bold word before it."""
    word: list[Piece] = []
    for text, marks, link in spans:
        typed = "code_inline" in marks
        colour = _TYPED if typed or link else _SOURCES.get(text, theme.INK)
        for letters in re.findall(r"[^ ]+ *| +", text):
            word.append(
                Piece(letters, colour, bold or typed or "strong" in marks, "em" in marks, link)
            )
            if letters.endswith(" "):
                yield word
                word = []
    if word:
        yield word
