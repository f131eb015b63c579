"""The pieces that the campaign's pages share."""

from collections.abc import Iterable

from hexchase.core.appearance import Season
from hexchase.core.text import counted
from hexchase.pursuit.animals import Kind
from hexchase.solo.campaign import text
from hexchase.solo.campaign.data import numbers
from hexchase.solo.campaign.year import Member, News, Year
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.pursuit.draw_tools import mark

ROSTER_HEIGHT = 84
CHOSEN = theme.mix(theme.CREAM, theme.GREEN, 0.3)
"""Not the usual gold, on which a use’s coin would look spent."""


def draw_face(ui: Ui, box: Box, member: Member) -> None:
    size = min(box.rect.size)
    face = art.portrait(member.species, size, Kind.FUGITIVE, member.coat, member.profession)
    ui.picture(box, face)


def draw_uses(ui: Ui, row: Box, member: Member) -> None:
    """A coin for each use in hand, and a gap for each one spent."""
    side = min(row.height, row.width / member.full_uses)
    for nth in range(member.full_uses):
        cell = row.left(side, gap=0).centred(side - 2, side - 2)
        if nth < member.uses:
            ui.picture(cell, mark("use", cell.rect.width))
        else:
            ui.icon(cell.inset(side / 6), "minus", theme.FAINT)


def draw_member(
    ui: Ui, cell: Box, member: Member, chosen: bool = False, press: Callback | None = None
) -> None:
    pointed = bool(press and ui.hotspot(cell, member.name, press, text.member_text(member)))
    if not press:
        ui.tip(cell, text.member_text(member))
    fill = CHOSEN if chosen else theme.CREAM if pointed else theme.CARD
    box = ui.card(cell, fill, pad=6, edge=theme.INK if chosen else None)
    draw_face(ui, box.left(min(box.height, box.width * 0.36)), member)
    name, uses, tactics = box.rows([3, 2, 2.5], gap=1)
    if chosen:
        ui.icon(name.right(20, gap=2), "check")
    ui.label(name, member.name, theme.STRONG)
    draw_uses(ui, uses, member)
    for tactic in member.specials()[:5]:
        ui.icon(tactics.left(min(22, tactics.height), gap=2), tactic.name)
    if len(member.specials()) == 1:
        ui.label(tactics, member.specials()[0].title, theme.SMALL)


def roster_cells(row: Box, year: Year) -> list[Box]:
    count = len(year.living)
    return row.left(min(row.width, 230 * count)).columns(count)


def draw_memorial(ui: Ui, row: Box, year: Year) -> None:
    """Cut off the right of `row`, if anybody has been lost."""
    if not year.lost:
        return
    box = row.right(min(200, 50 + max(ui.text_width(m.name, theme.SMALL) for m in year.lost) + 20))
    ui.tip(box, " ".join(text.epitaph(year, member) for member in year.lost))
    ui.picture(box.left(44), art.sprite("memorial", ui.px(52)))
    shown = year.lost[-3:]
    names = box.centred(box.width, min(box.height, len(shown) * ui.line_height(theme.SMALL)))
    for cell, member in zip(names.rows(len(shown), gap=0), shown, strict=True):
        ui.label(cell, member.name, theme.SMALL._replace(italic=True), theme.FAINT)


def draw_news(ui: Ui, box: Box, news: Iterable[News], style: theme.Style = theme.BODY) -> None:
    for each in news:
        row = box.top(max(26, ui.text_height(each.text, box.width - 34, style)), gap=5)
        ui.icon(row.left(26, gap=8).top(24), each.icon, theme.WOOD)
        ui.paragraph(row, each.text, style)


def draw_calendar(ui: Ui, box: Box, year: Year) -> None:
    """A sign for each season, and a mark for each outing."""
    length = numbers().season_length
    for first, season, part in zip(range(0, 99, length), Season, box.columns(4), strict=False):
        sign, *days = part.columns([1.7] + [1] * length, gap=1)
        ui.picture(sign, art.sprite(f"seasons/{season}", min(sign.rect.size)))
        for date, cell in enumerate(days, first):
            is_over = date < year.date or year.ending == "won"
            colour = theme.GREEN if is_over else theme.GOLD if date == year.date else theme.CARD
            cell = cell.centred(cell.width, cell.width)
            ui.picture(cell, mark("badge", cell.rect.width, colour))
            if is_over or date == first + length - 1:
                ui.icon(
                    cell.inset(3),
                    "check" if is_over else "threat",
                    theme.CREAM if is_over else None,
                )


def draw_stores(ui: Ui, box: Box, year: Year) -> None:
    deeds = box.right(110)
    ui.tip(deeds, "Deeds are earned by getting home, and spent in the evenings.")
    ui.icon(deeds.left(26), "star", theme.WOOD)
    ui.label(deeds, counted(year.deeds, "deed"), theme.STRONG)
    rules = year.rules
    more = f", and {rules.meal} more" * bool(rules.meal)
    meals = f"Before each winter outing the warren eats {year.meal}: {rules.helping} a head{more}."
    ui.tip(box, f"{meals} If it cannot, the year is lost.")
    ui.picture(box.left(34), art.sprite("food/carrot", ui.px(32)))
    ui.label(box.left(76), f"{year.store} food", theme.STRONG)
    share = min(year.store / (year.winter_need or year.meal), 1)
    colour = theme.GREEN if share == 1 else theme.GOLD
    ui.meter(box.centred(box.width, 28), share, colour, text.winter_text(year))
