"""Numbers and lists as players read them."""

from collections.abc import Iterable


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Such as "Ann, Bo and Cy"."""
    *first, last = words
    return f"{', '.join(first)} {joint} {last}" if first else last
