"""The whole field of a sprint: the road, the rounds to come, and a card for each runner."""

from math import ceil

from hexchase.sprint import checks
from hexchase.sprint.position import Status
from hexchase.sprint.setup import Runner
from hexchase.sprint.stamina import PENALTY, Condition, Stamina, clock_text, next_check
from hexchase.sprint.state import SprintState
from hexchase.sprint.text import hit_points, place_text, stamina_text
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.text import capital
from hexchase.ui.side_view.cards import (
    BOLD_SMALL,
    MUTED,
    at_place,
    draw_head,
    draw_line,
    draw_note,
    draw_pill,
    percent,
    pill_size,
)
from hexchase.ui.side_view.moment import Moment
from hexchase.ui.sprint.scene import LeadRanges, draw_ruler, draw_scene

ICONS = {"corner": "corner", "wall": "wall", "trick": "star"}

_CONDITION_COLOURS = {
    Condition.FRESH: theme.mix(theme.GREEN, theme.INK, 0.2),
    Condition.FATIGUED: theme.GOLD,
    Condition.EXHAUSTED: theme.RED,
}
_CARDS_ACROSS = 4
_ROUNDS_SHOWN = 16
_ROOM_FOR_TWO_ROWS = 30
"""In lines of small text. With less, the cards are brief and leave the rest to their tips."""


def draw_page(
    ui: Canvas, box: Box, moment: Moment[SprintState], leads: LeadRanges | None = None
) -> None:
    state, line = moment.state, ui.line_height(theme.SMALL)
    ui.surface.fill(theme.PAPER, box.rect)
    count = len(state.setup.runners)
    rows = ceil(count / _CARDS_ACROSS)
    brief = rows > 2 or (rows == 2 and box.height < _ROOM_FOR_TWO_ROWS * line)
    card_height = ui.line_height(theme.STRONG) + (line + 24 if brief else 4 * line + 34)
    cards = box.bottom(rows * (card_height + theme.GAP) + 2, gap=0).inset(8, 0)
    for number, cell in enumerate(cards.grid(count, ceil(count / rows), card_height)):
        _draw_card(ui, cell, state, number, brief)
    _draw_rounds(ui, box.bottom(46, gap=0).inset(12, 0), state)
    draw_ruler(ui, box.bottom(line + 19, gap=3), moment, leads or {})
    with ui.clipped(box):
        stage, tags = draw_scene(ui, box, moment, leads)
        stage.tags(tags)
    ui.surface.fill(theme.WOOD, box.bottom(2).rect)


def _draw_rounds(ui: Canvas, strip: Box, state: SprintState) -> None:
    setup, now = state.setup, state.position.round
    ui.label(strip.left(150), f"Round {now} of {setup.rounds}", theme.STRONG)
    count = min(setup.rounds, _ROUNDS_SHOWN)
    first = max(1, min(now - 2, setup.rounds - count + 1))
    strip = strip.inset(18, 0)
    draw_line(ui, strip, 0, 1, 4)
    for index, round_ in enumerate(range(first, first + count)):
        openings = [
            opening for opening in state.position.openings(setup) if opening.round == round_
        ]
        size = 34 if openings or round_ == now else 26
        stone = at_place(strip, index / count, size, size)
        fill = theme.GOLD if round_ == now else theme.CREAM if round_ > now else theme.CARD
        ink = theme.INK if round_ >= now else theme.FAINT
        ui.plate(stone, PlateStyle(fill, ink if size > 26 else theme.FAINT, radius=size / 2))
        if openings:
            ui.icon(stone.inset(7), ICONS[openings[0].kind], ink)
            ui.tip(stone, "\n".join(f"Round {round_}: {o.name}. {o.rule}" for o in openings))
        else:
            ui.label(stone.inset(2), str(round_), theme.SMALL, ink, "centre")
    end = at_place(strip, 1, 30, 30)
    ui.plate(end, PlateStyle(theme.PAPER, theme.PAPER))
    ui.icon(end.inset(3), "flag" if first + count > setup.rounds else "next", MUTED)
    ui.tip(end, f"The quarry is away if it is still ahead after round {setup.rounds}.")


def _draw_card(ui: Canvas, cell: Box, state: SprintState, number: int, brief: bool) -> None:
    runner, now = state.setup.runners[number], state.position.runners[number]
    colour, line = theme.SIDE_COLOURS[state.position.side_of(number)], ui.line_height(theme.SMALL)
    in_chase = now.status is Status.RUNNING
    acting = state.actor == number
    fill = theme.CREAM if in_chase else theme.CARD
    card = ui.card(cell, fill, edge=colour if acting else None)
    place = capital(place_text(state.position, number))
    note = f"{place} · {now.gait}" if now.gait else place
    if brief and now.condition is not Condition.FRESH:
        note = f"{now.condition.capitalize()} · {note}"
    if not in_chase:
        note, colour = now.status.words.capitalize(), theme.FAINT
    draw_head(ui, card, runner.look, runner.name, note, colour)
    if in_chase:
        ui.tip(cell, f"{_talents(state, number)}.\n{stamina_text(runner, now.stamina)}")
    if not brief:
        ui.label(card.top(line, gap=3), _talents(state, number), theme.SMALL, MUTED)
        if in_chase:
            _draw_stamina(ui, card, runner, now.stamina)


def _talents(state: SprintState, number: int) -> str:
    runner, left = state.setup.runners[number], hit_points(state.setup, state.position, number)
    talents = [f"{left} hp"] * (left is not None)
    talents += [f"Str {runner.strength}", f"Con {runner.constitution}", f"Move {runner.movement}"]
    talents += ["Running"] * runner.running + ["Endurance"] * runner.endurance
    return ", ".join(talents + ["unarmed"] * (number >= state.position.party and not runner.armed))


def _draw_stamina(ui: Canvas, card: Box, runner: Runner, stamina: Stamina) -> None:
    condition, penalty = stamina.condition, PENALTY[stamina.condition]
    words = condition.capitalize() + (f" −{penalty}" if penalty else "")
    width, height = pill_size(ui, words)
    row = card.top(height - 1, gap=2)
    draw_pill(ui, row.left(width), words, _CONDITION_COLOURS[condition])
    if condition is Condition.EXHAUSTED:
        ui.label(card, "Held to normal speed", theme.SMALL)
        return
    falls = next_check(runner, stamina)
    clock = f"Clock {clock_text(stamina.clock)} of {clock_text(falls)}"
    ui.meter(row, stamina.clock / falls, theme.GOLD, clock)
    odds = percent(checks.constitution_check(runner, stamina).chance())
    draw_note(ui, card, odds, BOLD_SMALL)
    score = checks.constitution_score(runner, stamina).total
    ui.label(card, f"Con check: {score} or less", theme.SMALL)
