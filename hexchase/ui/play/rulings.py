"""The game master's changes to a game in progress."""

from functools import partial
from typing import Any

from hexchase.core.actions import IllegalActionError
from hexchase.core.rulings import Adjustable, Ruling, Typed
from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.play.live import LivePlayback


class RulingsDialog(Dialog):
    title = "The game master rules"

    def __init__(self, live: LivePlayback[Any]) -> None:
        super().__init__(live.app)
        self._live = live
        self._dials = [each for each in live.game.state.adjustables() if each.value is not None]
        self._wanted = {adjustable.name: str(adjustable.value) for adjustable in self._dials}
        self.size = 780, 205 + 42 * len(self._dials)

    def draw_body(self, ui: Ui, box: Box) -> None:
        row = box.bottom(40, gap=10)
        ui.label(box.top(28), "Each change is written in the log, and can be undone.", theme.STORY)
        with ui.scroll(box, "adjustables") as inner:
            for adjustable in self._dials:
                self._draw_dial(ui, inner.top(theme.ROW), adjustable)
        ui.button(row.right(120), "Cancel", self.back)
        ui.button(row.right(120), "Apply", self._apply, primary=True, key="enter")

    def _draw_dial(self, ui: Ui, row: Box, adjustable: Adjustable) -> None:
        label, wanted = capital(adjustable.name), self._wanted[adjustable.name]
        change = partial(self._wanted.__setitem__, adjustable.name)
        ui.label(
            row.left(280), label, theme.BODY if wanted == str(adjustable.value) else theme.STRONG
        )
        blank = adjustable.blanks[0]
        if isinstance(blank.allowed, range | Typed):
            ui.entry(row.left(110, gap=12), label, wanted, change, 10, self._apply, caption=False)
            ui.label(row, blank.hint, theme.SMALL, theme.FAINT)
        else:
            ui.choice(row, label, blank.allowed, wanted, change, caption=False)

    def _apply(self) -> None:
        try:
            rulings = [
                Ruling(adjustable, wanted)
                for adjustable in self._dials
                if (wanted := self._wanted[adjustable.name].strip()) != str(adjustable.value)
            ]
        except IllegalActionError as error:
            self.app.refuse(str(error))
            return
        self.back()
        for ruling in rulings:
            self._live.command(ruling)
