"""After an outing: what came of it, and what food and deeds can buy."""

from collections.abc import Callable
from functools import partial

from hexchase.solo.campaign import market, text
from hexchase.solo.campaign.year import Ware, Year
from hexchase.ui.campaign import cards
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital


def draw_evening(ui: Ui, room: Box, year: Year, end: Callable[[Ware | None], object]) -> None:
    roster = ui.panel(room.bottom(cards.ROSTER_HEIGHT + 20), pad=10)
    cards.draw_memorial(ui, roster, year)
    for cell, member in zip(cards.roster_cells(roster, year), year.living, strict=True):
        cards.draw_member(ui, cell, member)
    stalls = ui.panel(room.right(660, gap=10), pad=16)
    _draw_news(ui, room, year)
    ui.heading(stalls, "There is time for one thing tonight")
    rest = partial(end, None)
    ui.button(stalls.bottom(46).right(260), "Save up, and sleep", rest, "moon", "enter")
    for number, (cell, ware) in enumerate(
        zip(stalls.rows(market.WARES), year.market, strict=False)
    ):
        _draw_ware(ui, ui.card(cell), year, ware, partial(end, ware), str(number + 1))


def _draw_news(ui: Ui, room: Box, year: Year) -> None:
    """No taller than it needs to be, so that the warren shows beneath it."""
    scene, width = text.scene(year), room.width - 32 - 16
    heights = [max(26, ui.text_height(news.text, width - 34)) + 5 for news in year.news]
    box = ui.panel(room.top(sum(heights) + ui.text_height(scene, width, theme.STORY) + 84), pad=16)
    ui.heading(box, "Evening in the warren")
    with ui.scroll(box, "news") as inner:
        cards.draw_news(ui, inner, year.news)
        ui.paragraph(inner, scene, theme.STORY, theme.FAINT)


def _draw_ware(
    ui: Ui, box: Box, year: Year, ware: Ware, buy: Callable[[], object], key: str
) -> None:
    cards.draw_face(ui, box.left(76, gap=10), ware.recruit or year.member(ware.name))
    why_not = market.objection(year, ware)
    button = box.right(190, gap=10).centred(190, 44)
    why_not = why_not and f"{capital(why_not)}."
    ui.button(button, str(ware.price), buy, None, key, text.ware_title(ware), why_not, True)
    head = box.top(26, gap=2)
    if ware.tactic:
        ui.icon(head.left(26), ware.tactic)
    ui.label(head, text.ware_title(ware), theme.HEADING._replace(size=18))
    about = text.ware_text(year, ware)
    fits = ui.text_height(about, box.width) <= box.height
    ui.paragraph(box, about, theme.BODY if fits else theme.SMALL)
