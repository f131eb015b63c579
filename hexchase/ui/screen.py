"""One page of the window."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from hexchase.ui import places
from hexchase.ui.kit import Ui
from hexchase.ui.kit.controls import Callback, Scroll

if TYPE_CHECKING:
    from hexchase.game.game import Game
    from hexchase.ui.app import App


class Screen(ABC):
    overlay = False
    """Whether the screen below shows, dimmed, round this one."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.scrolls: dict[str, Scroll] = {}
        self.focus: tuple[str, int] | None = None
        """Where the keyboard's focus was when another screen covered this one."""

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Paint the screen and declare its controls. Nothing else may change here."""

    def update(self, seconds: float) -> None:
        """Time has passed. Only the top screen is told, before each frame."""
        return

    def back(self) -> None:
        self.app.pop()

    def revealed(self) -> None:
        """The screen above has gone."""
        return

    def closed(self) -> None:
        """This screen has left the stack, or the window is closing."""
        return

    def confirm_quit(self, quit: Callback) -> None:
        """The window is to close: call `quit`, now or after asking."""
        quit()

    def dropped(self, path: Path) -> None:
        self.app.go(places.of_file(path))

    def rescue(self) -> "Game | None":
        """After an unexpected error, save what would be lost. Returns the game, if any."""
        return None
