"""The faces of those who take part in a chase."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Surface

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.core.state import State
from hexchase.gap.state import GapState
from hexchase.pursuit.state import PursuitState
from hexchase.sprint.state import SprintState
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme


class Member(NamedTuple):
    name: str
    face: Callable[[int], Surface]


def cast(state: State, side: Side) -> list[Member]:
    if isinstance(state, PursuitState):
        return [
            Member(animal.name, partial(art.portrait, animal.species, kind=animal.kind))
            for animal in state.setup.animals
            if animal.side is side
        ]
    if isinstance(state, SprintState):
        quarry, *pursuers = state.setup.runners
        runners = {FUGITIVES: [quarry], PURSUERS: pursuers}[side]
        return [Member(each.name, partial(art.sprite, f"faces/{each.look}")) for each in runners]
    if isinstance(state, GapState):
        one = state.setup.quarry if side is FUGITIVES else state.setup.pursuer
        return [Member(one.name, partial(art.sprite, f"faces/{one.look}"))]
    return [Member(side.capitalize(), partial(art.sprite, f"markers/{side}"))]


def draw_faces(ui: Ui, box: Box, members: Sequence[Member]) -> None:
    """In a row, in the middle of `box`. They overlap if there are many."""
    side = min(box.height, box.width)
    stride = min(side + theme.GAP, (box.width - side) / max(1, len(members) - 1))
    row = box.centred(side + stride * (len(members) - 1), side)
    for member in reversed(members):
        ui.picture(row.right(side, gap=stride - side), member.face(ui.px(side)))
