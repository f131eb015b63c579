"""Fitting plain text into a width. Sizes are in pixels."""

from bisect import bisect
from functools import lru_cache

from hexchase.ui import fonts

_SMALLEST_SHARE = 0.8
_SMALLEST_SHARE_OF_TWO = 0.6


def printable(text: str) -> str:
    """A control character becomes a space, wherever the text came from."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names inside a sentence alone."""
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=2048)
def fit(text: str, width: int, size: int, bold: bool, italic: bool) -> tuple[str, int]:
    """One line and its size: a little smaller if that is enough, and else cut short."""
    text, smallest = printable(text), round(size * _SMALLEST_SHARE)
    for tried in range(size, smallest - 1, -max(1, size // 14)):
        if fonts.width(text, tried, bold, italic) <= width:
            return text, tried
    room = width - fonts.width("…", smallest, bold, italic)
    return text[: _letters_within(text, room, smallest, bold, italic)].rstrip() + "…", smallest


@lru_cache(maxsize=256)
def fit_two_lines(
    text: str, room: tuple[int, int], size: int, bold: bool, italic: bool
) -> tuple[tuple[str, ...], int] | None:
    """The lines and their size, if the whole text fits so with no word broken."""
    smaller = min(round(size * _SMALLEST_SHARE), room[1] // 2)
    if smaller < size * _SMALLEST_SHARE_OF_TWO:
        return None
    lines = wrap(printable(text), room[0], smaller, bold, italic)
    return (lines, smaller) if len(lines) <= 2 and " ".join(lines) == text else None


@lru_cache(maxsize=2048)
def wrap(text: str, width: int, size: int, bold: bool, italic: bool) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines():
        rest = printable(paragraph).strip()
        while (room := max(1, _letters_within(rest, width, size, bold, italic))) < len(rest):
            space = rest.rfind(" ", 0, room + 1)
            cut = space if space > 0 else room
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)


def _letters_within(text: str, width: int, size: int, bold: bool, italic: bool) -> int:
    # No letter is narrower than an eighth of its size, which bounds the work on a very long text.
    most = min(len(text), max(0, 8 * width // size))
    if fonts.width(text[:most], size, bold, italic) <= width:
        return most
    counts = range(1, most + 1)
    return bisect(counts, width, key=lambda count: fonts.width(text[:count], size, bold, italic))
