"""A card on the board that asks for one of a few actions: a Reaction, a Target, left or right."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.pursuit.actions import PASS, Choice, Play
from hexchase.pursuit.tactics.tactic import Aimed
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.pursuit import text
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene

_ANSWER_WIDTH = 210
_MOST_ACROSS = 4


class ChoiceCard(NamedTuple):
    previews: PreviewCache
    title: str
    actions: Sequence[Action]

    @property
    def names_animals(self) -> bool:
        return _animal_named(self.actions[0]) is not None

    def point(self, ui: Ui, scene: Scene) -> None:
        """The board under the card is painted first, and must know which answer is pointed at."""
        pointed = ui.controls.hover if ui.mouse else ui.controls.focus
        named = self.answer_naming(scene.animal) if scene.cell is not None else None
        for action in self.actions:
            if action == named or (pointed and pointed[0] == self._label(action)):
                scene.tactic = action.tactic if isinstance(action, Play) else None
                scene.action, scene.objection = action, None

    def answer_naming(self, animal: int | None) -> Action | None:
        """The answer that a click on this animal gives, where the question is which."""
        answers = {_animal_named(action): action for action in self.actions}
        return None if animal is None else answers.get(animal)

    def draw(
        self,
        ui: Ui,
        place: Callable[[float], Box],
        play: Callable[[Action], object],
        marked: Action | None,
    ) -> None:
        count = len(self.actions)
        across = min(count, _MOST_ACROSS)
        notes = [self._note(action) if count <= _MOST_ACROSS else "" for action in self.actions]
        answer = 62 if any(notes) else 36
        width = max(across * _ANSWER_WIDTH, min(560, ui.text_width(self.title, theme.HEADING))) + 36
        height = ceil(count / across) * (answer + theme.GAP) + 60
        card = place(height).centred(width, height)
        ui.cover(card)
        box = ui.panel(card, pad=16)
        ui.label(box.top(28), self.title, theme.HEADING, align="centre")
        answers = zip(self.actions, notes, box.grid(count, across, answer), strict=True)
        for number, (action, note, cell) in enumerate(answers, 1):
            label, press = self._label(action), partial(play, action)
            key = str(number) if number < 10 else None
            if key:
                ui.key(key, label, press)
            face = cell.top(36, gap=3)
            ui.button(face, label, press, _icon(action), selected=action == marked, badge=key)
            if action != PASS and text.is_reacting(self.previews.state):
                ui.meter(cell, float(self.previews.tactic(action).survival), theme.GREEN, note)
            else:
                ui.label(cell, note, theme.SMALL, align="centre")

    def _label(self, action: Action) -> str:
        state, named = self.previews.state, _animal_named(action)
        return text.action_text(state, action) if named is None else state.name(named)

    def _note(self, action: Action) -> str:
        state, who = self.previews.state, self.previews.who
        if text.is_reacting(state):
            if action == PASS:
                return "Be caught"
            return f"Get away: {odds_text(self.previews.tactic(action).survival)}"
        if (named := _animal_named(action)) is not None and who is not None:
            return f"At PD {state.pd(who, named)}"
        return ""


def _animal_named(action: Action) -> int | None:
    if isinstance(action, Play):
        return action.argument if isinstance(action.tactic, Aimed) else None
    return action.argument if isinstance(action, Choice) else None


def _icon(action: Action) -> str:
    if isinstance(action, Play):
        return action.tactic.name
    return "target" if isinstance(action, Choice) else action
