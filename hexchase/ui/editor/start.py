"""Choosing who plays a draft. Leaving the game leads back to the draft."""

from functools import partial
from typing import Any

from hexchase.game.sequel import keep_own_players
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.editor.document import Document
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.screens.seats import Seats


class StartDialog(Dialog):
    """A test is not autosaved. A draft that came from a game starts with that game's players."""

    size = (480, Seats.HEIGHT + 226)

    def __init__(self, app: App, document: Document[Any], is_test: bool) -> None:
        super().__init__(app)
        self.title = "Test-play" if is_test else "Who plays?"
        self._document, self._is_test, self._seats = document, is_test, Seats(app)
        self._has_master = not is_test
        if before := document.came_from:
            self._seats.players = {
                side: p._replace(score=0.0) for side, p in before.players.items()
            }
            self._seats.real_dice, self._has_master = before.manual_dice, before.has_master

    @property
    def _is_a_step_between(self) -> bool:
        """Between one game and the next, with no file of its own: nothing to come back to."""
        return bool(self._document.came_from and not self._document.path)

    def _start(self) -> None:
        game = self._seats.game(self._document.draft)
        game.has_master = self._has_master
        before = self._document.came_from
        if before and not game.match_game:
            keep_own_players(game, before)
        if not self._is_test:
            self._seats.remember()
        if before and self._is_a_step_between:
            self._document.saved = self._document.draft  # the new game's save holds all of it
            self.app.pop()
            if before.state.outcome:
                self.app.pop()
        self.app.go(places.PlayDraft(game, keep=not self._is_test))

    def draw_body(self, ui: Ui, box: Box) -> None:
        self.draw_answers(ui, box, {"Start": self._start, "Cancel": None})
        note = "Leave the game, from its menu, to come back here."
        ui.label(box.bottom(22), "" if self._is_a_step_between else note, theme.SMALL, theme.FAINT)
        row, seat = box.bottom(theme.ROW), partial(setattr, self, "_has_master")
        self._seats.draw(ui, box)
        tip = "You see everything, and can rule on anything. F2 shows the players' view."
        ui.toggle(row, "I am the game master", self._has_master, seat, tip)
