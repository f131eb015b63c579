"""The top of the side panel, which is always in view: the goal, the rounds and the turn order."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil

from pygame import Surface

from hexchase.pursuit import wording
from hexchase.pursuit.animals import Kind
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.turn import round_order
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.pursuit.pen import mark

_FACE = 36
_SMALLEST_FACE = 24
_FEW_ROUNDS = 3


def draw_goal(ui: Ui, box: Box, state: PursuitState) -> None:
    rounds, row = state.setup.rounds, box.top(22, gap=3)
    left = rounds - state.round + 1
    ui.label(row.left(140), f"Round {state.round} of {rounds}", theme.STRONG)
    colour = theme.RED if left <= _FEW_ROUNDS else theme.GREEN
    ui.meter(row.inset(0, 1), left / rounds, colour, f"{left} left" if left > 1 else "last round")
    ui.paragraph(box, wording.goal(state.setup), theme.SMALL)


def turn_order(state: PursuitState) -> list[int]:
    """Those still to go in this round, then those that have gone, then those that have left."""
    waiting = [who for who in state.queue if state.poses[who] is not None]
    return list(dict.fromkeys([*waiting, *round_order(state), *state.setup.everyone]))


def draw_order(
    ui: Ui, box: Box, state: PursuitState, inspect: Callable[[int], object]
) -> int | None:
    """Returns the animal whose portrait is pointed at."""
    order, pointed = turn_order(state), None
    side = max(_SMALLEST_FACE, min(_FACE, box.width / len(order) - 2))
    across = int((box.width + 2) // (side + 1))
    rows = [box.top(side, gap=2) for _ in range(ceil(len(order) / across))]
    for place, who in enumerate(order):
        cell, animal = rows[place // across].left(side, gap=1), state.animal(who)
        moving = state.queue[:1] == (who,) and not state.outcome
        waits = who in state.queue and state.poses[who] is not None
        rim = theme.GOLD if moving else theme.SIDE_COLOURS[animal.side] if waits else theme.CARD
        ui.picture(cell, mark("badge", cell.rect.height, rim))
        ui.picture(cell, _face(animal.species, animal.kind, cell.rect.height * 3 // 4, not waits))
        if state.poses[who] is None and state.queue:
            ui.icon(cell.inset(4), "check" if state.status[who] == "escaped" else "close")
        if ui.hotspot(cell, f"Inspect {animal.name}", partial(inspect, who)):
            pointed = who
    if len(rows) == 1 and rows[0].width > 80:
        ui.label(rows[0], "Turn order", theme.SMALL, theme.FAINT, "right")
    box.top(2, gap=0)
    return pointed


@lru_cache(maxsize=64)
def _face(species: str, kind: Kind, size: int, faded: bool) -> Surface:
    face = art.portrait(species, size, kind).copy()
    face.set_alpha(120 if faded else 255)
    return face
