"""The scenarios on offer, by kind. The player's own are read a few at a time."""

from functools import cache
from pathlib import Path

from hexchase.core.files import shipped
from hexchase.scenario.catalogue import DEFAULT, Entry, entry_for
from hexchase.scenario.folders import files_in, user_folder
from hexchase.scenario.model import DIFFICULTIES
from hexchase.ui.systems import SYSTEMS

OWN = "Your boards"
TITLES = [*(about.title for about in SYSTEMS.values()), OWN]

_READ_A_FRAME = 3


def shelf_of(entry: Entry) -> str:
    return SYSTEMS[entry.scenario.system].title if entry.shipped and entry.scenario else OWN


def paws(entry: Entry) -> int:
    """How hard it is, from 1 up; 0 if it does not say."""
    difficulty = entry.scenario and entry.scenario.difficulty
    return DIFFICULTIES.index(difficulty) + 1 if difficulty else 0


class Shelves:
    def __init__(self) -> None:
        self._own: dict[Path, Entry] = {}
        self._opened: list[Path] = []
        self.unread: list[Path] = []
        self.refresh()

    def on(self, shelf: str) -> list[Entry]:
        return [entry for entry in (*_shipped(), *self._own.values()) if shelf_of(entry) == shelf]

    def current(self, entry: Entry) -> Entry:
        """The latest reading of that entry's file."""
        return entry if entry.shipped else self._own.get(entry.path, entry)

    def add(self, entry: Entry) -> None:
        """A file from anywhere, which goes first."""
        self._opened.append(entry.path)
        self._own.pop(entry.path, None)
        self._own = {entry.path: entry} | self._own

    def refresh(self) -> None:
        self.unread = [*self._opened, *files_in(user_folder("boards"), ".toml")]
        for gone in self._own.keys() - self.unread:
            del self._own[gone]

    def read_on(self) -> None:
        for path in self.unread[:_READ_A_FRAME]:
            entry = entry_for(path)._replace(shipped=False)
            known = self._own.get(path)
            if known is None or entry.error or known.scenario != entry.scenario:
                self._own[path] = entry
        del self.unread[:_READ_A_FRAME]


@cache
def _shipped() -> list[Entry]:
    """The gentlest first."""
    entries = map(entry_for, files_in(shipped("boards"), ".toml"))
    return sorted(entries, key=lambda entry: (entry.name != DEFAULT, paws(entry) or 2))
