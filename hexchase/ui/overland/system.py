"""What the overland chase gives the window."""

from functools import partial

from hexchase.core.sides import Side
from hexchase.overland.state import OverlandState
from hexchase.ui import art
from hexchase.ui.overland.page import draw_page, draw_scene
from hexchase.ui.overland.view import OverlandView
from hexchase.ui.play.portraits import Member
from hexchase.ui.side_view.picture import still
from hexchase.ui.system_ui import SystemUi


def _cast(state: OverlandState, side: Side) -> list[Member]:
    return [Member(side.capitalize(), partial(art.sprite, f"markers/{side}"))]


UI = SystemUi(OverlandView, partial(still, scene=draw_scene, page=draw_page), _cast)
