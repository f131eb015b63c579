"""The end of a year, and its story."""

from hexchase.solo.campaign import text
from hexchase.solo.campaign.year import Year
from hexchase.ui import art
from hexchase.ui.campaign import cards
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback


def draw_ending(ui: Ui, room: Box, year: Year, again: Callback, leave: Callback) -> None:
    box = ui.panel(room.centred(860, room.height), pad=22)
    colour = theme.GREEN if year.ending == "won" else theme.INK
    ui.label(box.top(44), text.headline(year), theme.TITLE, colour, "centre")
    row = box.top(96, gap=8)
    faces = row.centred(min(row.width, 104 * len(year.members)), row.height)
    for cell, member in zip(faces.columns(len(year.members)), year.members, strict=True):
        ink = theme.FAINT if member.caught else theme.INK
        ui.label(cell.bottom(22, gap=2), member.name, theme.STRONG, ink, "centre")
        if member.caught:
            ui.picture(cell, art.sprite("memorial", min(cell.rect.size)))
        else:
            cards.draw_face(ui, cell, member)
    ui.rule(box)
    foot = box.bottom(48, gap=8)
    ui.button(foot.right(240), "Another year", again, "campaign", "enter", primary=True)
    ui.button(foot.right(140), "Leave", leave, "quit")
    ui.label(foot, text.seed_text(year), theme.SMALL, theme.FAINT)
    with ui.scroll(box, "story") as inner:
        cards.draw_news(ui, inner, text.story(year))
