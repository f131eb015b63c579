"""pygame's events, turned into what the player meant."""

from typing import Literal, NamedTuple

import pygame

Point = tuple[int, int]


class Pointer(NamedTuple):
    """A "click" is a release with no drag before it. A wheel's notches are in `delta[1]`."""

    kind: Literal["move", "press", "drag", "release", "click", "wheel"]
    pos: Point
    button: int = 0
    delta: Point = (0, 0)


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
    names = []
    if typed and typed.isascii() and typed.isprintable():
        names.append(prefix + typed)
    if typed == "=":
        names.append(prefix + "+")
    if place in _DIGIT_ROW:
        names.append(prefix + _DIGIT_ROW[place])
    if place in _US_PLACES and not 0 < event.key < 128:
        names.append(shifted + _US_PLACES[place])
    return names


def key_caption(name: str) -> str:
    """A key as it is written for players: "Ctrl+Z"."""
    return name.title().replace("Escape", "Esc").replace("Page", "Page ")
