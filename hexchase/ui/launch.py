"""The way into the window."""

from hexchase.ui.places import Place


def launch(place: Place | None = None) -> None:
    """Open at the menu, or at `place`, and block until closed. Raises NoWindowError."""
    from hexchase.ui.window import open_window

    # The window comes first: it refuses the wrong pygame before any other module trips over it.
    window = open_window()
    from hexchase.ui.app import App
    from hexchase.ui.navigation import go
    from hexchase.ui.screens.title import TitleScreen

    app = App(window, go)
    app.push(TitleScreen(app))
    if place:
        app.go(place)
    app.run()
