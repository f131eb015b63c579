"""Dice, tumbling and at rest."""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from math import sin
from typing import Any

import pygame
from pygame import Surface

from hexchase.ui import fonts
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.play.table import Beat

_TUMBLING = 0.35
_DIE = 54
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
"""For each face of a d6, its places in a grid of three by three."""
_OUTLINES = {
    4: "50,5 96,90 4,90",
    8: "50,3 95,50 50,97 5,50",
    10: "50,3 96,48 86,72 50,97 14,72 4,48",
    12: "50,4 96,38 79,94 21,94 4,38",
}
_MANY_SIDED = "50,3 92,26 92,74 50,97 8,74 8,26"


@lru_cache(maxsize=64)
def die(sides: int, face: int, size: int) -> Surface:
    paint = f'fill="rgb{theme.CREAM}" stroke="rgb{theme.INK}" stroke-width="5"'
    if sides == 6:
        shape = f'<rect x="6" y="6" width="88" height="88" rx="18" {paint}/>' + "".join(
            f'<circle cx="{28 + 22 * (place % 3)}" cy="{28 + 22 * (place // 3)}" r="8" '
            f'fill="rgb{theme.INK}"/>'
            for place in map(int, _PIPS[face - 1])
        )
    else:
        outline = _OUTLINES.get(sides, _MANY_SIDED)
        shape = f'<polygon points="{outline}" stroke-linejoin="round" {paint}/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{shape}</svg>'
    picture = pygame.image.load_sized_svg(BytesIO(drawing.encode()), (size, size))
    if sides != 6:
        number = fonts.text(str(face), round(size * 0.4), theme.INK, bold=True)
        level = 0.62 if sides == 4 else 0.5
        picture.blit(number, number.get_rect(center=(size / 2, size * level)))
    return picture


def draw_roll(ui: Ui, place: Callable[[float], Box], beat: Beat[Any]) -> None:
    """A tray in the strip that `place` gives. The result is told once the dice lie still."""
    event, check = beat.event, beat.before.check
    known = check is not None and len(check.dice) == len(event.faces)
    dice = check.dice if known else [max(6, face) for face in event.faces]
    words = 340
    width = len(dice) * (_DIE + 6) + words + 44
    height = max(_DIE, ui.text_height(event.text, words - 2)) + 32
    tray = ui.panel(place(height).centred(width, height), pad=16)
    to_go = max(0.0, 1 - beat.progress / _TUMBLING)
    for index, (sides, face) in enumerate(zip(dice, event.faces, strict=True)):
        cell = tray.left(_DIE)
        shown = (face - 1 + int(to_go * 7) * (5 + 2 * index)) % sides + 1
        picture = die(sides, shown, ui.px(_DIE))
        if to_go:
            picture = pygame.transform.rotozoom(picture, (400 - 90 * index) * to_go**2, 1)
            cell.rect.move_ip(-ui.px(30 * to_go**2), -ui.px(16 * to_go * abs(sin(9 * to_go))))
        ui.picture(cell, picture)
    tray.left(6)
    text = capital(check.purpose) if to_go and check else event.text
    middle = tray.centred(tray.width, min(tray.height, ui.text_height(text, tray.width)))
    ui.paragraph(middle, text, colour=theme.FAINT if to_go else theme.INK)
