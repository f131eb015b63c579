"""The keys of a screen, arranged for reading."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from hexchase.ui.kit.controls import Hotkey
from hexchase.ui.kit.input import key_caption

ANYWHERE = "Anywhere"

_ARROWS = ("left", "right", "up", "down")
_MOST_NAMED = 3
_OF_THE_KIT = [
    ("Tab", "Go to the next control"),
    ("Shift+Tab", "Go to the control before"),
    ("Enter · Space", "Press the control in focus"),
    ("PgUp · PgDn", "Scroll"),
]


def key_table(hotkeys: Mapping[str, Hotkey]) -> list[tuple[str, str]]:
    """Rows of keys and their meaning, by topic. A row with no keys is a topic's heading."""
    topics: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for name, hotkey in hotkeys.items():
        topics[hotkey.topic].setdefault(hotkey.meaning, []).append(name)
    rows = []
    for topic in sorted(topics, key=lambda topic: (topic == ANYWHERE, -len(topics[topic]))):
        rows.append(("", topic))
        rows += [(_caption(names), meaning) for meaning, names in topics[topic].items()]
    return rows + _OF_THE_KIT


def _caption(names: Sequence[str]) -> str:
    if {name.rpartition("+")[2] for name in names} == {*_ARROWS}:
        held = names[0].rpartition("+")
        return key_caption(f"{held[0]}{held[1]}arrows")
    if len(names) > _MOST_NAMED:
        return f"{key_caption(names[0])} to {key_caption(names[-1])}"
    return " · ".join(map(key_caption, names))
