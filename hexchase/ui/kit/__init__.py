"""Our widgets. A screen paints itself from its data and declares its controls as it goes."""

from hexchase.ui.kit import theme
from hexchase.ui.kit.box import Box
from hexchase.ui.kit.controls import Pointer
from hexchase.ui.kit.widgets import Ui

__all__ = ["Box", "Pointer", "Ui", "theme"]
