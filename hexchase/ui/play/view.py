"""What a system must provide to be played in the frame."""

from abc import ABC, abstractmethod
from typing import Generic

from hexchase.core.events import Event
from hexchase.ui.kit import Box, Ui
from hexchase.ui.play.playback import Playback, S


class View(ABC, Generic[S]):
    """Draws the playback's position, and sends what the player does to `playback.play`."""

    panel_width: float = 330
    log_height: float = 190
    opaque: Box | None = None
    """What it painted over entirely in the last frame, which needs no backdrop."""

    def __init__(self, playback: Playback[S]) -> None:
        self.playback = playback

    @abstractmethod
    def draw_field(self, ui: Ui, box: Box) -> None: ...

    @abstractmethod
    def draw_panel(self, ui: Ui, box: Box) -> None: ...

    def card_place(self, field: Box, height: float) -> Box:
        """A strip of the field where the frame's dice would hide nothing that matters."""
        return field.inset(0, 10).top(height)

    def duration(self, event: Event) -> float:
        """The seconds that acting this event out takes, at normal speed."""
        return 0.0

    def sound(self, event: Event) -> str | None:
        return None

    def action_text(self, state: S, action: str) -> str:
        """The action in a player's words, for hints and review."""
        return str(action)
