"""The way in to playing apart: host a chase, host a save, or paste an invitation."""

from functools import partial

import pygame

from hexchase.net.errors import NetworkError
from hexchase.net.guest import Guest
from hexchase.net.invitation import Invitation
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme

_FIELD = "Invitation"


class FriendsDialog(Dialog):
    title = "Play with friends"
    size = (720, 440)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._text = self._trouble = ""
        self._guest: Guest | None = None

    def update(self, seconds: float) -> None:
        self.app.last_events.clear()  # A crash report must not have a typed invitation in it.
        if guest := self._guest:
            if guest.failure:
                self._trouble = guest.failure
                self.closed()
            elif guest.is_ready:
                self._guest = None
                self.app.go(places.NetworkGame(guest))

    def closed(self) -> None:
        if self._guest:
            self._guest.close()
        self._guest = None

    def _join(self) -> None:
        self.closed()
        try:
            self._guest, self._trouble = Guest(Invitation.read(self._text)), ""
        except NetworkError as error:
            self._trouble = str(error)
        else:
            self._guest.on_change = self.app.wake

    def _paste(self) -> None:
        self._text = " ".join(pygame.scrap.get_text().split())[:2000]
        self._join()

    def draw_body(self, ui: Ui, box: Box) -> None:
        ui.heading(box, "Host")
        text = "The game runs on this computer, and you send each friend an invitation."
        ui.paragraph(box, text, theme.STORY)
        new, saved = box.top(44, gap=18).columns(2)
        ui.button(
            new, "Host a new chase", partial(self.app.go, places.Picker(hosting=True)), "host"
        )
        ui.button(
            saved, "Host a saved game", partial(self.app.go, places.SavedGames(True)), "folder"
        )
        ui.heading(box, "Join")
        retype = partial(setattr, self, "_text")
        ui.entry(box.top(theme.ROW), _FIELD, self._text, retype, 500, self._join, caption=False)
        paste, join = box.top(44, gap=10).columns(2)
        ui.button(
            paste, "Paste an invitation and join", self._paste, "link", "ctrl+v", primary=True
        )
        ui.button(
            join, "Join", self._join, "join", why_not=None if self._text else "Paste it first."
        )
        if self._guest:
            ui.label(box, "Calling the host…", theme.STRONG)
            ui.wake_in(0.2)
        else:
            ui.paragraph(box, self._trouble, colour=theme.RED)
