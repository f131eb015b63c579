"""A line that shows over every screen, for long enough to read it."""

from typing import NamedTuple, Self

from hexchase.ui.kit import theme
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.text import capital

_WIDEST = 700
_GLANCE_SECONDS = 2.5
_LETTERS_A_SECOND = 25


class Toast(NamedTuple):
    text: str = ""
    until: float = 0.0

    @classmethod
    def of(cls, text: str, now: float) -> Self:
        return cls(capital(text), now + _GLANCE_SECONDS + len(text) / _LETTERS_A_SECOND)

    def draw(self, ui: Canvas) -> None:
        if ui.time < self.until:
            width = min(_WIDEST, ui.text_width(self.text) + 2)
            height = ui.text_height(self.text, width) + 24
            box = ui.window().inset(0, 58).top(height).centred(width + 25, height)
            for card in sorted(ui.cards, key=lambda card: card.top):
                if card.colliderect(box.rect):
                    box.rect.top = card.bottom + ui.px(theme.GAP)
            box.rect.clamp_ip(ui.window().rect)
            inner = ui.card(box, theme.INK, pad=12, edge=theme.GOLD)
            ui.paragraph(inner, self.text, colour=theme.CREAM, align="centre")
            ui.wake_in(self.until - ui.time)
