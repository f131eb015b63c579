"""The ways into the window. Each blocks until it closes, or raises NoWindowError."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hexchase.game.game import Game
    from hexchase.ui.app import App


def menu() -> None:
    _open_app().run()


def play(game: "Game", save_path: Path | None = None) -> None:
    app = _open_app()
    from hexchase.ui.play.screen import PlayScreen

    app.push(PlayScreen(app, game, save_path=save_path))
    app.run()


def replay(game: "Game") -> None:
    app = _open_app()
    from hexchase.ui.screens.opening import open_review

    open_review(app, game)
    app.run()


def edit(path: Path | None) -> None:
    app = _open_app()
    from hexchase.ui.screens.opening import open_editor

    open_editor(app, path)
    app.run()


def _open_app() -> "App":
    # The window comes first: it refuses the wrong pygame before any other module trips over it.
    from hexchase.ui.window import open_window

    window = open_window()
    from hexchase.ui.app import App
    from hexchase.ui.screens.title import TitleScreen

    app = App(window)
    app.push(TitleScreen(app))
    return app
