"""The end of a game, beside its last position: who won, what decided it, and what next."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from hexchase.ai.review import turning_point
from hexchase.ai.verdict import Verdict
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.view import SeatView
from hexchase.ui import art, places
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.play.ai_request import AIGaveUpError, AIRequest
from hexchase.ui.play.portraits import draw_faces
from hexchase.ui.play.text import fortune, headline, is_defeat, match_score_text
from hexchase.ui.systems import cast


class Choice(NamedTuple):
    """A button under the result. Enter presses the first."""

    label: str
    press: Callback
    icon: str
    key: str | None = None
    why_not: str | None = None


class Note(NamedTuple):
    """Something that the game has earned or cost. Its `icon` may also be a sprite."""

    icon: str
    text: str


class ResultPanel:
    def __init__(
        self, app: App, game: SeatView, review: Callable[[int], object], people: list[Side]
    ) -> None:
        assert game.state.outcome is not None
        self._app, self._game, self._review = app, game, review
        self._people = people
        self._outcome, self._luck = game.state.outcome, game.luck()
        self._request: AIRequest[tuple[Verdict | None]] | None = AIRequest(app)
        self._turning_point: Verdict | None = None

    def update(self) -> None:
        if self._request is None:
            return
        game, request, self._request = self._game, self._request, None
        actions = [step.action for step in game.steps]
        with suppress(AIGaveUpError):
            answer = request.answer(_look_back, game.start, actions, self._app.ai_nodes)
            self._request, self._turning_point = (None, *answer) if answer else (request, None)

    def close(self) -> None:
        if self._request:
            self._request.forget()

    def draw(self, ui: Ui, place: Box, notes: Sequence[Note], choices: Sequence[Choice]) -> None:
        game, outcome = self._game, self._outcome
        box = ui.panel(place, pad=14)
        first, *others = choices
        foot = box.bottom(50 + 40 * ((len(others) + 1) // 2), gap=8)
        ui.button(foot.top(46, gap=6), *first[:4], why_not=first.why_not, primary=True)
        ui.key("enter", first.label, partial(ui.controls.activate, first.press, first.why_not))
        for pair in (others[start : start + 2] for start in range(0, len(others), 2)):
            for cell, choice in zip(foot.top(34, gap=6).columns(len(pair)), pair, strict=True):
                ui.button(cell, *choice[:4], why_not=choice.why_not)
        if self._people:
            again = partial(self._app.go, places.Mistakes(game, self._people))
            ui.button(box.bottom(34), "Try your mistakes again", again, "puzzle", "a")
        with ui.scroll(box, "result") as inner:
            self._draw_winners(ui, inner.top(60, gap=2))
            colour = theme.SIDE_COLOURS[outcome.winner] if outcome.winner else theme.INK
            title = theme.TITLE._replace(size=24)
            ui.paragraph(inner, headline(game, outcome), title, colour, align="centre", gap=2)
            ui.paragraph(inner, outcome.reason, theme.STORY, align="centre", gap=8)
            if game.match_game:
                ui.paragraph(inner, match_score_text(game), theme.STRONG, align="centre", gap=8)
            for note in notes:
                row = inner.top(max(30, ui.text_height(note.text, inner.width - 38, theme.STRONG)))
                sign = row.left(30, gap=8).top(30)
                if art.has_icon(note.icon):
                    ui.icon(sign, note.icon, theme.WOOD)
                else:
                    ui.picture(sign, art.sprite(note.icon, ui.px(40)))
                ui.paragraph(row, note.text, theme.STRONG)
            self._draw_cause(ui, inner)
            self._draw_luck(ui, inner)

    def _draw_winners(self, ui: Ui, box: Box) -> None:
        sides = [self._outcome.winner] if self._outcome.winner else Side
        members = [member for side in sides for member in cast(self._game.state, side)]
        faces = box.centred(min(box.width - 80, len(members) * (box.height + 6)), box.height)
        draw_faces(ui, faces, members)
        if not is_defeat(self._game, self._outcome):
            row = box.centred(faces.width + 76, box.height)
            ui.icon(row.left(30), "star", theme.GOLD)
            ui.icon(row.right(30), "star", theme.GOLD)

    def _draw_cause(self, ui: Ui, box: Box) -> None:
        verdict = self._turning_point
        ui.heading(box, "What decided it")
        if verdict is None:
            text = "Looking back…" if self._request else "No single choice or roll swung it."
            ui.paragraph(box, text, theme.SMALL, theme.FAINT, gap=8)
            return
        round_ = self._game.state_after(verdict.index).snapshot()["round"]
        ui.paragraph(box, f"Round {round_}. {verdict.text}", theme.SMALL)
        show = partial(self._review, verdict.index)
        ui.button(box.top(34, gap=10), "See the turning point", show, "eye", "t")

    def _draw_luck(self, ui: Ui, box: Box) -> None:
        for side, luck in self._luck.items():
            if luck.rolls:
                text = f"The dice were {fortune(luck)} to the {side}, who {luck.text}."
                ui.paragraph(box, text, theme.SMALL, theme.FAINT, gap=2)


def _look_back(start: State, actions: Sequence[str], nodes: int | None) -> tuple[Verdict | None]:
    """In a tuple, since None means that the answer has not come yet."""
    states = [*accumulate(actions, lambda state, action: state.apply(action), initial=start)]
    return (turning_point(states, actions, nodes),)
