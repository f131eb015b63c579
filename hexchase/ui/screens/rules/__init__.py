"""The manual inside the game: the pages of docs/, typeset, with their pictures drawn afresh."""

from hexchase.ui.screens.rules.screen import RulesScreen

__all__ = ["RulesScreen"]
