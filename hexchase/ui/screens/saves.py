"""The saved games: to go on with, to review, or to delete."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from hexchase.core.state import State
from hexchase.game.client import unsaved_client
from hexchase.game.envelope import SaveError
from hexchase.game.game import Game
from hexchase.game.saved_games import SavedGame, newest_first
from hexchase.scenario.folders import explain, user_folder
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.screen import Screen
from hexchase.ui.screens.thumbnails import Thumbnails

_READ_A_FRAME = 5


class SavesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games: list[SavedGame] = []
        self._unread: Iterator[SavedGame] | None = newest_first(
            user_folder("autosaves"), user_folder("saves")
        )
        self._thumbnails = Thumbnails()

    def update(self, seconds: float) -> None:
        """Read a few saves a frame, so that the page answers however many there are."""
        self._thumbnails.paint_one()
        if self._unread:
            more = [*islice(self._unread, _READ_A_FRAME)]
            self._games += more
            self._unread = self._unread if more else None

    def _ask_to_delete(self, game: SavedGame) -> None:
        answers = {"Keep it": None, "Delete": partial(self._delete, game)}
        text = f"{_name(game)} will be gone for good."
        dialogs.ask(self.app, "Delete this save?", text, answers)

    def _delete(self, game: SavedGame) -> None:
        try:
            game.path.unlink(missing_ok=True)
        except OSError as error:
            self.app.refuse(f"It cannot be deleted: {explain(error)}.")
        else:
            self._games.remove(game)

    def _browse(self) -> None:
        ask_file(self.app, "Open a save", Path(), self.dropped, ".json")

    def draw(self, ui: Ui) -> None:
        room = ui.page("Saved games", self.back)
        page = ui.panel(room.centred(min(room.width, 1040), room.height), pad=20)
        if self._unread:
            ui.animate()
        elif not self._games:
            middle = page.centred(560, 170)
            ui.icon(middle.top(72), "burrow", theme.FAINT)
            text = "No games yet. Each one saves itself as you play, and will be waiting here."
            ui.paragraph(middle, text, theme.STORY, align="centre")
        with ui.scroll(page, "saves") as inner:
            for game in self._games:
                self._draw_row(ui, inner.top(96), game)
        corner = ui.window().inset(16, 15).top(40).right(170)
        ui.button(corner, "Open a file", self._browse, "folder", "o")

    def _draw_row(self, ui: Ui, row: Box, game: SavedGame) -> None:
        box = ui.card(row, pad=8, edge=theme.RED if game.error else None)
        box.right(2)
        delete, go = box.right(40).centred(40, 40), box.right(130, gap=14).centred(130, 40)
        picture = box.left(136, gap=14)
        if game.error:
            ui.icon(picture.centred(44, 44), "warning", theme.RED)
        else:
            self._thumbnails.draw(ui, picture, game, partial(_position, game.path))
        head = box.top(32, gap=2)
        when = f"{'Autosave, ' if game.autosave else ''}{game.modified:%d %b %Y, %H:%M}"
        ui.label(head.right(240), when, theme.SMALL, theme.FAINT, "right")
        ui.label(head, _name(game), theme.HEADING)
        if game.error:
            ui.paragraph(box, f"Cannot be opened: {game.error}", theme.SMALL, theme.RED)
        else:
            names = [
                p.name or capital(p.who if p.is_human else f"{p.who} AI")
                for p in game.players.values()
            ]
            state = game.result or f"Unfinished, at step {game.steps}."
            title = "" if game.autosave else f"{game.title}. "
            ui.label(box.top(22, gap=0), f"{title}{' against '.join(names)}", theme.SMALL)
            ui.label(box, state, theme.SMALL, theme.FAINT)
            label = "Review" if game.finished else "Play on"
            ui.button(
                go, label, partial(self.app.go, places.Save(game.path)), primary=not game.finished
            )
        ui.button(delete, "Delete", partial(self._ask_to_delete, game), "trash", icon_only=True)


def _position(path: Path) -> State | None:
    """As far as the player knows it, so that a picture gives no secret away."""
    try:
        game = Game.open(path)
    except SaveError:
        return None
    return unsaved_client(game).view.state


def _name(game: SavedGame) -> str:
    return game.title if game.autosave else game.path.stem
