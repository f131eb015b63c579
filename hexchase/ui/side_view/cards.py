"""Small pieces of the page: pills, marks on a line, and the head of a runner's card."""

from fractions import Fraction

from hexchase.ui import art
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.painter import Painter
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import Colour, Style, mix

BOLD_SMALL = theme.SMALL._replace(bold=True)
MUTED = mix(theme.FAINT, theme.INK, 0.4)
WARNING = mix(theme.RED, theme.INK, 0.2)
WELCOME = mix(theme.GREEN, theme.INK, 0.35)

_WIDEST_PILL = 220


def percent(chance: float | Fraction) -> str:
    """Only what is impossible or certain reads 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{float(chance):.0%}"


def pill_size(ui: Painter, text: str) -> tuple[float, float]:
    return min(ui.text_width(text, BOLD_SMALL) + 18, _WIDEST_PILL), ui.line_height(BOLD_SMALL) + 5


def draw_pill(ui: Painter, box: Box, text: str, colour: Colour) -> None:
    ui.plate(box, PlateStyle(colour, mix(colour, theme.INK, 0.6), radius=box.height / 2))
    ink = theme.INK if sum(colour) > 450 else theme.CREAM
    ui.label(box.inset(min(8, box.width / 8), 0), text, BOLD_SMALL, ink, "centre")


def draw_note(
    ui: Painter, row: Box, text: str, style: Style = theme.SMALL, colour: Colour = theme.INK
) -> None:
    """A few words, cut off the right of `row`."""
    width = min(ui.text_width(text, style) + 2, row.width * 0.7)
    ui.label(row.right(width), text, style, colour, "right")


def at_place(strip: Box, place: float, width: float, height: float) -> Box:
    """A box in the middle of a strip's height, at that share of its width."""
    box = strip.centred(width, height)
    box.rect.centerx = strip.rect.left + round(place * strip.rect.width)
    return box


def draw_line(ui: Painter, strip: Box, start: float, end: float, thickness: float = 5) -> None:
    line = at_place(strip, (start + end) / 2, (end - start) * strip.width, thickness)
    ui.plate(line, PlateStyle(theme.FAINT, theme.FAINT, radius=thickness / 2))


def draw_head(ui: Painter, card: Box, look: str, name: str, note: str, colour: Colour) -> None:
    """A face, a name and a line about it, cut off the top of `card`."""
    height = ui.line_height(theme.STRONG) + ui.line_height(theme.SMALL)
    head = card.top(height + 2, gap=4)
    face = head.left(head.height, gap=8)
    ui.picture(face, art.sprite(f"faces/{look}", face.rect.height))
    title = head.top(ui.line_height(theme.STRONG), gap=0)
    ui.label(title, name, theme.STRONG, mix(colour, theme.INK, 0.3))
    ui.label(head, note, theme.SMALL)
