"""Test-play: a game on the draft that saves nothing, and leads back to the editor."""

from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.editor.edits import Draft
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.screens.seats import Seats


class TestPlayDialog(Dialog):
    title = "Test-play"
    size = (480, Seats.HEIGHT + 184)

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self._draft, self._seats = draft, Seats(app)

    def _start(self) -> None:
        self.app.go(places.TestPlay(self._seats.game(self._draft)))

    def draw_body(self, ui: Ui, box: Box) -> None:
        self.draw_answers(ui, box, {"Start": self._start, "Cancel": None})
        note = "Leave the game, from its menu, to come back to the editor."
        ui.label(box.bottom(22), note, theme.SMALL, theme.FAINT)
        self._seats.draw(ui, box)
