"""Choosing who plays a draft. Leaving the game leads back to the draft."""

from hexchase.scenario.model import Scenario
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.screens.seats import Seats


class PlayersDialog(Dialog):
    size = (480, Seats.HEIGHT + 184)

    def __init__(self, app: App, draft: Scenario, keep: bool) -> None:
        super().__init__(app)
        self.title = "Who plays?" if keep else "Test-play"
        self._draft, self._seats, self._keep = draft, Seats(app), keep

    def _start(self) -> None:
        if self._keep:
            self._seats.remember()
        self.app.go(places.PlayDraft(self._seats.game(self._draft), self._keep))

    def draw_body(self, ui: Ui, box: Box) -> None:
        self.draw_answers(ui, box, {"Start": self._start, "Cancel": None})
        note = "Leave the game, from its menu, to come back here."
        ui.label(box.bottom(22), note, theme.SMALL, theme.FAINT)
        self._seats.draw(ui, box)
