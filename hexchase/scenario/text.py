"""Text that people typed: making it plain, comparing it and quoting it back."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from hexchase.core.actions import fold

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# Marks that reorder or hide text. The joiners stay, as some scripts need them.
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_DASHES = re.compile("[-_\u2010-\u2015]")
_LONGEST_QUOTE = 40


def printable(text: str) -> str:
    """The text with its spacing, but with nothing that a terminal would obey."""
    return _CONTROLS.sub(" ", _INVISIBLE.sub("", text))


def plain(text: str) -> str:
    """The text on one line, singly spaced, with no control characters."""
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())


@lru_cache(maxsize=1024)
def word_key(word: str) -> str:
    """The form in which "Sub Adult", "sub_adult" and "sub-adult" are the same."""
    return _DASHES.sub("", fold(printable(word)))


def nearest(word: str, choices: Iterable[str]) -> str | None:
    by_key = {word_key(choice): choice for choice in choices}
    matches = get_close_matches(word_key(word[:100]), by_key, n=1, cutoff=0.5)
    return by_key[matches[0]] if matches else None


def advice(word: str, choices: Iterable[str]) -> str:
    """The nearest valid word, if any is near, and then all of them."""
    listed = list(choices)
    near = nearest(word, listed)
    guess = f'Did you mean "{near}"? ' if near else ""
    return f"{guess}Allowed: {', '.join(listed) or 'nothing'}"


def shown(value: object) -> str:
    """A value from a file, as a message quotes it."""
    match value:
        case bool():
            return str(value).lower()
        case str():
            text = plain(value)
            return f'"{text[:_LONGEST_QUOTE]}{"..." * (len(text) > _LONGEST_QUOTE)}"'
        case int() if value.bit_length() > 64:
            return "a huge number"
        case dict():
            return "a table"
        case list() | tuple():
            return "a list"
    return str(value)
