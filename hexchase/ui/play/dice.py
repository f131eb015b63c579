"""Dice, tumbling and at rest."""

from collections.abc import Callable
from io import BytesIO
from math import sin
from typing import Any

import pygame
from pygame import Surface

from hexchase.ui import fonts
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.kit.theme import Colour
from hexchase.ui.play.playback import Beat
from hexchase.ui.surface_cache import kept

_TUMBLING = 0.35
_DIE = 60
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
"""For each face of a d6, its places in a grid of three by three."""
_SOLIDS = {
    4: ("50,4 97,90 3,90", "50,22 82,81 18,81"),
    8: ("50,3 92,27 92,73 50,97 8,73 8,27", "50,10 86,71 14,71"),
    10: ("50,3 96,44 94,64 50,97 6,64 4,44", "50,12 77,60 50,77 23,60"),
    12: (
        "50,3 79,13 96,37 96,65 78,89 50,97 22,89 4,65 4,37 21,13",
        "50,17 82,41 70,78 30,78 18,41",
    ),
    20: ("50,3 92,27 92,73 50,97 8,73 8,27", "50,17 83,73 17,73"),
}
"""The outline of each die, and the face that is uppermost. Any other is drawn as a d20."""


@kept(megabytes=2)
def die(sides: int, face: int, size: int, colour: Colour = theme.WOOD) -> Surface:
    top = f'fill="rgb{theme.CREAM}"'
    body = f'fill="rgb{colour}" stroke="rgb{theme.INK}" stroke-width="4" stroke-linejoin="round"'
    if sides == 6:
        shape = (
            f'<rect x="5" y="5" width="90" height="90" rx="20" {body}/>'
            f'<rect x="12" y="10" width="76" height="75" rx="15" {top}/>'
        ) + "".join(
            f'<circle cx="{29 + 21 * (place % 3)}" cy="{27 + 21 * (place // 3)}" r="7.5" '
            f'fill="rgb{theme.INK}"/>'
            for place in map(int, _PIPS[face - 1])
        )
    else:
        outline, uppermost = _SOLIDS.get(sides, _SOLIDS[20])
        shape = (
            f'<polygon points="{outline}" {body}/><polygon points="{uppermost}" {top} '
            f'stroke="rgb{theme.CREAM}" stroke-width="7" stroke-linejoin="round"/>'
        )
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{shape}</svg>'
    picture = pygame.image.load_sized_svg(BytesIO(drawing.encode()), (size, size))
    if sides != 6:
        number = fonts.text(
            str(face), round(size * (0.34 if face < 100 else 0.26)), theme.INK, True
        )
        level = {4: 0.62, 10: 0.5, 12: 0.5}.get(sides, 0.57)
        picture.blit(number, number.get_rect(center=(size / 2, size * level)))
    return picture


def draw_roll(ui: Ui, place: Callable[[float], Box], beat: Beat[Any]) -> None:
    """A tray in the strip that `place` gives. The result is told once the dice lie still."""
    event, check = beat.event, beat.before.check
    known = check is not None and len(check.dice) == len(event.faces)
    dice = check.dice if known else [max(6, face) for face in event.faces]
    words = 340
    width = len(dice) * (_DIE + 6) + words + 84
    height = max(_DIE, ui.text_height(event.text, words - 2)) + 32
    tray = ui.panel(place(height).centred(width, height), pad=16)
    colour = theme.SIDE_COLOURS[event.side] if event.side else theme.WOOD
    to_go = max(0.0, 1 - beat.progress / _TUMBLING)
    for index, (sides, face) in enumerate(zip(dice, event.faces, strict=True)):
        cell = tray.left(_DIE)
        shown = (face - 1 + int(to_go * 7) * (5 + 2 * index)) % sides + 1
        picture = die(sides, shown, ui.px(_DIE), colour)
        if to_go:
            picture = pygame.transform.rotozoom(picture, (400 - 90 * index) * to_go**2, 1)
            cell.rect.move_ip(-ui.px(30 * to_go**2), -ui.px(16 * to_go * abs(sin(9 * to_go))))
        ui.picture(cell, picture)
    tray.left(6)
    mark = tray.right(34)
    if event.passed is not None and not to_go:
        ui.icon(mark, *(("check", theme.GREEN) if event.passed else ("close", theme.RED)))
    text = capital(check.purpose) if to_go and check else event.text
    middle = tray.centred(tray.width, min(tray.height, ui.text_height(text, tray.width)))
    ui.paragraph(middle, text, colour=theme.FAINT if to_go else theme.INK)
