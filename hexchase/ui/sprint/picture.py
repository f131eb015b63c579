"""A still picture of a sprint."""

from pygame import Surface

from hexchase.sprint.state import SprintState
from hexchase.ui.art import Size
from hexchase.ui.side_view.picture import still
from hexchase.ui.sprint.page import draw_page
from hexchase.ui.sprint.scene import draw_scene


def draw(state: SprintState, size: Size) -> Surface:
    return still(state, size, draw_scene, draw_page)
