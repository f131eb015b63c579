"""The guide of a lesson. How far it has got follows from the game alone, so undo just works."""

from collections.abc import Callable
from typing import Any

from hexchase.game.client import Client
from hexchase.pursuit.state import PursuitState
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.lesson_hook import LessonHook
from hexchase.ui.play.playback import Playback
from hexchase.ui.pursuit.draw_tools import mark
from hexchase.ui.pursuit.text import action_text
from hexchase.ui.tutorial.course import Chapter, chapters

_PAD = 13
_FACE = 72
_BUTTONS = 150
_HEAD = theme.Style(13, bold=True)


class LessonGuide(LessonHook):
    def __init__(
        self,
        chapter: Chapter,
        client: Client,
        again: Callable[[], object],
        onward: Callable[[], object],
    ) -> None:
        self._chapter, self._lesson, self._client = chapter, chapter.lesson, client
        self._again, self._onward = again, onward
        self._script = chapter.lesson.script

    @property
    def scripted(self) -> str | None:
        """The step that must come next, until the learner is left to play alone."""
        played = len(self._client.view.steps)
        on_script = played < len(self._script) and not self._client.view.state.outcome
        return self._script[played] if on_script else None

    @property
    def passed(self) -> bool:
        outcome = self._client.view.state.outcome
        return outcome is not None and outcome.winner is self._lesson.side

    def objection(self, state: PursuitState, action: str) -> str | None:
        if self.scripted is None or action == self.scripted:
            return None
        return f"For now, follow the gold mark. {action_text(state, self.scripted)}."

    def reply(self, state: PursuitState) -> str | None:
        return self.scripted

    def settled(self, playback: Playback[Any]) -> bool:
        if self.scripted and playback.state.to_act is self._lesson.side:
            playback.suggestion = playback.state.read(self.scripted)
        return playback.state.outcome is not None

    def draw(self, ui: Ui, field: Box, playback: Playback[Any]) -> None:
        lesson, ended = self._lesson, playback.state.outcome is not None and not playback.moving
        texts = [*(step.say for step in lesson.steps), lesson.task]
        width = field.width - 2 * _PAD - _FACE - 12
        # The tallest text sets the height, so that the board never shifts under the pointer.
        heights = [ui.text_height(text, width) for text in texts]
        heights.append(ui.text_height(lesson.moral, width - _BUTTONS - 12))
        height = max(_FACE, max(heights) + ui.line_height(_HEAD) + 2) + 2 * _PAD
        card = field.top(height, gap=9)
        ui.cover(card)
        box = ui.panel(card, theme.CREAM, _PAD)
        ui.picture(box.left(_FACE, gap=12), art.portrait("great-horned-owl", ui.px(_FACE)))
        step = lesson.step_after(playback.shown - bool(playback.beat))
        stage, text = "Your turn to choose" if step == len(lesson.steps) else "", texts[step]
        if ended:
            self._draw_buttons(ui, box.right(_BUTTONS, gap=12))
            stage = "Complete!" if self.passed else "Not this time"
            text = (
                lesson.moral if self.passed else f"{playback.state.outcome.reason} Have another go."
            )
        self._draw_head(ui, box.top(ui.line_height(_HEAD), gap=2), step, stage)
        ui.paragraph(box, text)

    def _draw_head(self, ui: Ui, row: Box, step: int, stage: str) -> None:
        for index in reversed(range(len(self._lesson.steps) + 1)):
            fill = theme.GOLD if index <= step else theme.CARD
            ui.picture(row.right(15, gap=1), mark("badge", ui.px(14), fill))
        title = f"Lesson {self._chapter.number}: {self._chapter.scenario.name}"
        ui.label(row.left(ui.text_width(title, _HEAD), gap=14), title, _HEAD, theme.WOOD)
        ui.label(row, stage, _HEAD, theme.BLUE)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        above, below = box.centred(box.width, 72).rows(2, gap=4)
        is_last = self._chapter.number == len(chapters())
        onward = "Finish" if is_last else "Next lesson"
        first, second = (onward, self._onward, "next"), ("Try again", self._again, "undo")
        if not self.passed:
            first, second = second, first
        ui.button(above, *first, key="enter", primary=True)
        ui.button(below, *second)
