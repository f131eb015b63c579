"""The materials that widgets are made of: plates, parchment and the wooden table."""

from functools import lru_cache
from io import BytesIO
from math import ceil, sin
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from hexchase.ui.kit import theme
from hexchase.ui.kit.theme import Colour, mix
from hexchase.ui.surface_cache import for_one_page


class PlateStyle(NamedTuple):
    """A rounded plate. Lengths are in units."""

    fill: Colour | None
    edge: Colour
    radius: float = 8
    line: float = 1.5
    lip: float = 0
    """The darker band below that makes a button stand proud."""
    ornate: bool = False
    """A page of the storybook: a drop shadow, a ruled border and a leaf in each corner."""


def plate(surface: Surface, rect: Rect, look: PlateStyle, scale: float) -> None:
    """Only the rim is blended; the middle is a plain fill, so that large panels cost little."""
    if not rect.colliderect(surface.get_clip()) or min(rect.size) < 3:
        return
    pieces, middle = _rim(look, rect.size, scale)
    if look.fill:
        surface.fill(look.fill, middle.move(rect.topleft).clip(surface.get_clip()))
    surface.fblits([(piece, (rect.x + x, rect.y + y)) for piece, x, y in pieces])


@for_one_page
@lru_cache(maxsize=160)
def _rim(
    look: PlateStyle, size: tuple[int, int], scale: float
) -> tuple[list[tuple[Surface, int, int]], Rect]:
    corner = ceil((22 if look.ornate else look.radius + look.lip + 1) * scale)
    corner = min(corner, (min(size) - 1) // 2)
    shadow = ceil(5 * scale) if look.ornate else 0
    tile = _tile(look, corner, shadow, scale)
    reach = corner + shadow
    columns, rows = (
        [
            (0, reach, -shadow, reach),
            (reach, 1, corner, length - 2 * corner),
            (reach + 1, reach, length - corner, reach),
        ]
        for length in size
    )
    pieces = [
        (pygame.transform.scale(tile.subsurface(left, top, wide, high), (across, down)), x, y)
        for left, wide, x, across in columns
        for top, high, y, down in rows
        if (left, top) != (reach, reach)
    ]
    return pieces, Rect((0, 0), size).inflate(-2 * corner, -2 * corner)


@lru_cache(maxsize=160)
def _tile(look: PlateStyle, corner: int, shadow: int, scale: float) -> Surface:
    """The smallest plate of that look: four corners, with one pixel between them to stretch."""
    side = 2 * corner + 1
    line, lip = max(1, round(look.line * scale)), round(look.lip * scale)

    def rounded(inset: float, paint: str, drop: float = 0, shorter: float = 0) -> str:
        radius = max(0.0, min(look.radius * scale, corner - lip) - inset)
        return (
            f'<rect x="{inset}" y="{inset + drop}" width="{side - 2 * inset}" '
            f'height="{side - 2 * inset - shorter}" rx="{radius}" {paint}/>'
        )

    shapes = [
        rounded(-spread * scale, 'fill="#000" opacity=".13"', drop=1.5 * scale)
        for spread in ((1, 2, 3) if look.ornate else ())
    ]
    if look.fill is None:
        shapes.append(rounded(line / 2, _stroke(look.edge, line)))
    else:
        shapes.append(rounded(0, f'fill="rgb{look.edge}"'))
        if lip:
            shapes.append(rounded(line, f'fill="rgb{mix(look.fill, look.edge, 0.45)}"'))
        shapes.append(rounded(line, f'fill="rgb{look.fill}"', shorter=lip))
    if look.ornate and look.fill:
        tint = mix(look.fill, (150, 104, 44), 0.5)
        shapes.append(rounded(round(5 * scale) + 0.5, _stroke(tint, max(1, int(scale)))))
        shapes += [
            f'<path transform="rotate({turn} {side / 2} {side / 2}) scale({scale})" '
            f'd="M5 5Q13 4 14 9Q9 10 5 5Q10 9 9 14Q4 13 5 5Z" fill="rgb{tint}"/>'
            for turn in (0, 90, 180, 270)
        ]
    whole = side + 2 * shadow
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{whole}" height="{whole}">'
        f'<g transform="translate({shadow} {shadow})">{"".join(shapes)}</g></svg>'
    )
    # Copied into the screen's byte order, since converting would need a display.
    tile = Surface((whole, whole), pygame.SRCALPHA)
    tile.blit(pygame.image.load_sized_svg(BytesIO(drawing.encode()), tile.size))
    return tile


def _stroke(colour: Colour, width: float) -> str:
    return f'fill="none" stroke="rgb{colour}" stroke-width="{width}"'


@lru_cache(maxsize=1)
def table(size: tuple[int, int]) -> Surface:
    """Dark planks, with their grain."""
    width, height = size
    wood, chance = Surface(size).convert(), Random(3)
    plank = ceil(height / 7)
    for top in range(0, height, plank):
        tone = mix(theme.WOOD, (52, 33, 22), chance.uniform(0.35, 0.65))
        wood.fill(tone, (0, top, width, plank))
        for _ in range(22):
            level, wave = top + plank * chance.uniform(0.08, 0.92), chance.uniform(0, 6)
            start = chance.randrange(-20, 36)
            grain = [
                (width * step / 40, level + sin(step / 3 + wave) * plank / 28)
                for step in range(start, start + chance.randrange(8, 30))
            ]
            shade = chance.choice([(40, 24, 14), (130, 94, 60)])
            pygame.draw.aalines(wood, mix(tone, shade, 0.35), False, grain)
        wood.fill(mix(tone, (20, 12, 6), 0.6), (0, top, width, max(1, height // 360)))
    return wood
