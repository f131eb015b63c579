"""The saved games: to go on with, to review, or to delete."""

from functools import partial
from pathlib import Path

from hexchase.game.library import SavedGame, saved_games
from hexchase.game.storage import explain
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.screen import Screen
from hexchase.ui.screens.opening import open_save


class SavesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = saved_games()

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
        dialogs.ask_file(self.app, "Open a save", Path.cwd(), partial(open_save, self.app), ".json")

    def draw(self, ui: Ui) -> None:
        room = ui.page("Saved games", self.back)
        page = ui.panel(room.centred(min(room.width, 1040), room.height), pad=20)
        if not self._games:
            middle = page.centred(560, 170)
            ui.icon(middle.top(72), "burrow", theme.FAINT)
            text = "No games yet. Each one saves itself as you play, and will be waiting here."
            ui.paragraph(middle, text, theme.STORY, align="centre")
        with ui.scroll(page, "saves") as inner:
            for game in self._games:
                self._draw_row(ui, inner.top(74), game)
        corner = ui.window().inset(16, 15).top(40).right(160)
        ui.button(corner, "Open a file", self._browse, "folder", "o")

    def _draw_row(self, ui: Ui, row: Box, game: SavedGame) -> None:
        box = ui.card(row, pad=10, edge=theme.RED if game.error else None)
        delete, go = box.right(40).centred(40, 40), box.right(130, gap=14).centred(130, 40)
        icon = "warning" if game.error else "flag" if game.result else "paw"
        ui.icon(box.left(34, gap=12), icon, theme.RED if game.error else theme.WOOD)
        head = box.top(28, gap=0)
        when = f"{'Autosave, ' if game.autosave else ''}{game.modified:%d %b %Y, %H:%M}"
        ui.label(head.right(240), when, theme.SMALL, theme.FAINT, "right")
        ui.label(head, _name(game), theme.HEADING)
        if game.error:
            ui.label(box, f"Cannot be opened: {game.error}", theme.SMALL, theme.RED)
        else:
            names = [
                p.name or (p.who if p.is_human else f"{p.who} AI") for p in game.players.values()
            ]
            state = game.result or f"{game.steps} steps played."
            ui.label(box, f"{game.title}: {' against '.join(names)}. {state}", theme.SMALL)
            label = "Review" if game.result else "Play on"
            ui.button(go, label, partial(open_save, self.app, game.path), primary=not game.result)
        ui.button(delete, "Delete", partial(self._ask_to_delete, game), "trash", icon_only=True)


def _name(game: SavedGame) -> str:
    return game.title if game.autosave else game.path.stem
