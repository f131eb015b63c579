"""Opening screens by name, so that each is imported only when it is wanted."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hexchase.scenario.folders import user_folder
from hexchase.ui import dialogs
from hexchase.ui.app import App

if TYPE_CHECKING:
    from hexchase.game.game import Game


def is_save(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def open_file(app: App, path: Path) -> None:
    """A save is resumed, and anything else is read as a scenario."""
    if is_save(path):
        open_save(app, path)
    else:
        open_picker(app, path)


def open_picker(app: App, path: Path | None = None) -> None:
    from hexchase.ui.screens.picker import PickerScreen

    picker = PickerScreen(app)
    app.push(picker)
    if path:
        picker.dropped(path)


def open_save(app: App, path: Path) -> None:
    """An unfinished game or match goes on, and a finished one is reviewed."""
    from hexchase.game.envelope import SaveError
    from hexchase.game.game import Game

    try:
        game = Game.open(path)
    except SaveError as error:
        dialogs.tell(app, "This save cannot be opened", str(error))
        return
    if game.state.outcome and game.match_game != 1:
        open_review(app, game)
    else:
        # A save that a player has named stays as it is, to come back to.
        start_game(app, game, path if path.parent == user_folder("autosaves") else None)


def start_game(app: App, game: "Game", save_path: Path | None = None) -> None:
    """The screens that led here close, and so does any other game, which is saved."""
    from hexchase.ui.play.screen import PlayScreen

    def start() -> None:
        app.pop_to(app.screens[0])
        app.push(PlayScreen(app, game, save_path=save_path))

    app.with_leave(start)


def open_review(app: App, game: "Game") -> None:
    from hexchase.ui.screens.review import ReviewScreen

    app.push(ReviewScreen(app, game, partial(start_game, app)))


def open_saves(app: App) -> None:
    from hexchase.ui.screens.saves import SavesScreen

    app.push(SavesScreen(app))


def open_rules(app: App, system: str = "pursuit") -> None:
    from hexchase.ui.screens.rules import RulesScreen

    app.push(RulesScreen(app, system))


def open_tutorial(app: App) -> None:
    from hexchase.ui.tutorial.screen import TutorialScreen

    app.push(TutorialScreen(app))


def open_editor(app: App, path: Path | None = None) -> None:
    from hexchase.ui.editor.screen import EditorScreen

    app.push(EditorScreen(app, path))
