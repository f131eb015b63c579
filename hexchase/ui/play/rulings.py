"""The game master's changes to a game in progress: one form for every rule set."""

from functools import partial
from math import ceil
from typing import Any

from hexchase.core.actions import IllegalActionError
from hexchase.core.rulings import Adjustable, Blank, Ruling
from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.play.live import LivePlayback

_WHOLE_CHASE = "The chase"
_LABEL = 170
_ACROSS = 3
_LONGEST_ENTRY = 120


class RulingsDialog(Dialog):
    """A page for the chase and one for each actor. Apply makes every change that was filled in."""

    title = "The game master rules"

    def __init__(self, live: LivePlayback[Any]) -> None:
        super().__init__(live.app)
        self._live = live
        self._typed: dict[tuple[str, str], str] = {}
        """What has been changed, by command and blank."""
        self._refusal = ""
        self._list_rulings()
        self._page = next(iter(self._pages), "")

    def _list_rulings(self) -> None:
        self._pages: dict[str, list[Adjustable]] = {}
        adjustables = self._live.game.state.adjustables()
        for adjustable in sorted(adjustables, key=lambda each: bool(each.subject)):
            self._pages.setdefault(adjustable.subject, []).append(adjustable)

    def measure(self, ui: Ui) -> tuple[float, float]:
        heights = [sum(_height(ui, each) for each in page) for page in self._pages.values()]
        return 860, 260 + max(heights, default=0)

    def draw_body(self, ui: Ui, box: Box) -> None:
        foot = box.bottom(40, gap=10)
        if len(self._pages) > 1:
            turn_to, row = partial(setattr, self, "_page"), box.top(theme.ROW, gap=12)
            ui.choice(row, "Whom", [*self._pages], self._page, turn_to, _page_name, caption=False)
        with ui.scroll(box, f"rulings for {self._page}") as inner:
            for adjustable in self._pages.get(self._page, ()):
                self._draw_ruling(ui, inner.top(_height(ui, adjustable), gap=0), adjustable)
        ui.button(foot.right(120), "Cancel", self.back)
        ui.button(foot.right(120), "Apply", self._apply, primary=True, key="enter")
        if self._refusal:
            ui.paragraph(foot, self._refusal, theme.SMALL, theme.RED)
        else:
            ui.label(foot, "Each change is written in the log, and can be undone.", theme.STORY)

    def _draw_ruling(self, ui: Ui, box: Box, adjustable: Adjustable) -> None:
        head, title = box.left(_LABEL).top(theme.ROW), capital(adjustable.title)
        if adjustable.value is None:
            do = partial(self._apply, adjustable)
            ui.button(
                head, capital(adjustable.command.removesuffix(adjustable.subject).strip()), do
            )
        else:
            do, changed = partial(self._apply), self._is_changed(adjustable)
            ui.label(head, title, theme.STRONG if changed else theme.BODY)
        blanks = adjustable.blanks
        cells = box.grid(len(blanks), min(len(blanks), _ACROSS), theme.ROW) if blanks else ()
        for blank, cell in zip(blanks, cells, strict=True):
            name = capital(adjustable.name)
            if adjustable.value is None:
                words = capital(blank.name)
                ui.label(cell.left(ui.text_width(words, theme.SMALL) + 4), words, theme.SMALL)
                name = f"{name}: {blank.name}"
            text = self._text(adjustable, blank)
            change = partial(self._typed.__setitem__, (adjustable.command, blank.name))
            if isinstance(blank.allowed, tuple):
                ui.choice(cell, name, blank.allowed, text, change, caption=False)
                continue
            ui.tip(cell.copy(), capital(blank.hint))
            alone = len(blanks) == 1
            field = cell.left(150, gap=12) if alone else cell
            ui.entry(field, name, text, change, _LONGEST_ENTRY, do, False, str(blank.examples[0]))
            if alone:
                ui.label(cell, blank.hint, theme.SMALL, theme.FAINT)
        about = box.top(ui.line_height(theme.SMALL) if blanks else theme.ROW)
        ui.label(about, adjustable.about, theme.SMALL, theme.FAINT)

    def _text(self, adjustable: Adjustable, blank: Blank) -> str:
        return self._typed.get((adjustable.command, blank.name), _first_text(adjustable, blank))

    def _is_changed(self, adjustable: Adjustable) -> bool:
        return any(
            self._text(adjustable, blank).strip() != _first_text(adjustable, blank)
            for blank in adjustable.blanks
        )

    def _apply(self, *deeds: Adjustable) -> None:
        """The form stays open at the first that is refused, with the rest still filled in."""
        changed = [
            each
            for page in self._pages.values()
            for each in page
            if self._is_changed(each) and each not in deeds
        ]
        try:
            rulings = [
                Ruling(each, *(self._text(each, blank) for blank in each.blanks))
                for each in (*changed, *deeds)
            ]
            for ruling in rulings:
                self._live.game.state.read(ruling)
                if not self._live.command(ruling):
                    return
                for blank in ruling.adjustable.blanks:
                    self._typed.pop((ruling.adjustable.command, blank.name), None)
                self._list_rulings()
        except IllegalActionError as error:
            self._refusal = f"{capital(str(error))}."
        else:
            self.back()


def _first_text(adjustable: Adjustable, blank: Blank) -> str:
    first = blank.default if adjustable.value is None else adjustable.value
    return "" if first is None else str(first)


def _page_name(subject: str) -> str:
    return subject or _WHOLE_CHASE


def _height(ui: Ui, adjustable: Adjustable) -> float:
    rows = ceil(len(adjustable.blanks) / _ACROSS)
    about = ui.line_height(theme.SMALL) + theme.GAP if rows and adjustable.about else 0
    return max(rows, 1) * (theme.ROW + theme.GAP) + about
