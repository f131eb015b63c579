"""The line of text being edited. pygame_gui keeps the caret and the selection."""

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from hexchase.ui.kit.input import key_names
from hexchase.ui.kit.text import printable

_ROOMY = (4096, 64)
_SHORTCUTS = {"ctrl+a", "ctrl+c", "ctrl+x"}


class LineEditor:
    def __init__(self) -> None:
        self._manager = UIManager(_ROOMY, enable_live_theme_updates=False)
        self._line = UITextEntryLine(pygame.Rect((0, 0), _ROOMY), self._manager)
        self._manager.set_focus_set(self._line)
        self.limit = 0
        self.composing = ""
        """What an input method shows at the caret, and has not yet typed."""

    def start(self, text: str, limit: int) -> None:
        """Begin with all of `text` selected, so that typing replaces it."""
        self.limit, self.composing = max(limit, len(text)), ""
        self._line.set_text(text)
        self.place_caret(len(text))
        self._line.select_range = [0, len(text)]

    @property
    def text(self) -> str:
        return printable(self._line.get_text())

    @property
    def caret(self) -> int:
        return int(self._line.edit_position)

    @property
    def selection(self) -> list[int]:
        return sorted(self._line.select_range)

    def place_caret(self, index: int) -> None:
        self._line.edit_position = index
        self._line.select_range = [index, index]
        self._line.cursor_has_moved_recently = True
        self._line.update(0)

    def feed(self, event: pygame.Event) -> bool:
        """False if some of what was typed or pasted did not fit."""
        if event.type == pygame.TEXTEDITING:
            self.composing = printable(event.text)
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            return self._insert(event.text)
        elif "ctrl+v" in key_names(event):
            return self._insert(" ".join(pygame.scrap.get_text().splitlines()))
        elif not self.composing:
            # pygame_gui knows Ctrl+C and its kin only by their Latin letters.
            for name in _SHORTCUTS.intersection(key_names(event)):
                event = pygame.Event(event.type, event.dict | {"key": ord(name[-1])})
            self._line.process_event(event)
            self._line.update(0)
        return True

    def _insert(self, new: str) -> bool:
        first, last = self.selection if len({*self.selection}) > 1 else [self.caret] * 2
        head, tail = self.text[:first], self.text[last:]
        fitting = printable(new[: self.limit - len(head) - len(tail)])
        if fitting:
            self._line.set_text(head + fitting + tail)
            self.place_caret(len(head + fitting))
        return len(fitting) == len(new)
