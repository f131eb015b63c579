"""Opening the window."""

import os
import sys

import pygame

from hexchase.ui.errors import NoWindowError
from hexchase.ui.places import Place

SMALLEST = (1024, 640)
_INVISIBLE_DRIVERS = ("dummy", "offscreen")
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
_NO_DISPLAY = "there is no display to open a window on"
_DESKTOP_SHARE = 0.85
_KEY_REPEAT_MS = (400, 60)


def launch(place: Place | None = None) -> None:
    """Open at the menu, or at `place`, and block until closed. Raises NoWindowError."""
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


def open_window(size: tuple[int, int] | None = None) -> "pygame.Window":
    """By default it takes most of the desktop. Raises NoWindowError."""
    if not getattr(pygame, "IS_CE", False):
        raise NoWindowError(
            "the window needs pygame-ce, and the original pygame has replaced it; mend that with "
            '"pip uninstall -y pygame pygame-ce" and then "pip install pygame-ce"'
        )
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        # Left to search, SDL would print errors, or take over the bare console.
        raise NoWindowError(_NO_DISPLAY)
    # Without this, Windows stretches a small picture on a scaled desktop, and blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in _INVISIBLE_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise NoWindowError(_NO_DISPLAY)
        if driver == "x11" and sys.platform == "linux":
            # Frames are painted in software, and a detour through OpenGL only slows them.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = pygame.display.get_desktop_sizes()[0]
        window = pygame.Window(
            "hexchase", size or fitted_size(desktop), resizable=True, allow_high_dpi=True
        )
    except pygame.error as error:
        raise NoWindowError(f"a window cannot be opened: {error}") from error
    window.minimum_size = min(SMALLEST[0], desktop[0]), min(SMALLEST[1], desktop[1])
    pygame.key.set_repeat(*_KEY_REPEAT_MS)
    return window


def fitted_size(desktop: tuple[int, int]) -> tuple[int, int]:
    height = min(desktop[1], desktop[0] * 10 / 16) * _DESKTOP_SHARE
    width = min(height * 16 / 9, desktop[0] * _DESKTOP_SHARE)
    return (
        min(desktop[0], max(SMALLEST[0], round(width))),
        min(desktop[1], max(SMALLEST[1], round(height))),
    )
