"""Choosing the founders, their names and the difficulty."""

from collections.abc import Callable
from functools import partial

from hexchase.core.actions import IllegalActionError
from hexchase.solo.campaign import text
from hexchase.solo.campaign.data import FOUNDERS, numbers
from hexchase.solo.campaign.saved import Campaign
from hexchase.solo.campaign.year import Member
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.campaign.cards import CHOSEN, draw_face, draw_uses
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital


class FoundingPage:
    def __init__(self, app: App, campaign: Campaign, done: Callable[[], object]) -> None:
        self._app, self._campaign, self._done = app, campaign, done
        self._chosen: list[Member] = []
        self._difficulty = campaign.year.difficulty

    def _toggle(self, member: Member) -> None:
        if member in self._chosen:
            self._chosen.remove(member)
        else:
            self._chosen = [*self._chosen, member][-FOUNDERS:]

    def _ask_name(self, member: Member) -> None:
        def rename(name: str) -> None:
            try:
                self._campaign.rename(member, name)
            except IllegalActionError as error:
                self._app.refuse(f"{capital(str(error))}.")

        dialogs.ask_text(self._app, f"Rename {member.name}", "Name", member.name, rename)

    def _found(self) -> None:
        self._campaign.found(self._chosen, self._difficulty)
        self._done()

    def draw(self, ui: Ui, room: Box) -> None:
        members = self._campaign.year.members
        intro = ui.panel(room.top(ui.text_height(text.PREMISE, room.width - 24) + 24, gap=10))
        ui.paragraph(intro, text.PREMISE, align="centre")
        foot = ui.panel(room.bottom(76, gap=10))
        cells = room.centred(room.width, min(room.height, 340 + 4 * ui.line_height())).columns(
            len(members), gap=10
        )
        for number, (cell, member) in enumerate(zip(cells, members, strict=True), 1):
            ui.key(str(number), "Choose that founder", partial(self._toggle, member))
            self._draw_candidate(ui, cell, member)
        missing = FOUNDERS - len(self._chosen)
        label = f"Choose {missing} more" if missing else "Dig the warren"
        why_not = f"Choose {FOUNDERS} founders first." if missing else None
        ui.button(foot.right(250), label, self._found, "burrow", "enter", None, why_not, True)
        difficulties, pick = numbers().difficulties, partial(setattr, self, "_difficulty")
        row = foot.left(360, gap=14).inset(0, 5)
        ui.choice(row, "Difficulty", [*difficulties], self._difficulty, pick, capital, False)
        ui.label(foot, difficulties[self._difficulty].blurb, theme.STORY)

    def _draw_candidate(self, ui: Ui, cell: Box, member: Member) -> None:
        pointed = ui.hotspot(cell, member.name, partial(self._toggle, member))
        chosen = member in self._chosen
        box = ui.panel(cell, CHOSEN if chosen else theme.CREAM if pointed else theme.PAPER)
        corner, rename = box.copy().top(30), partial(self._ask_name, member)
        if chosen:
            ui.icon(corner.left(30), "check")
        ui.button(corner.right(34), f"Rename {member.name}", rename, "edit", icon_only=True)
        draw_face(ui, box.top(120, gap=2), member)
        ui.label(box.top(32, gap=0), member.name, theme.TITLE._replace(size=25), align="centre")
        ui.label(box.top(22, gap=4), capital(member.kind), theme.STRONG, theme.FAINT, "centre")
        habit = box.top(2.1 * ui.line_height(theme.STORY), gap=4)
        ui.paragraph(habit, text.habit_text(member), theme.STORY, align="centre")
        ui.rule(box)
        row = box.top(24)
        ui.label(row.left(row.width / 2), "Uses")
        draw_uses(ui, row, member)
        row = box.top(24)
        ui.label(row.left(row.width / 2), "Allowance")
        ui.label(row, str(member.ratings["allowance"]), theme.STRONG)
        for tactic in member.specials():
            row = box.top(28, gap=2)
            ui.icon(row.left(28), tactic.name)
            ui.label(row, tactic.title, theme.STRONG)
            ui.paragraph(box, tactic.gist, theme.SMALL)
