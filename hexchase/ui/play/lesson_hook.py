"""The hook by which a lesson steers a game."""

from typing import Any

from hexchase.ui.kit import Box, Ui
from hexchase.ui.play.playback import Playback


class LessonHook:
    """This one lets everything be. A lesson overrides what it needs."""

    shortcuts = True

    def draw(self, ui: Ui, field: Box, playback: Playback[Any]) -> None:
        """Called before the field is drawn: cut a card off it."""

    def objection(self, state: Any, action: str) -> str | None:
        """Why the player should not play this now."""
        return None

    def reply(self, state: Any) -> str | None:
        """A scripted step for the AI's side or for the dice."""
        return None

    def settled(self, playback: Playback[Any]) -> bool:
        """Called once a step has been acted out. True holds the game, and its end screen."""
        return False
