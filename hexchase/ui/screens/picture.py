"""Saving a position as a picture: to print, or as a map for a virtual tabletop."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from hexchase.core.state import State
from hexchase.game.saved_games import file_stem
from hexchase.scenario.folders import explain
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.printing import Printing, PrintingError
from hexchase.ui.render import render, sheet_of
from hexchase.ui.screens.thumbnails import Thumbnails
from hexchase.ui.systems import system_ui

_USES = {"Printing": Printing(), "A virtual tabletop": Printing(False, False, hex_size=100)}
_HEX_SIZES = range(20, 401)


class PictureDialog(dialogs.Dialog):
    title = "Save a picture"
    size = (940, 500)

    def __init__(self, app: App, state: State, name: str) -> None:
        super().__init__(app)
        self._state, self._name, self._printing = state, name, Printing()
        self._thumbnails = Thumbnails()
        self._order: tuple[Path, Future[str]] | None = None

    def _change(self, field: str, value: object) -> None:
        self._printing = self._printing._replace(**{field: value})  # type: ignore[arg-type]

    def _ask_where(self) -> None:
        start = Path.home() / f"{file_stem(self._name)}.png"
        ask_file(self.app, self.title, start, self._save, ".png", saving=True)

    def _save(self, path: Path) -> None:
        """A large map takes seconds, so it is drawn in another process."""
        self._order = path, self.app.worker.submit(render, self._state, path, self._printing)
        self.app.watch(self._order[1])

    def update(self, seconds: float) -> None:
        self._thumbnails.paint_one()
        if self._order and self._order[1].done():
            (path, future), self._order = self._order, None
            if error := future.exception():
                cause = explain(error) if isinstance(error, OSError) else "drawing it failed"
                dialogs.tell(self.app, "The picture was not saved", f"{path.name}: {cause}.")
            else:
                self.app.pop()
                dialogs.tell(self.app, "The picture is saved", f"It is {path}\n{future.result()}")

    def draw_body(self, ui: Ui, box: Box) -> None:
        side, printing = box.right(440, gap=18), self._printing
        self._thumbnails.draw(ui, box, self._state, lambda: self._state)
        if system_ui(self._state).sheet:
            self._draw_choices(ui, side, printing)
        try:
            text, objection = sheet_of(self._state, printing).text, None
        except PrintingError as error:
            text = objection = f"{capital(str(error))}."
        button = side.bottom(44).right(160)
        ui.paragraph(side, text, theme.SMALL, theme.RED if objection else theme.INK)
        label, waiting = ("Drawing…", "It is being drawn.") if self._order else ("Save", None)
        ui.button(button, label, self._ask_where, "save", "enter", None, objection or waiting, True)

    def _draw_choices(self, ui: Ui, box: Box, printing: Printing) -> None:
        def use(name: str) -> None:
            self._printing = _USES[name]

        used = list(_USES)[bool(printing.hex_size)]
        ui.choice(box.top(theme.ROW, gap=10), "For", list(_USES), used, use, caption=False)
        labels, tokens = box.top(theme.ROW).columns(2)
        ui.toggle(labels, "Names", printing.labels, partial(self._change, "labels"))
        ui.toggle(tokens, "Animals", printing.tokens, partial(self._change, "tokens"))
        if printing.hex_size:
            row, resize = box.top(theme.ROW - 4, gap=12), partial(self._change, "hex_size")
            ui.number(row, "Hex size", printing.hex_size, _HEX_SIZES, resize)
