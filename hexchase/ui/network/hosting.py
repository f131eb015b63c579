"""Before hosting: which seats are guests', and on what terms."""

from functools import partial
from pathlib import Path

from hexchase.core.sides import PURSUERS
from hexchase.game.client import unsaved_client
from hexchase.game.game import Game
from hexchase.game.players import GUEST, WHO
from hexchase.net.errors import NetworkError
from hexchase.net.host import Host, HostOptions
from hexchase.net.keyring import stored_for
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.players import PlayersDialog


class HostingDialog(PlayersDialog):
    title = "Host a game"
    choices = (WHO[0], GUEST, *WHO[1:])

    def __init__(self, app: App, game: Game, path: Path | None) -> None:
        if not game.hosting_id:
            game.players[PURSUERS] = game.players[PURSUERS]._replace(who=GUEST)
        super().__init__(app, unsaved_client(game))
        self._game, self._path = game, path
        last = stored_for(game.hosting_id)
        self._listen, self._port, self._hints = last.listen, str(last.port), last.hints

    def measure(self, ui: Ui) -> tuple[float, float]:
        width, height = super().measure(ui)
        return width, height + 50

    def draw_foot(self, ui: Ui, box: Box) -> None:
        row = box.bottom(44, gap=10)
        ui.button(row.right(120), "Cancel", self.back)
        ui.button(row.right(200), "Start hosting", self._start, "host", "enter", primary=True)
        ui.label(row, "Each guest's seat gets an invitation.", theme.STORY, theme.FAINT)
        hints, listen, port = box.bottom(theme.ROW).columns([3, 4, 2], gap=20)
        ui.toggle(hints, "Allow hints", self._hints, partial(setattr, self, "_hints"))
        ui.entry(listen, "Listen on", self._listen, partial(setattr, self, "_listen"), 45)
        ui.entry(port, "Port", self._port, partial(setattr, self, "_port"), 5)

    def _start(self) -> None:
        port = self._port.strip()
        if not (port.isdecimal() and int(port) < 2**16):
            self.app.refuse("The port is a number up to 65535.")
            return
        options = HostOptions(self._listen.strip(), int(port), None, self._hints)
        try:
            self.app.go(places.NetworkGame(Host(self._game, self._path, options)))
        except NetworkError as error:
            self.app.refuse(str(error))
