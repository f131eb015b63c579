"""A still picture of a chase on foot, made without a display."""

from collections.abc import Callable

from pygame import Surface

from hexchase.ui.art import Size
from hexchase.ui.kit import Box
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.controls import Controls
from hexchase.ui.play.playback import S
from hexchase.ui.side_view.moment import Moment

Draw = Callable[[Canvas, Box, Moment[S]], object]

_NARROWEST_PAGE = 900
_WIDEST_SHAPE = 3


def still(state: S, size: Size, scene: Draw[S], page: Draw[S]) -> Surface:
    """The whole page if its words could be read at this size, and else the scene alone."""
    surface = Surface(size, depth=32)
    canvas = Canvas(surface, Controls(lambda: None, lambda _: None))
    draw = page if _NARROWEST_PAGE <= size[0] < _WIDEST_SHAPE * size[1] else scene
    draw(canvas, canvas.window(), Moment(state, state, travelled=state.snapshot()["round"] - 1))
    return surface
