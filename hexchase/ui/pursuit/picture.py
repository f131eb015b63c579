"""A still picture of a pursuit: a thumbnail or an illustration."""

from pygame import Surface

from hexchase.pursuit.food import food_left
from hexchase.pursuit.state import PursuitState
from hexchase.ui.art import Size
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.marks import draw_food, draw_last_ditch
from hexchase.ui.board.terrain import paint_terrain
from hexchase.ui.board.tokens import draw_tokens, tokens_at_rest
from hexchase.ui.palette import Colour


def draw(state: PursuitState, size: Size) -> Surface:
    return scene(state, size)[0]


def scene(state: PursuitState, size: Size, tokens: bool = True) -> tuple[Surface, Camera]:
    """The picture, and the camera to draw more on it with."""
    surface = Surface(size, depth=32)
    camera = Camera(state.setup.board, surface.get_rect())
    paint(surface, camera, state, False, tokens, None)
    return surface, camera


def paint(
    surface: Surface,
    camera: Camera,
    state: PursuitState,
    labels: bool,
    tokens: bool,
    paper: Colour | None,
) -> None:
    paint_terrain(surface, camera, labels, state.setup.season, paper, state.setup.landscape)
    draw_last_ditch(surface, camera, state.setup.last_ditch or ())
    draw_food(surface, camera, food_left(state))
    shown = tokens_at_rest(state.setup.animals, state.poses).values() if tokens else ()
    draw_tokens(surface, camera, shown)
