"""The keys of a screen, arranged for reading."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from hexchase.ui.kit.controls import Hotkey
from hexchase.ui.kit.intents import key_caption

_ARROWS = ("left", "right", "up", "down")
_MOST_NAMED = 3
_OF_THE_KIT = [
    ("Tab", "Go to the next control"),
    ("Shift+Tab", "Go to the control before"),
    ("Enter · Space", "Press the control in focus"),
    ("PgUp · PgDn", "Scroll"),
]


def key_table(hotkeys: Mapping[str, Hotkey]) -> list[tuple[str, str]]:
    """Rows of keys and their meaning: digits, letters, and then all the rest."""
    meanings: defaultdict[str, list[str]] = defaultdict(list)
    for name in sorted(hotkeys, key=_rank):
        meanings[hotkeys[name].meaning].append(name)
    return [(_caption(names), meaning) for meaning, names in meanings.items()] + _OF_THE_KIT


def _rank(name: str) -> tuple[int, str]:
    if len(name) == 1:
        return (0 if name.isalnum() else 2), name
    return (1 if name in _ARROWS else 4 if "+" in name else 3), name


def _caption(names: Sequence[str]) -> str:
    if {name.rpartition("+")[2] for name in names} == {*_ARROWS}:
        held = names[0].rpartition("+")
        return key_caption(f"{held[0]}{held[1]}arrows")
    if len(names) > _MOST_NAMED:
        return f"{key_caption(names[0])} to {key_caption(names[-1])}"
    return " · ".join(map(key_caption, names))
