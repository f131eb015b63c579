"""The saved games: to go on with, to review, or to delete."""

from functools import cache, partial
from pathlib import Path

from hexchase.core.state import State
from hexchase.game.client import unsaved_client
from hexchase.game.envelope import SaveError
from hexchase.game.game import Game
from hexchase.game.saved_games import SavedGame, save_files, summary
from hexchase.scenario.folders import explain, user_folder
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.screen import Screen
from hexchase.ui.screens.thumbnails import SlowThumbnails

_ROW = 96


class SavesScreen(Screen):
    def __init__(self, app: App, hosting: bool = False) -> None:
        super().__init__(app)
        self._hosting = hosting
        self._paths = save_files(user_folder("autosaves"), user_folder("saves"))
        # Only the saves that come into view are read, so the page answers however many there are.
        self._summary = cache(summary)
        self._thumbnails = SlowThumbnails(app)

    def update(self, seconds: float) -> None:
        self._thumbnails.paint_one()

    def closed(self) -> None:
        self.app.worker.close()  # the AI has no use for what painting has loaded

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
            self._paths.remove(game.path)

    def dropped(self, path: Path) -> None:
        self.app.go(places.Save(path, True) if self._hosting else places.of_file(path))

    def _browse(self) -> None:
        ask_file(self.app, "Open a save", Path(), self.dropped, ".json")

    def draw(self, ui: Ui) -> None:
        room = ui.page("Saved games", self.back)
        page = ui.panel(room.centred(min(room.width, 1040), room.height), pad=20)
        if not self._paths:
            middle = page.centred(560, 170)
            ui.icon(middle.top(72), "burrow", theme.FAINT)
            text = "No games yet. Each one saves itself as you play, and will be waiting here."
            ui.paragraph(middle, text, theme.STORY, align="centre")
        with ui.scroll(page, "saves") as inner:
            # A row beyond each end lets the keyboard's focus travel on.
            pitch = ui.px(_ROW + theme.GAP)
            first = max(0, (page.rect.top - inner.rect.top) // pitch - 1)
            shown = self._paths[first : first + page.rect.height // pitch + 4]
            inner.top(first * pitch / ui.scale, gap=0)
            for number, path in enumerate(shown, first):
                ui.controls.count_from(number)
                self._draw_row(ui, inner.top(_ROW), self._summary(path))
            inner.top((len(self._paths) - first - len(shown)) * pitch / ui.scale, gap=0)
        ui.controls.count_from(0)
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
            label = "Host" if self._hosting else "Review" if game.finished else "Play on"
            ui.button(
                go,
                label,
                partial(self.app.go, places.Save(game.path, self._hosting)),
                primary=not game.finished,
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
