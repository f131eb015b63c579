"""The graph of a game's win chance."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from hexchase.ai.verdict import Verdict
from hexchase.ui.kit import Box, Pointer, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.kit.theme import mix

_OVERSAMPLING = 2


class Graph:
    """It rises as the fugitives do better, and is filled in the colour of the side that leads.

    It is also the bar to scrub along.
    """

    def __init__(self, steps: int, go_to: Callable[[int], object]) -> None:
        self._steps, self._go_to = max(1, steps), go_to
        self._painted: tuple[object, Surface] | None = None

    def draw(self, ui: Ui, box: Box, verdicts: Sequence[Verdict], shown: int) -> None:
        names = box.left(ui.text_width("Fugitives", theme.SMALL), gap=8)
        ui.label(names.bottom(20), "Pursuers", theme.SMALL, theme.RED, "right")
        ui.label(names.top(20), "Fugitives", theme.SMALL, theme.BLUE, "right")
        ui.label(names, "evens", theme.SMALL, theme.FAINT, "right")
        rect = box.rect

        def scrub(pointer: Pointer) -> None:
            if pointer.kind in ("press", "drag"):
                self._go_to(round((pointer.pos[0] - rect.left) / rect.width * self._steps))
            elif pointer.kind == "wheel":
                self._go_to(shown - pointer.delta[1])

        ui.area(box, "Win chance", scrub)
        stamp = rect.size, len(verdicts), all(verdict.exact for verdict in verdicts)
        if self._painted is None or self._painted[0] != stamp:
            self._painted = stamp, self._paint(rect.size, verdicts, ui.scale)
        ui.picture(box, self._painted[1])
        cursor = Rect(0, rect.top, ui.px(3), rect.height)
        cursor.centerx = round(self._point(rect, shown, 0)[0])
        ui.surface.fill(theme.INK, cursor)
        for verdict in verdicts:
            chance = verdicts[verdict.index - 1].after if verdict.index else verdict.before
            if verdict.kind and chance is not None:
                mark = box.centred(22, 22)
                mark.rect.center = self._point(rect, verdict.index, chance)
                mark.rect.clamp_ip(rect)
                label = f"{capital(verdict.kind)} at step {verdict.index + 1}"
                ui.hotspot(mark, label, partial(self._go_to, verdict.index), label)
                draw_mark(ui, mark, verdict.kind)

    def _point(self, rect: Rect, steps: int, chance: float) -> tuple[float, float]:
        return rect.left + rect.width * steps / self._steps, rect.bottom - rect.height * chance

    def _paint(self, size: tuple[int, int], verdicts: Sequence[Verdict], scale: float) -> Surface:
        picture = Surface((size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
        rect = picture.get_rect()
        picture.fill(theme.CARD)
        chances = [*(first.before for first in verdicts[:1]), *(each.after for each in verdicts)]
        line = [self._point(rect, at, each) for at, each in enumerate(chances) if each is not None]
        if len(line) > 1:
            lead = [*line, (line[-1][0], rect.centery), (line[0][0], rect.centery)]
            for colour, top in ((theme.BLUE, rect.top), (theme.RED, rect.centery)):
                picture.set_clip((0, top, rect.width, rect.height // 2))
                pygame.draw.polygon(picture, mix(colour, theme.CREAM, 0.5), lead)
            picture.set_clip(None)
            pygame.draw.lines(picture, theme.INK, False, line, round(2 * scale * _OVERSAMPLING))
        pygame.draw.line(picture, theme.FAINT, rect.midleft, rect.midright)
        pygame.draw.rect(picture, theme.FAINT, rect, _OVERSAMPLING)
        return pygame.transform.smoothscale(picture, size)


def draw_mark(ui: Ui, box: Box, kind: str) -> None:
    """A mistake and bad luck differ in shape as well as in colour."""
    mistake = kind == "mistake"
    face = ui.card(box, theme.RED if mistake else theme.CREAM, pad=3, edge=theme.INK)
    ui.icon(face, "warning" if mistake else "dice", theme.CREAM if mistake else theme.INK)
