"""A puzzle being tried."""

from typing import Any

from hexchase.solo.puzzles.attempt import Attempt, Reply
from hexchase.solo.puzzles.shipped import ShippedPuzzle
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.ai_request import AIGaveUpError, AIRequest
from hexchase.ui.play.lesson_hook import LessonHook
from hexchase.ui.play.playback import Playback
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.pursuit.view import PursuitView

_PAD = 12
_ICON = 52
_BUTTONS = 150
_LINES = 3
_HEAD = theme.Style(13, bold=True)


class _Hold(LessonHook):
    """The attempt, and not the AI, plays all that the player does not."""

    shortcuts = False

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def settled(self, playback: Playback[Any]) -> bool:
        return not self._attempt.awaits_player


class PuzzleScreen(PlayScreen):
    def __init__(self, app: App, attempt: Attempt, is_new: bool = True) -> None:
        super().__init__(app, attempt.client, _Hold(attempt))
        self.attempt = attempt
        self._request: AIRequest[Reply] = AIRequest(app)
        if isinstance(self.view, PursuitView):
            self.view.viewport.labels = True  # The hints and explanations name hexes.
            if isinstance(attempt.exercise, ShippedPuzzle):
                self.view.viewport.show_whole_board()
        if is_new:
            self._replay_last_turn()

    def _replay_last_turn(self) -> None:
        steps, side = self.game.steps, self.attempt.exercise.side
        own = max((number for number, step in enumerate(steps, 1) if step.by is side), default=0)
        self.playback.jump(own)
        self.playback.goal = len(steps)

    def update(self, seconds: float) -> None:
        attempt, playback = self.attempt, self.playback
        if playback.hint.wanted:
            playback.hint.drop()
            attempt.take_hint()
        super().update(seconds)
        if playback.held and not playback.moving and not attempt.ending:
            playback.stop()
            self._advance()
        if playback.can_act and (action := attempt.suggestion):
            playback.suggestion = playback.state.read(action)

    def _advance(self) -> None:
        try:
            moved = self.attempt.advance(self._request.answer)
        except AIGaveUpError as error:
            self.app.notify(str(error))
            self.app.pop()
            return
        if ending := self.attempt.ending:
            self.app.play_sound("win" if ending.solved else "lose")
        if moved:
            self.app.wake()

    def closed(self) -> None:
        self._request.forget()
        super().closed()

    def back(self) -> None:
        self.app.pop()

    def _again(self) -> None:
        self.app.replace(PuzzleScreen(self.app, self.attempt.again(), is_new=False))

    def _next(self) -> None:
        if following := self.attempt.exercise.following():
            self.app.replace(PuzzleScreen(self.app, Attempt(following)))
        else:
            self.app.pop()
            self.app.notify("That was the last of them.")

    def draw_above_field(self, ui: Ui, field: Box) -> None:
        attempt, exercise = self.attempt, self.attempt.exercise
        ui.key("escape", "Leave the puzzle", self.back)
        icon, colour, text = "puzzle", theme.WOOD, exercise.task
        stage = "So far, so good. Go on!" * bool(attempt.turns_found and attempt.awaits_player)
        if ending := attempt.ending:
            icon, colour = ("check", theme.GREEN) if ending.solved else ("close", theme.RED)
            stage, text = "Solved!" if ending.solved else "Not this time.", ending.text
        # Room is kept for the hints, so that the board does not shift under the pointer.
        width = field.width - 2 * _PAD - _ICON - _BUTTONS - 24
        style = theme.BODY if ending else theme.STRONG
        needed = ui.text_height(text, width, style) + ui.text_height(attempt.hint, width)
        words = max(_LINES * ui.line_height(), needed)
        card = field.top(words + ui.line_height(_HEAD) + 2 + 2 * _PAD, gap=9)
        ui.cover(card)
        box = ui.panel(card, theme.CREAM, _PAD)
        ui.icon(box.left(_ICON, gap=12), icon, colour)
        self._draw_buttons(ui, box.right(_BUTTONS, gap=12))
        head = box.top(ui.line_height(_HEAD), gap=2)
        ui.label(head.left(ui.text_width(exercise.title, _HEAD), gap=14), exercise.title, _HEAD)
        aside = f"{stage}  {attempt.note}".strip()
        ui.label(head, aside or exercise.caption, _HEAD, colour if aside else theme.FAINT)
        ui.paragraph(box, text, style, gap=0)
        ui.paragraph(box, attempt.hint, colour=theme.BLUE)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        ending = self.attempt.ending
        again = "Try again", self._again, "undo", "r"
        onward = "Next" if ending else "Skip", self._next, "next", "n"
        first, second = (onward, again) if ending and ending.solved else (again, onward)
        above, below = box.centred(box.width, 76).rows(2, gap=4)
        ui.button(above, *first, primary=ending is not None)
        ui.button(below, *second)
        if ending:
            ui.key("enter", first[0], first[1])
