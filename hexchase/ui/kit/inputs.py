"""Passing the mouse's and the keyboard's events on to the controls."""

from typing import Literal

import pygame

from hexchase.ui.kit.controls import Controls
from hexchase.ui.kit.intents import Pointer, key_names

_POINTER_KINDS: dict[int, Literal["move", "press", "release"]] = {
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONDOWN: "press",
    pygame.MOUSEBUTTONUP: "release",
}
_INPUTS = {*_POINTER_KINDS, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT}
# Any other key acts once however long it is held, or it would answer questions not yet seen.
_REPEATING = {"left", "right", "up", "down", "tab", "pageup", "pagedown", "+", "-", "=", "[", "]"}


def is_input(event: pygame.Event) -> bool:
    return event.type in _INPUTS


class Inputs:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._held_key: int | None = None
        self._key_was_spent = False
        """The last key was a command, so its letter must not reach an entry that it opened."""

    def feed(self, event: pygame.Event, density: float) -> None:
        """`density` is the pixels to a point: events are in points, and controls in pixels."""
        controls = self._controls
        if event.type == pygame.KEYDOWN:
            self._press_key(event)
        elif event.type == pygame.KEYUP:
            self._held_key, self._key_was_spent = None, False
        elif event.type == pygame.TEXTINPUT and controls.capture and not self._key_was_spent:
            controls.capture(event)
        elif event.type == pygame.MOUSEWHEEL:
            controls.point(Pointer("wheel", controls.mouse, delta=(event.x, event.y)))
        elif event.type in _POINTER_KINDS:
            button = event.dict.get("button", 0)
            pos = round(event.pos[0] * density), round(event.pos[1] * density)
            if button <= pygame.BUTTON_RIGHT:
                controls.point(Pointer(_POINTER_KINDS[event.type], pos, button))
        elif event.type == pygame.WINDOWLEAVE:
            controls.mouse_in_use = False

    def _press_key(self, event: pygame.Event) -> None:
        controls, names = self._controls, key_names(event)
        again, self._held_key = event.key == self._held_key, event.key
        if again and self._key_was_spent:
            names = [name for name in names if name.removeprefix("shift+") in _REPEATING]
        elif controls.capture and controls.capture(event):
            self._key_was_spent = "enter" in names
            return
        self._key_was_spent = any(map(controls.key, names)) or (again and self._key_was_spent)
