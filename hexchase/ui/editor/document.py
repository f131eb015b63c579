"""A draft in progress: its history, and the file that it belongs to."""

import tomllib
from collections import deque
from collections.abc import Hashable
from pathlib import Path
from typing import Any, Self

from hexchase.core.files import shipped
from hexchase.game.storage import write_atomically
from hexchase.pursuit.board import OFF_BOARD
from hexchase.scenario.problems import Problem, ScenarioError
from hexchase.scenario.pursuit.writer import write_document, written_data
from hexchase.scenario.reader import parse_scenario, read_text
from hexchase.ui.editor.edits import Draft

_LONGEST_HISTORY = 1000


class Document:
    """`original` is the text whose comments a save keeps. `saved` is None if no file has it."""

    def __init__(self, draft: Draft, path: Path | None = None, original: str = "") -> None:
        self.draft, self.path, self.original = draft, path, original
        self.saved: Draft | None = draft
        self.past: deque[Draft] = deque(maxlen=_LONGEST_HISTORY)
        self.future: list[Draft] = []
        self._gesture: Hashable = None

    @classmethod
    def unfiled(cls, draft: Draft, path: Path | None = None, original: str = "") -> Self:
        """Work that would be lost if it were not saved."""
        work = cls(draft, path, original)
        work.saved = None
        return work

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises ScenarioError, unless the file has only problems that the editor can mend."""
        text = read_text(path)
        try:
            system = parse_scenario(text, str(path)).system
        except ScenarioError as error:
            try:
                return cls(draft_from(tomllib.loads(text)), path.absolute(), text)
            except (ValueError, RecursionError):
                raise error from None
        if system != "pursuit":
            problem = Problem((), f"the editor is for hex boards, and this is a {system} chase")
            raise ScenarioError(str(path), [problem])
        return cls(draft_from(tomllib.loads(text)), path.absolute(), text)

    @property
    def unsaved(self) -> bool:
        return self.saved is None or vars(self.draft) != vars(self.saved)

    @property
    def home(self) -> Path | None:
        """Where Save writes. A board that ships with the game is only ever copied."""
        is_shipped = self.path and self.path.resolve().is_relative_to(shipped("boards"))
        return None if is_shipped else self.path

    def edit(self, draft: Draft, gesture: Hashable = None) -> None:
        """Edits in a row with the same `gesture`, such as one stroke, are undone together."""
        # A map with no hex at all could not be read back.
        if vars(draft) == vars(self.draft) or not "".join(draft.map).strip(OFF_BOARD):
            return
        if gesture is None or gesture != self._gesture:
            self.past.append(self.draft)
        self.draft, self.future, self._gesture = draft, [], gesture

    def before(self, gesture: Hashable) -> Draft:
        """The draft as it was when that gesture began."""
        return self.past[-1] if gesture == self._gesture else self.draft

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


def draft_from(data: Any) -> Draft:
    """Raises ValueError unless every hex and animal can be drawn."""
    draft = Draft.model_validate(data)
    for problem in draft.problems():
        if problem.path[:1] == ("map",) or "species" in problem.path:
            raise ValueError(str(problem))
    return draft
