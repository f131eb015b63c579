"""A card beside an animal's token: a Reaction, a Target, left or right, a tactic after the move."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect, Vector2

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.core.state import Offer
from hexchase.pursuit.actions import END, PASS, Choice, Play
from hexchase.pursuit.grid import Cell, cell_of
from hexchase.pursuit.tactics.tactic import Tactic
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.kit.painter import Painter
from hexchase.ui.pursuit import text
from hexchase.ui.pursuit.draw_tools import Pen
from hexchase.ui.pursuit.labels import token_area
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene

_PAD = 12
_GAP = 4
_ROW = 36
_MOST_DOWN = 6
_LEAST_WIDTH = 150


class Answer(NamedTuple):
    label: str
    icon: str
    press: Callback
    actions: Sequence[Action]
    key: str | None = None
    note: str = ""
    chance: float | None = None
    animal: int | None = None
    """A click on this animal gives the same answer."""
    cell: Cell | None = None
    """So does a click on this hex, where the answer would take the animal."""

    @property
    def tactic(self) -> Tactic | None:
        return self.actions[0].tactic if isinstance(self.actions[0], Play) else None


class ChoiceCard(NamedTuple):
    title: str
    answers: list[Answer]

    @property
    def cells(self) -> list[Cell]:
        """The hexes on which a click is an answer."""
        cells = (each.cell for each in self.answers)
        return [cell for cell in cells if cell is not None and self.naming(cell, None)]

    def naming(self, cell: Cell | None, animal: int | None) -> Answer | None:
        named = [
            each
            for each in self.answers
            if (animal is not None and each.animal == animal)
            or (cell is not None and each.cell == cell)
        ]
        return named[0] if len(named) == 1 else None

    def point(self, ui: Ui, scene: Scene) -> None:
        """The board under the card is painted first, and must know which answer is pointed at."""
        pointed = ui.controls.hover if ui.mouse else ui.controls.focus
        named = self.naming(scene.cell, scene.animal) if scene.cell is not None else None
        for answer in self.answers:
            meant = answer is named or (pointed and pointed[0] == answer.label)
            if meant and END not in answer.actions and not scene.action:
                scene.tactic, scene.action, scene.objection = answer.tactic, answer.actions[0], None

    def place(self, pen: Pen, scene: Scene, strip: Callable[[float], Box]) -> Rect:
        """Beside the animal that decides, and behind it if there is room. Else in a `strip`."""
        ui, (across, width, row) = pen.ui, self._grid(pen.ui)
        rows = ceil(len(self.answers) / across) * (row + _GAP)
        height = ui.text_height(self.title, width, theme.STRONG) + rows + 2 * _PAD
        size = ui.px(width + 2 * _PAD + 1), ui.px(height)
        if token := scene.tokens.get(scene.state.actor or 0):
            # The hexes round it stay clear too, for the ghosts of what is pointed at.
            about = token_area(pen.camera, token).inflate(Vector2(3.2 * pen.camera.radius))
            if place := pen.labels.beside(size, about, token.angle + 180, pen.camera.view.width):
                return place
        return Rect((0, 0), size).move_to(center=strip(height).rect.center)

    def _grid(self, ui: Painter) -> tuple[int, float, float]:
        """How many answers across, their width together, and the height of one."""
        across = ceil(len(self.answers) / _MOST_DOWN)
        widest = max(
            max(
                ui.text_width(each.label, theme.STRONG) + 78,
                ui.text_width(each.note, theme.SMALL) + 30,
            )
            for each in self.answers
        )
        noted = any(each.note for each in self.answers)
        row = _ROW + noted * (ui.line_height(theme.SMALL) + 4)
        return across, across * min(max(_LEAST_WIDTH, widest), 640 / across), row

    def draw(self, ui: Ui, place: Rect, marked: Action | None) -> None:
        across, _, row = self._grid(ui)
        ui.cover(ui.box(place))
        box = ui.panel(ui.box(place), pad=_PAD)
        ui.paragraph(box, self.title, theme.STRONG, align="centre", gap=_GAP)
        cells = box.grid(len(self.answers), across, row, gap=_GAP)
        for answer, cell in zip(self.answers, cells, strict=True):
            _draw_answer(ui, cell, answer, marked in answer.actions)


def _draw_answer(ui: Ui, cell: Box, answer: Answer, marked: bool) -> None:
    label, icon, press, actions, key, note, chance, *_ = answer
    if key:
        ui.key(key, label, press)
    face, ends = cell.top(_ROW, gap=2), END in actions
    ui.button(face, label, press, icon, selected=marked, primary=ends, badge=key)
    if chance is not None:
        ui.meter(cell, chance, theme.GREEN, note)
    elif note:
        ui.label(cell, note, theme.SMALL, align="centre")


def question(
    previews: PreviewCache, title: str, actions: Sequence[Action], play: Callable[[str], object]
) -> ChoiceCard:
    state, answers = previews.state, []
    for number, action in enumerate(actions, 1):
        animal = text.animal_named(action)
        label = text.action_text(state, action) if animal is None else state.name(animal)
        key = str(number) if number < 10 else None
        answer = Answer(label, _icon(action), partial(play, action), [action], key, animal=animal)
        answer = answer._replace(cell=_landing(previews, action))
        if text.is_reacting(state) and action == PASS:
            answer = answer._replace(note="Be caught")
        elif text.is_reacting(state):
            chance = previews.tactic(action).survival
            answer = answer._replace(note=f"Get away: {odds_text(chance)}", chance=float(chance))
        elif animal is not None and previews.who is not None and len(actions) <= _MOST_DOWN:
            answer = answer._replace(note=f"{text.hexes(state.pd(previews.who, animal))} away")
        answers.append(answer)
    return ChoiceCard(title, answers)


def _landing(previews: PreviewCache, action: Action) -> Cell | None:
    """The hex that a tactic such as Tumble steps to."""
    if not isinstance(action, Play) or action.move is None or previews.who is None:
        return None
    start = previews.state.pose(previews.who)
    end = cell_of(action.move.end(start))
    return None if end == cell_of(start) else end


def after_the_move(
    previews: PreviewCache, choose: Callable[[Offer], object], play: Callable[[str], object]
) -> ChoiceCard:
    answers = [
        Answer(offer.title, offer.name, partial(choose, offer), offer.actions)
        for offer in previews.offers
        if not offer.objection
    ]
    end = Answer("End turn", "check", partial(play, END), [END])
    return ChoiceCard("Play a tactic?", [*answers, end])


def _icon(action: Action) -> str:
    if isinstance(action, Play):
        return action.tactic.name
    return "target" if isinstance(action, Choice) else action
