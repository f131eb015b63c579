"""A draft in progress, of any system: its history, and the file that it belongs to."""

import os
import tomllib
from collections import deque
from collections.abc import Hashable
from pathlib import Path
from typing import Any, Generic, TypeVar

from hexchase.core.files import shipped
from hexchase.game.history import History
from hexchase.game.storage import write_atomically
from hexchase.scenario.drafts import blank, draft_from, written_data
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import parse_scenario, read_text
from hexchase.scenario.writer import write_document

D = TypeVar("D", bound=Scenario)

_LONGEST_HISTORY = 1000


class Document(Generic[D]):
    """`original` is the text whose comments a save keeps. `saved` is None if no file has it."""

    def __init__(self, draft: D, path: Path | None = None, original: str = "") -> None:
        self.draft, self.path, self.original = draft, path, original
        self.saved: D | None = draft
        self.past: deque[D] = deque(maxlen=_LONGEST_HISTORY)
        self.future: list[D] = []
        self.came_from: History | None = None
        """The game that this carries on, or takes its position from."""
        self._gesture: Hashable = None

    @property
    def unsaved(self) -> bool:
        return self.saved is None or vars(self.draft) != vars(self.saved)

    @property
    def home(self) -> Path | None:
        """Where Save writes. A scenario that ships with the game is only ever copied."""
        is_shipped = self.path and self.path.resolve().is_relative_to(shipped("boards"))
        return None if is_shipped else self.path

    def edit(self, draft: D, gesture: Hashable = None) -> None:
        """Edits in a row with the same `gesture`, such as one stroke, are undone together."""
        if vars(draft) == vars(self.draft):
            return
        if gesture is None or gesture != self._gesture:
            self.past.append(self.draft)
        self.draft, self.future, self._gesture = draft, [], gesture

    def before(self, gesture: Hashable) -> D:
        """The draft as it was when that gesture began."""
        return self.past[-1] if gesture and gesture == self._gesture else self.draft

    def undo(self) -> None:
        self.future.append(self.draft)
        self.draft, self._gesture = self.past.pop(), None

    def redo(self) -> None:
        self.past.append(self.draft)
        self.draft, self._gesture = self.future.pop(), None

    def changed_elsewhere(self) -> bool:
        """Whether saving would overwrite what another program has written since."""
        try:
            return self.path is not None and read_text(self.path) != self.original
        except ScenarioError:
            return False

    def save(self, path: Path) -> None:
        """Raises OSError, and then nothing has changed."""
        text = write_document(written_data(self.draft), self.original)
        write_atomically(path, text)
        self.path, self.original, self.saved, self._gesture = path, text, self.draft, None


def unfiled(draft: D, path: Path | None = None, original: str = "") -> Document[D]:
    """Work that would be lost if it were not saved."""
    document = Document(draft, path, original)
    document.saved = None
    return document


def following(game: History, draft: D) -> Document[D]:
    document = unfiled(draft)
    document.came_from = game
    return document


def open_document(path: Path | None, system: str = "pursuit") -> Document[Scenario]:
    """With no file there yet, a new chase of that system.

    Raises ScenarioError, unless the file has only problems that can be mended in the window.
    """
    if path is None or not os.path.lexists(path):
        return Document(blank(system), path and path.absolute())
    text = read_text(path)
    try:
        parse_scenario(text, str(path))
    except ScenarioError as error:
        try:
            drawable_draft(tomllib.loads(text))
        except (ValueError, RecursionError):
            raise error from None
    return Document(draft_from(tomllib.loads(text)), path.absolute(), text)


def drawable_draft(data: dict[str, Any]) -> Scenario:
    """Raises ValueError unless every hex and animal can be drawn."""
    draft = draft_from(data)
    for problem in draft.problems():
        if problem.path[:1] == ("map",) or "species" in problem.path:
            raise ValueError(str(problem))
    return draft
