"""The scenarios on offer, by kind. The player's own are read a few at a time."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from hexchase.core.files import shipped
from hexchase.core.sides import FUGITIVES, Side
from hexchase.scenario.catalogue import DEFAULT, Entry, entry_for
from hexchase.scenario.folders import passed_over, toml_files, user_folder
from hexchase.scenario.model import DIFFICULTIES
from hexchase.scenario.text import printable
from hexchase.solo.difficulty import difficulty_of, measure_of
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.kit.controls import Callback
from hexchase.ui.systems import SYSTEMS

OWN = "Your boards"
TITLES = [*(about.title for about in SYSTEMS.values()), OWN]

_READ_A_FRAME = 3


def ask_system(app: App, then: Callable[[str], object]) -> None:
    picks: list[tuple[str, Callback]] = [
        (system.title, partial(then, name)) for name, system in SYSTEMS.items()
    ]
    dialogs.choose(app, "What kind of chase?", picks, None)


def shelf_of(entry: Entry) -> str:
    return SYSTEMS[entry.scenario.system].title if entry.shipped and entry.scenario else OWN


def paws(entry: Entry, side: Side = FUGITIVES) -> int:
    """How hard it is for that side, from 1 up; 0 if that is not known."""
    difficulty = difficulty_of(entry, side)
    return DIFFICULTIES.index(difficulty) + 1 if difficulty else 0


class Shelves:
    def __init__(self) -> None:
        self._own: dict[Path, Entry] = {}
        self._opened: list[Path] = []
        self._stamps: dict[Path, object] = {}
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

    def recall(self, board: str) -> Entry:
        """The entry that `board_of` gave that text for, or else the gentlest."""
        if Path(board).is_absolute() and (entry := _own_entry(Path(board))).scenario:
            self.add(entry)
            return entry
        return next((entry for entry in _shipped() if entry.name == board), _shipped()[0])

    def refresh(self) -> None:
        """Note which files have come, gone or changed."""
        stamps: dict[Path, object] = {}
        for path in [*self._opened, *toml_files(user_folder("boards"))]:
            with suppress(OSError):
                facts = path.stat()
                stamps[path] = facts.st_mtime_ns, facts.st_size
        waiting = set(self.unread)
        self.unread = [p for p in stamps if p in waiting or stamps[p] != self._stamps.get(p)]
        self._own = {path: entry for path, entry in self._own.items() if path in stamps}
        self._stamps, self.passed_over = stamps, passed_over(user_folder("boards"))

    def read_on(self) -> None:
        for path in self.unread[:_READ_A_FRAME]:
            entry, known = _own_entry(path), self._own.get(path)
            if known is None or entry.error or known.scenario != entry.scenario:
                self._own[path] = entry
        del self.unread[:_READ_A_FRAME]


def board_of(entry: Entry) -> str:
    """A shipped board goes by its name, which outlasts the place that the game is installed in."""
    return entry.name if entry.shipped else printable(str(entry.path.absolute()))


def _own_entry(path: Path) -> Entry:
    return entry_for(path)._replace(shipped=False)


@cache
def _shipped() -> list[Entry]:
    """The gentlest first."""
    entries = map(entry_for, toml_files(shipped("boards")))

    def rank(entry: Entry) -> tuple[bool, float]:
        measure = measure_of(entry)
        return entry.name != DEFAULT, -measure.fugitives_win if measure else 0

    return sorted(entries, key=rank)
