"""The side panel: the goal, the rounds and the turn order, and below them what is pointed at."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil

from pygame import Surface

from hexchase.pursuit import text
from hexchase.pursuit.animals import Kind
from hexchase.pursuit.rules import round_order
from hexchase.pursuit.state import PursuitState
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.pursuit import cards, facts
from hexchase.ui.pursuit.draw_tools import mark
from hexchase.ui.pursuit.scene import Scene

_FACE = 36
_SMALLEST_FACE = 24
_FEW_ROUNDS = 3
_LINES_KEPT = 7
_ADVICE = theme.Style(13, italic=True)


def draw_goal(ui: Ui, box: Box, state: PursuitState) -> None:
    rounds, row = state.setup.rounds, box.top(22, gap=3)
    left = rounds - state.round + 1
    ui.label(row.left(140), f"Round {state.round} of {rounds}", theme.STRONG)
    colour = theme.RED if left <= _FEW_ROUNDS else theme.GREEN
    ui.meter(row.inset(0, 1), left / rounds, colour, f"{left} left" if left > 1 else "last round")
    ui.paragraph(box, text.goal(state.setup), theme.SMALL)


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
        if ui.hotspot(cell, f"Inspect {animal.name}", partial(inspect, who), animal.name):
            pointed = who
    if len(rows) == 1 and rows[0].width > 80:
        ui.label(rows[0], "Turn order", theme.SMALL, theme.FAINT, "right")
    box.top(3, gap=0)
    ui.rule(box)
    return pointed


def draw_explanation(ui: Ui, box: Box, scene: Scene, who: int, advice: str) -> None:
    """What is pointed at, or else `who`, the animal whose tactics are in the bar."""
    state, previews = scene.state, scene.previews
    if scene.tactic or scene.action:
        cards.draw_tactic(ui, box, scene)
        return
    line = box.bottom(2 * ui.line_height(_ADVICE), gap=6)
    line = line.centred(line.width, min(line.height, ui.text_height(advice, line.width, _ADVICE)))
    ui.paragraph(line, advice, _ADVICE, cards.QUIET, "centre")
    if scene.animal is not None and not scene.move:
        cards.draw_inspection(ui, box, state, scene.animal)
        return
    cards.draw_heading(ui, box, state, who)
    _draw_enemy(ui, box, state, who)
    if previews and scene.move:
        cards.draw_move(ui, box, previews, scene.move)
        return
    lines = [*facts.of_animal(state, who), *(facts.of_quarry(previews) if previews else ())]
    if scene.cell is not None:
        lines.append(facts.of_ground(state, scene.cell))
    if previews and not state.interrupts and cards.room_left(ui, box, lines) > cards.KEY_HEIGHT:
        cards.draw_key(ui, box.bottom(cards.KEY_HEIGHT, gap=0), previews.fleeing)
    cards.draw_facts(ui, box, lines)


def _draw_enemy(ui: Ui, box: Box, state: PursuitState, who: int) -> None:
    """A pursuer's Target or a fugitive's nearest pursuer, if that leaves room for the rest."""
    enemy, height = state.targets[who], cards.heading_height(ui) + 8
    if who in state.running():
        placed = [each for each in state.setup.pursuers if state.poses[each] is not None]
        enemy = min(placed, key=partial(state.pd, who), default=None)
    if enemy is not None and box.height - height > _LINES_KEPT * ui.line_height(theme.SMALL):
        below = box.bottom(height, gap=2)
        ui.rule(below)
        gap = f"PD {state.pd(who, enemy)}" if state.poses[who] is not None else ""
        cards.draw_heading(ui, below, state, enemy, gap)


@lru_cache(maxsize=64)
def _face(species: str, kind: Kind, size: int, faded: bool) -> Surface:
    face = art.portrait(species, size, kind).copy()
    face.set_alpha(120 if faded else 255)
    return face
