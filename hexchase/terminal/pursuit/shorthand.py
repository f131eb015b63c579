"""Long moves written short: F3 is FFF, and F2-4L stands for FFL, FFFL and FFFFL."""

import re
from collections.abc import Iterable
from itertools import groupby

_COUNTED = re.compile(r"(?:F[0-9]{0,2}|[LRJ<>])+")
_LAST_RUN = re.compile(r"(.*?)(F+)([^F]*)")


def expand(text: str) -> str:
    """The letters of a move that has counts in it. Any other text is left as it is."""
    letters = "".join(text.upper().split())
    if not (_COUNTED.fullmatch(letters) and re.search("[0-9]", letters)):
        return text
    return re.sub("F([0-9]+)", lambda run: "F" * int(run[1]), letters)


def condense(moves: Iterable[str]) -> list[str]:
    """The same moves, merging those that differ only in the length of their last run."""
    families: dict[tuple[str, str], list[int]] = {}
    lone = []
    for move in moves:
        if parts := _LAST_RUN.fullmatch(move):
            families.setdefault((parts[1], parts[3]), []).append(len(parts[2]))
        else:
            lone.append(move)
    return lone + [
        f"{_counted(before)}F{span}{after}"
        for (before, after), lengths in families.items()
        for span in _spans(sorted(lengths))
    ]


def _counted(letters: str) -> str:
    return re.sub("FF+", lambda run: f"F{len(run[0])}", letters)


def _spans(lengths: list[int]) -> Iterable[str]:
    for _, pairs in groupby(enumerate(lengths), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (length for _, length in pairs)
        yield f"{first}-{rest[-1]}" if rest else str(first) if first > 1 else ""
