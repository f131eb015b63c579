"""A still picture of an overland chase."""

from pygame import Surface

from hexchase.overland.state import OverlandState
from hexchase.ui.art import Size
from hexchase.ui.overland.page import draw_page, draw_scene
from hexchase.ui.side_view.picture import still


def draw(state: OverlandState, size: Size) -> Surface:
    return still(state, size, draw_scene, draw_page)
