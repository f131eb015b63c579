"""What the sprint gives the window."""

from functools import partial

from hexchase.core.sides import Side
from hexchase.sprint.state import SprintState
from hexchase.ui.play.portraits import Member, character
from hexchase.ui.side_view.picture import still
from hexchase.ui.sprint.page import draw_page
from hexchase.ui.sprint.scene import draw_scene
from hexchase.ui.sprint.view import SprintView
from hexchase.ui.system_ui import SystemUi


def _cast(state: SprintState, side: Side) -> list[Member]:
    pairs = zip(state.setup.runners, state.actors, strict=True)
    return [character(runner.name, runner.look) for runner, actor in pairs if actor.side is side]


UI = SystemUi(SprintView, partial(still, scene=draw_scene, page=draw_page), _cast)
