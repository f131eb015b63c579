"""Watching a line of play that the AI expects, on the board, without playing it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hexchase.core.events import Event
from hexchase.game.history import Step
from hexchase.game.view import SeatView
from hexchase.ui.app import App
from hexchase.ui.kit import Ui, theme
from hexchase.ui.play.frame import draw_banner, draw_playback, lay_out
from hexchase.ui.play.log_panel import LogPanel
from hexchase.ui.play.playback import Playback
from hexchase.ui.screen import Screen
from hexchase.ui.systems import system_ui

_SLOWEST_PACE = 1.4


class LineScreen(Screen):
    """The line begins after the first `start` steps of the game."""

    def __init__(
        self, app: App, game: SeatView, start: int, line: Sequence[str], reason: str
    ) -> None:
        super().__init__(app)
        steps, state = [*game.steps[:start]], game.state_after(start)
        for text in line:
            events: list[Event] = []
            action, by = state.read(text), state.to_act
            state = state.advance(action, events)
            steps.append(Step(action, by, tuple(events), state))
        self._start, self._last, self._reason = start, len(steps), reason
        view = system_ui(state).view
        self.playback: Playback[Any] = Playback(app, replace(game, steps=steps), view)
        self._log = LogPanel()
        self._watch()

    def _watch(self) -> None:
        self.playback.jump(self._start)
        self.playback.goal = self._last

    def _step(self, by: int) -> None:
        self.playback.jump(max(self._start, min(self.playback.shown + by, self._last)))

    def update(self, seconds: float) -> None:
        """Slowly, and even if animation is off: seeing it is the point."""
        self.playback.act_out(seconds, max(self.app.settings.pace, _SLOWEST_PACE))

    def draw(self, ui: Ui) -> None:
        playback = self.playback
        bar, field, panel, log = lay_out(ui, playback)
        words = ui.text_height(self._reason, field.width - 24, theme.SMALL)
        strip = field.bottom(words + 64, gap=9)
        draw_playback(ui, playback, field, panel)
        self._log.draw(ui, log, playback.events)
        ui.button(bar.left(104).inset(0, 2), "Back", self.back, "back")
        draw_banner(ui, bar, theme.WOOD, "eye", "What if", "The game itself is not changed.")
        box = ui.panel(strip, pad=12)
        row = box.bottom(32)
        ui.paragraph(box, self._reason, theme.SMALL)
        ui.button(
            row.left(46, gap=4), "Step back", lambda: self._step(-1), "back", "left", icon_only=True
        )
        ui.button(
            row.left(46, gap=4), "Step on", lambda: self._step(1), "next", "right", icon_only=True
        )
        ui.button(row.left(170), "Watch again", self._watch, "play", "space")
        shown = f"{playback.shown - self._start} of {self._last - self._start}"
        ui.label(row, shown, theme.SMALL, align="right")
