"""The side panel: the goal, the rounds and the turn order, and below them what is pointed at."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil

from pygame import Surface

from hexchase.core.sides import Side
from hexchase.pursuit import text
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.position import FARTHEST
from hexchase.pursuit.rules import round_order
from hexchase.pursuit.state import PursuitState
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.pursuit import cards, facts
from hexchase.ui.pursuit.draw_tools import faded, fitted, mark
from hexchase.ui.pursuit.scene import Scene

_FACE = 34
_SMALLEST_FACE = 24
_FEW_ROUNDS = 3
_OBJECTIVE = theme.SMALL._replace(bold=True)
_ADVICE = theme.Style(13, italic=True)


def draw_goal(ui: Ui, box: Box, state: PursuitState, side: Side | None) -> None:
    rounds, row = state.setup.rounds, box.top(max(22, ui.line_height(theme.SMALL) + 3), gap=3)
    left = rounds - state.round + 1
    ui.label(row.left(160), f"Round {state.round} of {rounds}", theme.STRONG)
    colour = theme.RED if left <= _FEW_ROUNDS else theme.GREEN
    ui.meter(row.inset(0, 1), left / rounds, colour, f"{left} left" if left > 1 else "last round")
    objective = text.objective(state.setup, side)
    if ui.text_width(objective, _OBJECTIVE) * 0.88 <= box.width:
        ui.label(box.top(ui.line_height(_OBJECTIVE), gap=2), objective, _OBJECTIVE)
    else:
        ui.paragraph(box, objective, _OBJECTIVE, gap=2)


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
        ui.picture(cell, (art.face if waits else _faded_face)(animal, cell.rect.height * 3 // 4))
        if state.poses[who] is None and state.queue:
            ui.icon(cell.inset(4), "check" if state.status[who] == "escaped" else "close")
        if ui.hotspot(cell, f"Inspect {animal.name}", partial(inspect, who), animal.name):
            pointed = who
    if len(rows) == 1 and rows[0].width > 80:
        ui.label(rows[0], "Turn order", theme.SMALL, theme.FAINT, "right")
    box.top(3, gap=0)
    ui.rule(box)
    return pointed


def draw_enemy(ui: Ui, box: Box, scene: Scene, who: int, inspected: int | None) -> None:
    """The opponent that is inspected, or else a pursuer's Target, or else the nearest one."""
    state, side = scene.state, scene.state.animal(who).side
    others = [each for each in state.setup.everyone if state.animal(each).side is not side]

    def remoteness(other: int) -> tuple[bool, bool, int]:
        placed = None not in (state.poses[who], state.poses[other])
        return (
            other != inspected,
            other != state.targets[who],
            state.pd(who, other) if placed else FARTHEST,
        )

    enemy = min(others, key=remoteness)
    below = box.bottom(cards.enemy_height(ui, state, enemy) + 7, gap=2)
    ui.rule(below)
    cards.draw_enemy(ui, below, scene, enemy, who)


def draw_explanation(ui: Ui, box: Box, scene: Scene, who: int, advice: str) -> None:
    """What is pointed at, or else `who`, the animal whose tactics are in the bar."""
    state, previews = scene.state, scene.previews
    if scene.tactic or scene.action:
        cards.draw_tactic(ui, box, scene)
    elif previews and scene.route:
        cards.draw_route(ui, box, previews, scene.route)
    elif scene.animal not in (None, who):
        assert scene.animal is not None
        cards.draw_animal(ui, box, state, scene.animal)
        lines = [*facts.of_animal(state, scene.animal)]
        explained = facts.of_tactics(state, scene.animal)
        fits = cards.room_left(ui, box, lines + explained, size=12) > 0
        cards.draw_facts(
            ui, box, lines + (explained if fits else [facts.tactic_list(state, scene.animal)])
        )
    else:
        cards.draw_animal(ui, box, state, who)
        line = box.bottom(ui.line_height(_ADVICE), gap=2)
        ui.label(line, advice, fitted(ui, advice, line, _ADVICE), cards.QUIET, "centre")
        lines = [*facts.of_animal(state, who), *(facts.of_standing(previews) if previews else ())]
        if previews and cards.room_left(ui, box, lines, size=11) < 0:
            lines = [*facts.of_standing(previews, brief=True)]
        ground = [] if scene.cell is None else [facts.of_ground(state, scene.cell)]
        roomy = cards.room_left(ui, box, lines + ground) > cards.KEY_HEIGHT
        if previews and roomy and not state.interrupts:
            cards.draw_key(ui, box.bottom(cards.KEY_HEIGHT, gap=0), previews.fleeing)
        cards.draw_facts(ui, box, lines + ground)


@lru_cache(maxsize=32)
def _faded_face(animal: Animal, size: int) -> Surface:
    return faded(art.face(animal, size), 120)
