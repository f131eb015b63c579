"""The whole log, to read or to save as text."""

from functools import partial
from pathlib import Path
from typing import Any

from hexchase.game.saved_games import file_stem
from hexchase.game.storage import write_atomically
from hexchase.scenario.folders import explain
from hexchase.ui.dialogs import Dialog
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.log_panel import draw_line, line_height
from hexchase.ui.play.playback import Playback

_LINES_A_PAGE = 150


class LogDialog(Dialog):
    title = "The log"
    size = (900, 680)

    def __init__(self, playback: Playback[Any]) -> None:
        super().__init__(playback.app)
        self._playback, self._events = playback, playback.events
        self._pages = range(1, max(0, len(self._events) - 1) // _LINES_A_PAGE + 2)
        self._page = self._pages[-1]

    def _scroll(self, pixels: int) -> None:
        self.scrolls[f"page {self._page}"].move(pixels)

    def draw_body(self, ui: Ui, box: Box) -> None:
        foot = box.bottom(theme.ROW, gap=10)
        first = (self._page - 1) * _LINES_A_PAGE
        with ui.scroll(box, f"page {self._page}", from_end=self._page == self._pages[-1]) as inner:
            for event in self._events[first : first + _LINES_A_PAGE]:
                row = inner.top(line_height(ui, event, inner, theme.BODY), gap=4)
                draw_line(ui, row, event, theme.BODY)
        for key, by in ("up", -1), ("down", 1):
            ui.key(key, "Scroll the log", partial(self._scroll, ui.px(60 * by)))
        if len(self._pages) > 1:
            ui.stepper(
                foot.left(170), "Page", self._page, self._pages, partial(setattr, self, "_page")
            )
        ui.button(foot.right(190), "Save as text", partial(save_log, self._playback), "save", "s")


def save_log(playback: Playback[Any]) -> None:
    def write(path: Path) -> None:
        try:
            write_atomically(path, playback.game.log_text())
        except OSError as error:
            playback.app.refuse(f"The log cannot be saved: {explain(error)}.")
        else:
            playback.app.notify(f"The log is saved as {path}")

    start = Path.home() / f"{file_stem(playback.game.scenario.name)}.txt"
    ask_file(playback.app, "Save the log", start, write, ".txt", saving=True)
