"""What the hex pursuit gives the window."""

from functools import partial

from hexchase.core.sides import Side
from hexchase.pursuit.state import PursuitState
from hexchase.scenario.pursuit.from_position import scenario_from_position
from hexchase.ui import art
from hexchase.ui.play.portraits import Member
from hexchase.ui.pursuit import picture
from hexchase.ui.pursuit.sheet import sheet
from hexchase.ui.pursuit.view import PursuitView
from hexchase.ui.system_ui import SystemUi


def _cast(state: PursuitState, side: Side) -> list[Member]:
    return [
        Member(animal.name, partial(art.face, animal))
        for animal in state.setup.animals
        if animal.side is side
    ]


UI = SystemUi(PursuitView, picture.draw, _cast, sheet, scenario_from_position)
