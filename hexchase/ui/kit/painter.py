"""The half of the kit that only paints: panels, text and pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pygame import Rect, Surface

from hexchase.ui import art, fonts
from hexchase.ui.kit import skin, theme
from hexchase.ui.kit.box import Box
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.text import fit, fit_two_lines, printable, wrap
from hexchase.ui.kit.theme import Colour, Style, mix

Align = Literal["left", "centre", "right"]

_LEADING = 1.32


class Painter:
    def __init__(self, surface: Surface) -> None:
        self.begin(surface, 1.0)

    def begin(self, surface: Surface, text_scale: float) -> None:
        self.surface, self._text_scale = surface, text_scale
        self.scale = min(
            surface.width / theme.LEAST_UNITS[0], surface.height / theme.LEAST_UNITS[1]
        )
        self.forget_page()
        surface.set_clip(None)

    def forget_page(self) -> None:
        """What has been painted so far is out of sight, or only a background."""
        self.written: list[str] = []
        """Every text of this frame, in full."""
        self.cut_short: list[tuple[Rect, str]] = []
        """The texts that did not fit, and where they show."""
        self.cards: list[Rect] = []
        """What a passing notice must not hide."""

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def box(self, rect: Rect) -> Box:
        return Box(Rect(rect), self.scale)

    def window(self) -> Box:
        return self.box(self.surface.get_rect())

    def visible(self, box: Box) -> bool:
        return box.rect.colliderect(self.surface.get_clip())

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(outer.clip(box.rect))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    # Surfaces

    def backdrop(self, around: Box | None = None) -> None:
        """The wooden table. What will be painted over can be left out, which saves time."""
        whole = self.surface.get_rect()
        hole = around.rect.clip(whole) if around else Rect(0, 0, 0, 0)
        for part in (
            Rect(0, 0, whole.width, hole.top),
            Rect(0, hole.top, hole.left, hole.height),
            Rect(hole.right, hole.top, whole.width - hole.right, hole.height),
            Rect(0, hole.bottom, whole.width, whole.height - hole.bottom),
        ):
            self.surface.blit(skin.table(whole.size), part, part)

    def plate(self, box: Box, look: PlateStyle) -> None:
        skin.plate(self.surface, box.rect, look, self.scale)

    def panel(self, box: Box, colour: Colour = theme.PAPER, pad: float = 12) -> Box:
        self.plate(box, PlateStyle(colour, mix(theme.WOOD, theme.INK, 0.7), radius=9, ornate=True))
        return box.inset(pad)

    def card(
        self, box: Box, colour: Colour = theme.CARD, pad: float = 8, edge: Colour | None = None
    ) -> Box:
        self.plate(
            box, PlateStyle(colour, edge or mix(colour, theme.WOOD, 0.25), line=2 if edge else 1)
        )
        return box.inset(pad)

    def meter(self, box: Box, fraction: float, colour: Colour, text: str = "") -> None:
        radius = min(box.height / 2, 8)
        self.plate(box, PlateStyle(theme.CREAM, theme.FAINT, radius, line=1))
        with self.clipped(box.copy().left(box.width * fraction)):
            fill = mix(colour, theme.CREAM, 0.45) if text else colour
            self.plate(box, PlateStyle(fill, mix(colour, theme.INK, 0.4), radius, line=1))
        if text:
            self.label(box.inset(4, 0), text, theme.SMALL, align="centre")

    def icon(self, box: Box, name: str, colour: Colour | None = None) -> None:
        if self.visible(box):
            self.picture(box, art.icon(name, min(box.rect.size), colour))

    def picture(self, box: Box, picture: Surface) -> None:
        self.surface.blit(picture, picture.get_rect(center=box.rect.center))

    # Text

    def font_size(self, style: Style) -> int:
        return max(6, round(style.size * self.scale * self._text_scale))

    def line_height(self, style: Style = theme.BODY) -> float:
        return round(self.font_size(style) * _LEADING) / self.scale

    def text_width(self, text: str, style: Style = theme.BODY) -> float:
        return (fonts.width(text, self.font_size(style), style.bold, style.italic) + 1) / self.scale

    def text_height(self, text: str, width: float, style: Style = theme.BODY) -> float:
        """The height that `paragraph` would take."""
        return len(self._lines(text, self.px(width), style)) * self.line_height(style)

    def label(
        self,
        box: Box,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.INK,
        align: Align = "left",
    ) -> None:
        self.written.append(text)
        if self.visible(box):
            font = self.font_size(style), style.bold, style.italic
            line, size = fit(text, box.rect.width, *font)
            lines: tuple[str, ...] = (line,)
            if line != printable(text):
                if halves := fit_two_lines(text, box.rect.size, *font):
                    lines, size = halves
                else:
                    self._note_cut(box, text)
            for row, line in zip(box.rows(len(lines), gap=0), lines, strict=True):
                self._write(row.rect, line, size, style, colour, align)

    def paragraph(
        self,
        box: Box,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.INK,
        align: Align = "left",
        gap: float = 4,
    ) -> None:
        """Wrapped text, cut off the top of `box`. It ends with "…" where the box does."""
        self.written.append(text)
        lines, height = self._lines(text, box.rect.width, style), self.line_height(style)
        room = int((box.height + height / 4) / height)
        if 0 < room < len(lines):
            self._note_cut(box, text)
        for count, line in enumerate(lines[:room], 1):
            row, size = box.top(height, gap=0), self.font_size(style)
            if count == room < len(lines):
                rest = f"{line} {lines[room]}…"
                line, size = fit(rest, row.rect.width, size, style.bold, style.italic)
            if self.visible(row):
                self._write(row.rect, line, size, style, colour, align)
        box.top(gap, gap=0)

    def heading(self, box: Box, text: str, colour: Colour = theme.INK) -> None:
        self.label(box.top(self.line_height(theme.HEADING), gap=2), text, theme.HEADING, colour)
        self.rule(box)

    def rule(self, box: Box) -> None:
        """A thin line, cut off the top of `box`."""
        line = box.top(1).rect.clip(self.surface.get_clip())
        self.surface.fill(mix(theme.CARD, theme.WOOD, 0.3), line)

    def _note_cut(self, box: Box, text: str) -> None:
        self.cut_short.append((box.rect.clip(self.surface.get_clip()), text))

    def _lines(self, text: str, width: int, style: Style) -> tuple[str, ...]:
        return wrap(text, width, self.font_size(style), style.bold, style.italic)

    def _write(
        self, rect: Rect, line: str, size: int, style: Style, colour: Colour, align: Align
    ) -> None:
        if line:
            picture = fonts.text(line, size, colour, style.bold, style.italic)
            spare = rect.width - picture.width
            x = rect.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
            self.surface.blit(picture, (x, rect.centery - picture.height // 2))
