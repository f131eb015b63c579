"""What the Gap chase gives the window."""

from functools import partial

from hexchase.core.sides import FUGITIVES, Side
from hexchase.gap.state import GapState
from hexchase.ui.gap.page import draw_page
from hexchase.ui.gap.scene import draw_scene
from hexchase.ui.gap.view import GapView
from hexchase.ui.play.portraits import Member, character
from hexchase.ui.side_view.picture import still
from hexchase.ui.system_ui import SystemUi


def _cast(state: GapState, side: Side) -> list[Member]:
    setup = state.setup
    cast = setup.quarries if side is FUGITIVES else setup.pursuers
    if setup.hazard and not cast:
        return [character(setup.hazard.name, setup.hazard.look)]
    return [character(one.name, one.look) for one in cast]


UI = SystemUi(GapView, partial(still, scene=draw_scene, page=draw_page), _cast)
