"""A still picture of a Gap chase."""

from pygame import Surface

from hexchase.gap.state import GapState
from hexchase.ui.art import Size
from hexchase.ui.gap.page import draw_page
from hexchase.ui.gap.scene import draw_scene
from hexchase.ui.side_view.picture import still


def draw(state: GapState, size: Size) -> Surface:
    return still(state, size, draw_scene, draw_page)
