"""The play screen, with a strip for the company: who is away, and what they ask."""

from functools import partial

from hexchase.game.client import Client
from hexchase.net.host import Host
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.network.invitations import InvitationsDialog
from hexchase.ui.play.screen import PlayScreen


class NetworkScreen(PlayScreen):
    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app, client)
        client.on_change = app.wake
        self._host = client if isinstance(client, Host) else None
        self._is_new = True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._is_new and self._host and self._host.away:
            self._show_invitations()
        self._is_new = False

    def confirm_quit(self, quit: Callback) -> None:
        leave = partial(super().confirm_quit, quit)
        if self._host is None or (self.game.state.outcome and self.game.match_game != 1):
            leave()
            return
        text = "Your guests must wait until you host this save again. Their invitations will work."
        dialogs.ask(self.app, "Stop hosting?", text, {"Stop hosting": leave, "Go on": None})

    def _show_invitations(self) -> None:
        assert self._host is not None
        self.app.push(InvitationsDialog(self.app, self._host))

    def draw_above_field(self, ui: Ui, field: Box) -> None:
        """It is always there, so that the board never shifts under the pointer."""
        client, question = self.client, self.client.question
        trouble = client.failure or (client.away and f"Away: {', '.join(client.away)}.")
        row = ui.card(field.top(42), theme.GOLD if question else theme.PAPER, pad=5)
        if self._host:
            ui.button(row.right(160), "Invitations", self._show_invitations, "link", "f3")
        for label, agrees in (("No", False), ("Yes", True)) if question else ():
            answer = partial(self.playback.attempt, partial(client.answer, agrees))
            ui.button(row.right(80), label, answer, primary=agrees)
        ui.icon(row.left(26, gap=8), "away" if trouble else "join", theme.RED if trouble else None)
        seat = client.seat
        place = f"Your seat: {seat.name}."
        ui.label(row, question or trouble or f"{place} Everybody is here.", theme.STRONG)
