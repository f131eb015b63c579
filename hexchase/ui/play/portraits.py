"""The faces of those who take part in a chase."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Surface

from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme


class Member(NamedTuple):
    name: str
    face: Callable[[int], Surface]


def character(name: str, look: str) -> Member:
    return Member(name, partial(art.sprite, f"faces/{look}"))


def draw_faces(ui: Ui, box: Box, members: Sequence[Member]) -> None:
    """In a row, in the middle of `box`. They overlap if there are many."""
    side = min(box.height, box.width)
    stride = min(side + theme.GAP, (box.width - side) / max(1, len(members) - 1))
    row = box.centred(side + stride * (len(members) - 1), side)
    for member in reversed(members):
        ui.picture(row.right(side, gap=stride - side), member.face(ui.px(side)))
