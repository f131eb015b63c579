"""The road from the side, with whoever and whatever stands on it.

A place along the road is a share of the stage's width. A lane is from 0, far, to 1, near.
"""

from functools import lru_cache
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface
from pygame.draw import aacircle, line
from pygame.transform import smoothscale

from hexchase.core.appearance import CharacterLook, HazardLook, Scenery
from hexchase.ui import art
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.painter import Painter
from hexchase.ui.kit.theme import Colour
from hexchase.ui.side_view.cards import draw_pill, pill_size
from hexchase.ui.surface_cache import kept

_FAR_LANE, _NEAR_LANE = 0.87, 0.98
_VERGE = 0.83
_DISTANCE_LAG = 0.15
_STRIDES_A_ROUND = 3
_GHOST = 130
_PERIL_WIDTH = 0.34


class Tag(NamedTuple):
    place: float
    text: str
    colour: Colour


class SideView:
    def __init__(self, ui: Painter, box: Box, scenery: Scenery, travelled: float) -> None:
        """Paints the scenery. The near side of the road slides a stage's width each round."""
        self._ui, self._rect, self._travelled = ui, box.rect, travelled
        self._stature = round(min(box.rect.height * 0.38, box.rect.width * 0.2))
        rect = box.rect
        far, near = (_layer(scenery, rect.height, is_far) for is_far in (True, False))
        for layer, speed in ((far, _DISTANCE_LAG), (near, 1.0)):
            first = rect.left - round(travelled * speed * rect.width) % layer.width
            for left in range(first, rect.right, layer.width):
                ui.surface.blit(layer, (left, rect.top))

    def stride(self, runner: int, gait: str = "run") -> str:
        """A runner's pose on this stretch of road. Each is on the other foot from the next."""
        return art.stride(self._travelled * _STRIDES_A_ROUND + runner / 2, gait)

    def runner(
        self, look: CharacterLook, place: float, lane: float, pose: str, ghost: bool = False
    ) -> None:
        figure = art.runner(look, self._stature, pose)
        feet = self._x(place), self._y(_FAR_LANE + (_NEAR_LANE - _FAR_LANE) * lane)
        if ghost:
            figure = figure.copy()
            figure.set_alpha(_GHOST)
        else:
            shadow = _shadow(self._stature)
            self._ui.surface.blit(shadow, shadow.get_rect(midbottom=feet))
        self._ui.surface.blit(figure, figure.get_rect(midbottom=feet))

    def prop(self, name: str, place: float) -> None:
        if -0.2 < place < 1.2:
            thing = art.sprite(f"props/{name}", round(self._stature * 0.95))
            base = self._x(place), self._y(_VERGE + 0.03)
            self._ui.surface.blit(thing, thing.get_rect(midbottom=base))

    def peril(self, look: HazardLook, front: float) -> None:
        """A hazard that comes in from the left, as far as `front`."""
        surge = art.sprite(f"perils/{look}", round(self._rect.width * _PERIL_WIDTH * 2 / 3))
        corner = self._x(min(front, _PERIL_WIDTH)), self._rect.bottom
        self._ui.surface.blit(surge, surge.get_rect(bottomright=corner))

    def tags(self, tags: list[Tag]) -> None:
        """Words over heads. One that would cover another rises above it, on a stalk."""
        ui, heads = self._ui, self._y(_FAR_LANE) - round(self._stature * 0.9)
        placed: list[tuple[Tag, Rect]] = []
        for tag in (tag for tag in tags if 0 <= tag.place <= 1):
            rect = ui.window().centred(*pill_size(ui, tag.text)).rect
            rect.midbottom = self._x(tag.place), heads - ui.px(6)
            rect.clamp_ip(self._rect.inflate(-ui.px(8), 0))
            while rect.inflate(ui.px(4), 0).collidelist([taken for _, taken in placed]) >= 0:
                rect.y -= rect.height + ui.px(3)
                if rect.top < self._rect.top:
                    rect.bottomright = rect.centerx, heads - ui.px(6)
            placed.append((tag, rect))
        for tag, rect in placed:
            ink, head = theme.mix(tag.colour, theme.INK, 0.4), (self._x(tag.place), heads)
            line(ui.surface, ink, rect.center, head, max(1, ui.px(2)))
        for tag, rect in placed:
            draw_pill(ui, ui.box(rect), tag.text, tag.colour)

    def _x(self, place: float) -> int:
        return self._rect.left + round(place * self._rect.width)

    def _y(self, share: float) -> int:
        return self._rect.top + round(share * self._rect.height)


@kept(megabytes=3)
def _layer(scenery: Scenery, height: int, far: bool) -> Surface:
    """Kept here and not with other sprites, since at 4K each is tens of megabytes."""
    drawn = art.draw(f"scenery/{scenery}-{'far' if far else 'near'}", height)
    if not far:
        return drawn
    opaque = Surface(drawn.size, depth=32)
    opaque.blit(drawn)
    return opaque


@lru_cache(maxsize=4)
def _shadow(stature: int) -> Surface:
    round_shadow = Surface((stature, stature), SRCALPHA)
    aacircle(round_shadow, (0, 0, 0, 56), round_shadow.get_rect().center, stature / 2 - 1)
    return smoothscale(round_shadow, (stature * 3 // 5, stature // 9))
