"""Choosing an outing, and who goes."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from hexchase.core.text import listed
from hexchase.pursuit.state import start
from hexchase.solo.campaign import rules, text
from hexchase.solo.campaign.data import numbers
from hexchase.solo.campaign.outings import Chase, on_offer
from hexchase.solo.campaign.year import Member, Outing, Year
from hexchase.ui import art
from hexchase.ui.campaign import cards
from hexchase.ui.campaign.scouting import Scouting
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.pursuit import picture

_WIDEST_CARD = 520


class ChoosingPage:
    def __init__(self, year: Year, scouting: Scouting, set_out: Callable[[Chase], object]) -> None:
        self._year, self._scouting, self._set_out = year, scouting, set_out
        self.party = rules.usual_party(year)
        self._pictures: dict[int, tuple[Chase, Surface]] = {}

    def _toggle(self, member: Member) -> None:
        others = [each for each in self.party if each is not member]
        self.party = others if member in self.party else [*others, member]

    def draw(self, ui: Ui, room: Box) -> None:
        year = self._year
        told = " ".join([*(news.text for news in year.news), text.scene(year)])
        height = ui.text_height(told, room.width - 20, theme.STORY) + 20
        ui.paragraph(ui.panel(room.top(height), pad=10), told, theme.STORY, align="centre")
        self._draw_roster(ui, ui.panel(room.bottom(cards.ROSTER_HEIGHT + 46), pad=10))
        offers = on_offer(year)
        row = room.centred(min(room.width, _WIDEST_CARD * len(offers)), room.height)
        for number, (index, cell) in enumerate(zip(offers, row.columns(len(offers)), strict=True)):
            self._draw_outing(ui, ui.panel(cell, pad=10), index, "abc"[number])

    def _draw_roster(self, ui: Ui, box: Box) -> None:
        head, year = box.top(22, gap=4), self._year
        ui.label(head.left(ui.text_width("Who goes?", theme.STRONG) + 6), "Who goes?", theme.STRONG)
        ui.label(head, text.ADVICE, theme.SMALL, theme.FAINT)
        cards.draw_memorial(ui, box, year)
        for number, cell in enumerate(cards.roster_cells(box, year)):
            member = year.living[number]
            toggle = partial(self._toggle, member)
            ui.key(str(number + 1), "Send that animal, or keep it home", toggle)
            cards.draw_member(ui, cell, member, member in self.party, toggle)

    def _draw_outing(self, ui: Ui, box: Box, index: int, key: str) -> None:
        why_not = rules.party_objection(self.party)
        chase = self._scouting.chase(self._year, index, self.party)
        shown = chase or self._scouting.chase(self._year, index, [])
        if shown is None:
            ui.label(box, "The scouts are out…", theme.STORY, theme.FAINT, "centre")
            return
        foot = box.bottom(42)
        names = listed([member.name for member in self.party] or ["nobody"])
        label = f"Send {names}" if len(self.party) < 2 else f"Send {len(self.party)}"
        why_not = f"{capital(why_not)}." if why_not else None if chase else "It is being measured."
        go, tip = partial(self._set_out, shown), f"Send {names} to {shown.outing.place}"
        ui.button(foot.right(foot.width * 0.5), label, go, "paw", key, tip, why_not, primary=True)
        self._draw_risk(ui, foot.inset(0, 6), None if why_not else chase)
        self._draw_facts(ui, box, shown.outing)
        ui.label(box.top(28, gap=2), shown.outing.place, theme.HEADING)
        self._draw_land(ui, box, index, shown)

    def _draw_risk(self, ui: Ui, box: Box, chase: Chase | None) -> None:
        ui.tip(box, text.RISK)
        if chase is None:
            ui.meter(box, 0, theme.RED, "Risk: …")
            return
        share = min(chase.risk / numbers().most_risk, 1)
        colour = theme.GREEN if share < 0.2 else theme.GOLD if share < 0.5 else theme.RED
        ui.meter(box, share, colour, f"Risk: {text.risk_text(chase.risk)}")

    def _draw_facts(self, ui: Ui, box: Box, outing: Outing) -> None:
        """Cut off the bottom of `box`."""
        line, hunter = ui.line_height(theme.SMALL), outing.hunter
        reward = box.bottom(2 * line + 2, gap=4)
        ui.icon(reward.left(44).top(26), "food", theme.WOOD)
        ui.paragraph(reward, text.reward_text(self._year, outing), theme.SMALL._replace(bold=True))
        row = box.bottom(22 + 2 * line + 2, gap=4)
        new = text.new_tactics(self._year, outing)
        ui.tip(row, " ".join([text.hunter_text(self._year, outing), *map(text.tactic_text, new)]))
        ui.picture(row.left(44), art.face(hunter.animal(), ui.px(44)))
        ui.label(row.top(22, gap=0), str(hunter), theme.STRONG, theme.RED)
        fresh = f"New: {listed(each.title for each in new)}. " if new else ""
        about = text.hunter_text(self._year, outing, brief=len(new) > 1)
        ui.paragraph(row, fresh + about, theme.SMALL)

    def _draw_land(self, ui: Ui, box: Box, index: int, chase: Chase) -> None:
        drawn, surface = self._pictures.get(index, (None, None))
        if drawn is not chase or surface is None or surface.size != box.rect.size:
            surface = picture.draw(start(chase.scenario.setup()), box.rect.size)
            self._pictures[index] = chase, surface
        ui.picture(box, surface)
