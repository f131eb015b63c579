"""pygame's events, turned into what the player meant and passed on to the controls."""

from typing import Literal

import pygame

from hexchase.ui.kit.controls import Controls, Pointer

_POINTER_KINDS: dict[int, Literal["move", "press", "release"]] = {
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONDOWN: "press",
    pygame.MOUSEBUTTONUP: "release",
}
_TEXT = {pygame.TEXTINPUT, pygame.TEXTEDITING}
_INPUTS = {*_POINTER_KINDS, *_TEXT, pygame.MOUSEWHEEL, pygame.KEYDOWN}
_PAN_PIXELS = 40
# Any other key acts once however long it is held, or it would answer questions not yet seen.
_REPEATING = {"left", "right", "up", "down", "tab", "pageup", "pagedown", "+", "-", "=", "[", "]"}
NAMED_KEYS = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
}
_DIGIT_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
_US_PLACES = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A)),
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
# Outside a field no text is typed, so Shift's sign is known only by the key that bears it.
_BELOW_A_QUESTION_MARK = {
    (pygame.KSCAN_SLASH, "/"),
    (pygame.KSCAN_M, ","),
    *((pygame.KSCAN_MINUS, sign) for sign in "ß+'"),
}


def key_names(event: pygame.Event) -> list[str]:
    """What a key press may mean, likeliest first.

    A Latin letter or a sign means what is printed on it. Failing that a key means what its place
    does on a US keyboard, which serves Cyrillic letters and the digits of an AZERTY top row.
    """
    typed: str = event.dict.get("unicode", "")
    place: int = event.dict.get("scancode", 0)
    held: int = event.dict.get("mod", 0)
    if held & pygame.KMOD_LALT and not typed.strip():
        return []  # Alt+Tab and its kin belong to the desktop
    # Windows reports AltGr, which types the brackets of an AZERTY keyboard, as Ctrl with Alt.
    commands = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not held & pygame.KMOD_RALT
    prefix = "ctrl+" if commands else ""
    shifted = prefix + ("shift+" if held & pygame.KMOD_SHIFT else "")
    if event.key in NAMED_KEYS:
        return [shifted + NAMED_KEYS[event.key]]
    if pygame.K_a <= event.key <= pygame.K_z:
        return [shifted + chr(event.key)]
    if held & pygame.KMOD_SHIFT and any(
        (place, event.key) == (home, ord(sign)) for home, sign in _BELOW_A_QUESTION_MARK
    ):
        return [prefix + "?"]
    names = []
    if typed and typed.isascii() and typed.isprintable():
        names.append(prefix + typed)
    if typed == "=":
        names.append(prefix + "+")
    if place in _DIGIT_ROW:
        names.append(prefix + _DIGIT_ROW[place])
    if place in _US_PLACES and (not 0 < event.key < 128 or _US_PLACES[place] in "[]"):
        names.append(shifted + _US_PLACES[place])
    return names


def key_caption(name: str) -> str:
    """A key as it is written for players: "Ctrl+Z"."""
    return name.title().replace("Escape", "Esc").replace("Page", "Page ")


def is_input(event: pygame.Event) -> bool:
    return event.type in _INPUTS


class Inputs:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._field: pygame.Rect | None = None
        pygame.key.stop_text_input()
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
        elif event.type in _TEXT and controls.capture and not self._key_was_spent:
            controls.capture.take(event)
        elif event.type == pygame.MOUSEWHEEL:
            if across := round(-event.dict.get("precise_x", event.x) * _PAN_PIXELS * density):
                controls.point(Pointer("pan", controls.mouse, delta=(across, 0)))
            if event.y:
                controls.point(Pointer("wheel", controls.mouse, delta=(0, event.y)))
        elif event.type in _POINTER_KINDS:
            button = event.dict.get("button", 0)
            pos = round(event.pos[0] * density), round(event.pos[1] * density)
            if button <= pygame.BUTTON_RIGHT:
                controls.point(Pointer(_POINTER_KINDS[event.type], pos, button))
        elif event.type == pygame.WINDOWLEAVE:
            controls.mouse_in_use = False
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._held_key = None
            controls.let_go()

    def offer_text_input(self, density: float) -> None:
        """An input method is on only in a field, since elsewhere it would swallow the hotkeys."""
        capture = self._controls.capture
        field = capture and pygame.Rect([round(length / density) for length in capture.rect])
        if field != self._field:
            self._field = field
            if field is None:
                pygame.key.stop_text_input()
            else:
                pygame.key.set_text_input_rect(field)
                pygame.key.start_text_input()

    def _press_key(self, event: pygame.Event) -> None:
        controls, names = self._controls, key_names(event)
        again, self._held_key = event.key == self._held_key, event.key
        if again and self._key_was_spent:
            names = [name for name in names if name.removeprefix("shift+") in _REPEATING]
        elif controls.capture and controls.capture.take(event):
            self._key_was_spent = "enter" in names
            return
        self._key_was_spent = controls.press(names) or (again and self._key_was_spent)
