"""Fields to type in."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from hexchase.ui.kit import theme
from hexchase.ui.kit.box import Box
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.controls import Callback, Capture, Control, Pointer
from hexchase.ui.kit.input import key_names
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.text import printable

if TYPE_CHECKING:
    from hexchase.ui.kit.line_editor import LineEditor

FIELD = PlateStyle(theme.CREAM, theme.FAINT, radius=6, line=1)
_LEAVING_KEYS = {"tab", "shift+tab", "up", "down", "escape", "f11", "ctrl+q", "ctrl+s"}


class Entries(Canvas):
    _editing: tuple[str, int] | None = None

    def entry(
        self,
        box: Box,
        label: str,
        text: str,
        on_change: Callable[[str], object],
        limit: int = 60,
        on_enter: Callback | None = None,
        caption: bool = True,
        hint: str = "",
        wrong: bool = False,
        tip: str | None = None,
    ) -> bool:
        """`hint` shows faintly while it is empty. Returns whether it is being typed in."""
        room = self._captioned(box, label) if caption else box
        face = room.inset(min(8, room.width / 12), min(5, room.height / 10))
        control = Control(label, room.rect, press=lambda: None, tip=tip)
        self.declare(control)
        control.pointer = partial(self._click, control.name, face)
        look = FIELD._replace(edge=theme.RED, line=2) if wrong else FIELD
        if self.controls.focus != control.name:
            self._editing = None if self._editing == control.name else self._editing
            self.plate(room, look)
            write = self.paragraph if face.height > 1.7 * self.line_height() else self.label
            write(
                face,
                text or hint,
                theme.BODY if text else theme.STORY,
                theme.INK if text else theme.FAINT,
            )
            return False
        if self._editing != control.name:
            self._editor.start(printable(text), limit)
        self._editing, control.tip = control.name, None
        self.controls.capture = Capture(room.rect, partial(self._take, on_change, on_enter))
        self.plate(room, look if wrong else look._replace(edge=theme.INK, line=2))
        self._draw_editing(face.top(min(face.height, self.line_height() + 4)))
        return True

    def focus_entry(self, label: str, nth: int = 0) -> None:
        """Put the caret in the entry of that label, with its text selected."""
        self.controls.focus, self._editing = (label, nth), None

    def _click(self, name: tuple[str, int], face: Box, pointer: Pointer) -> None:
        if pointer.kind == "click" and self.controls.focus == name:
            reach = (pointer.pos[0] - self._text_start(face)) / self.scale
            typed = self._editor.text
            places = range(len(typed) + 1)
            self._editor.place_caret(
                min(places, key=lambda place: abs(self.text_width(typed[:place]) - reach))
            )
        elif pointer.kind == "click":
            self.focus_entry(*name)

    def _take(
        self, on_change: Callable[[str], object], on_enter: Callback | None, event: pygame.Event
    ) -> bool:
        editor = self._editor
        # While an input method composes, Enter and the arrows are its own.
        names = key_names(event) if event.type == pygame.KEYDOWN and not editor.composing else []
        if "enter" in names:
            self.controls.focus = None
            if on_enter:
                on_enter()
        elif _LEAVING_KEYS.intersection(names):
            return False
        else:
            before = editor.text
            if not editor.feed(event):
                self.controls.refuse(f"Only {editor.limit} characters fit here.")
            if editor.text != before:
                on_change(editor.text)
        return True

    @cached_property
    def _editor(self) -> "LineEditor":
        from hexchase.ui.kit.line_editor import LineEditor

        return LineEditor()

    def _text_start(self, face: Box) -> int:
        """Where the edited text begins: it slides left to keep the caret in view."""
        editor = self._editor
        to_caret = self.px(self.text_width(editor.text[: editor.caret] + editor.composing) + 2)
        return face.rect.left - max(0, to_caret - face.rect.width)

    def _draw_editing(self, face: Box) -> None:
        editor, start = self._editor, self._text_start(face)
        text = editor.text[: editor.caret] + editor.composing + editor.text[editor.caret :]
        first, last, composed, caret, end = (
            start + self.px(self.text_width(text[:place]))
            for place in (
                *editor.selection,
                editor.caret,
                editor.caret + len(editor.composing),
                len(text),
            )
        )
        top, height, line = face.rect.top, face.rect.height, max(1, self.px(1.5))
        with self.clipped(face):
            self.surface.fill(theme.GOLD, face.rect.clip(first, top, last - first, height))
            self.label(self.box(Rect(start, top, end - start + face.rect.width, height)), text)
            self.surface.fill(theme.INK, (composed, top + height - line, caret - composed, line))
            self.surface.fill(theme.INK, (caret - 1, top, line, height))

    def _captioned(self, box: Box, label: str) -> Box:
        room = box.copy()
        width = min(box.width / 2, max(box.width * 0.3, self.text_width(label)))
        self.label(room.left(width), label)
        return room
