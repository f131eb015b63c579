"""A card on the board that asks for one of a few actions: a Reaction, a Target, left or right."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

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


class Question(NamedTuple):
    survey: Survey
    title: str
    actions: Sequence[Action]

    def point(self, ui: Ui, focus: Focus) -> None:
        """The board under the card is painted first, and must know which answer is pointed at."""
        pointed = ui.controls.hover if ui.mouse else ui.controls.focus
        for action in self.actions:
            if pointed == (self._label(action), 0):
                focus.tactic = action.tactic if isinstance(action, Play) else None
                focus.action, focus.why_not = action, None

    def draw(
        self, ui: Ui, field: Box, play: Callable[[Action], object], marked: Action | None, top: bool
    ) -> None:
        count = len(self.actions)
        across = min(count, _MOST_ACROSS)
        notes = [self._note(action) if count <= _MOST_ACROSS else "" for action in self.actions]
        answer = 62 if any(notes) else 36
        width = max(across * _ANSWER_WIDTH, min(560, ui.text_width(self.title, theme.STRONG))) + 36
        height = ceil(count / across) * (answer + theme.GAP) + 56
        room = field.inset(0, 8)
        card = (room.top if top else room.bottom)(height).centred(width, height)
        ui.cover(card)
        box = ui.panel(card, pad=16)
        ui.label(box.top(24), self.title, theme.STRONG, align="centre")
        answers = zip(self.actions, notes, box.grid(count, across, answer), strict=True)
        for number, (action, note, cell) in enumerate(answers, 1):
            label, press = self._label(action), partial(play, action)
            key = str(number) if number < 10 else None
            if key:
                ui.key(key, label, press)
            place = cell.top(36, gap=3)
            ui.button(place, label, press, _icon(action), selected=action == marked, badge=key)
            ui.label(cell, note, theme.Style(14, bold=True), align="centre")

    def _label(self, action: Action) -> str:
        return words.action_text(self.survey.state, action)

    def _note(self, action: Action) -> str:
        state, who = self.survey.state, self.survey.who
        if words.is_reacting(state):
            if action == PASS:
                return "Be caught"
            return f"Get away: {odds_text(self.survey.tactic(action).survival)}"
        if isinstance(action, Choice) and who is not None:
            return f"At PD {state.pd(who, action.argument)}"
        return ""


def _icon(action: Action) -> str:
    if isinstance(action, Play):
        return action.tactic.name
    return "target" if isinstance(action, Choice) else action
