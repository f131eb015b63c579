"""A card on the board that asks for one of a few actions: a Reaction, a Target, left or right."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from hexchase.core.actions import Action
from hexchase.core.forecast import odds_text
from hexchase.pursuit.interrupts import PASS, Choice
from hexchase.pursuit.tactics.tactic import Play
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.pursuit import words
from hexchase.ui.pursuit.focus import Focus
from hexchase.ui.pursuit.survey import Survey

_ANSWER_WIDTH = 200
_MOST_ACROSS = 4


def draw_question(
    ui: Ui,
    field: Box,
    survey: Survey,
    title: str,
    actions: Sequence[Action],
    play: Callable[[Action], object],
    marked: Action | None,
    focus: Focus,
    on_top: bool,
) -> None:
    across = min(len(actions), _MOST_ACROSS)
    notes = [_note(survey, action) for action in actions]
    crowded = len(actions) > _MOST_ACROSS
    answer = 36 if crowded or not any(notes) else 62
    width = max(across * _ANSWER_WIDTH, min(560, ui.text_width(title, theme.STRONG))) + 36
    height = ceil(len(actions) / across) * (answer + theme.GAP) + 56
    room = field.inset(0, 8)
    card = (room.top if on_top else room.bottom)(height).centred(width, height)
    ui.cover(card)
    box = ui.panel(card, pad=16)
    ui.label(box.top(24), title, theme.STRONG, align="centre")
    cells = box.grid(len(actions), across, answer)
    for number, (action, note, cell) in enumerate(zip(actions, notes, cells, strict=True), 1):
        label, press = words.action_text(survey.state, action), partial(play, action)
        if number < 10:
            ui.key(str(number), label, press)
        icon = action.tactic.name if isinstance(action, Play) else _icon(action)
        badge = str(number) if number < 10 else None
        if ui.button(cell.top(36, 3), label, press, icon, selected=action == marked, badge=badge):
            focus.tactic = action.tactic if isinstance(action, Play) else None
            focus.action, focus.why_not = action, None
        if note and not crowded:
            ui.label(cell, note, theme.Style(14, bold=True), align="centre")


def _icon(action: Action) -> str:
    return "target" if isinstance(action, Choice) else action


def _note(survey: Survey, action: Action) -> str:
    state = survey.state
    if words.is_reacting(state):
        if action == PASS:
            return "Be caught"
        return f"Get away: {odds_text(survey.tactic(action).survival)}"
    if isinstance(action, Choice) and survey.who is not None:
        return f"At PD {state.pd(survey.who, action.argument)}"
    return ""
