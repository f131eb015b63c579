"""Choosing a file to open, or a place to save one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog, ask
from hexchase.ui.kit import Box, Ui, theme

_MOST_LISTED = 300


class FileDialog(Dialog):
    NAME = "File name"
    size = (860, 600)

    def __init__(
        self,
        app: App,
        title: str,
        start: Path,
        on_done: Callable[[Path], object],
        suffix: str,
        saving: bool,
    ) -> None:
        super().__init__(app)
        self.title, self._on_done, self._suffix, self._saving = title, on_done, suffix, saving
        names_a_file = start.suffix == suffix
        self._name = start.name if names_a_file else ""
        try:
            self._enter((start.parent if names_a_file else start).absolute())
        except FileNotFoundError:  # the working folder has been deleted
            self._enter(Path.home())

    def _enter(self, folder: Path) -> None:
        self._folder, self._trouble = folder, ""
        self._listed: list[tuple[bool, str]] = []
        self.scrolls.clear()
        try:
            with os.scandir(folder) as entries:
                found = [(not e.is_dir(), e.name) for e in entries if not e.name.startswith(".")]
        except FileNotFoundError:
            return
        except OSError as error:
            self._trouble = f"This folder cannot be read: {error.strerror}."
            return
        wanted = [(file, name) for file, name in found if not file or self._fits(name)]
        self._listed = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))
        if len(wanted) > _MOST_LISTED:
            self._trouble = f"Only the first {_MOST_LISTED} are shown. Type the name of another."
            del self._listed[_MOST_LISTED:]

    def _fits(self, name: str) -> bool:
        return name.lower().endswith(self._suffix)

    def _choose(self, name: str) -> None:
        # Unlike those of Path, these functions answer for any text, however long or odd.
        path = self._folder / os.path.expanduser(name)  # noqa: PTH111
        if os.path.isdir(path):  # noqa: PTH112
            self._enter(path)
            return
        if self._saving and not self._fits(name):
            path = path.with_name(path.name + self._suffix)
        exists, done = os.path.exists(path), partial(self._on_done, path)  # noqa: PTH110
        if self._saving and exists:
            answers = {"Replace": partial(self.answer, done), "Cancel": None}
            ask(self.app, "Replace the file?", f"{path.name} is there already.", answers)
        elif self._saving or exists:
            self.answer(done)
        else:
            self.app.refuse(f"There is no file named {path.name} here.")

    def draw_body(self, ui: Ui, box: Box) -> None:
        head, foot = box.top(theme.ROW), box.bottom(theme.ROW, gap=10)
        ui.button(head.left(80), "Up", partial(self._enter, self._folder.parent), icon="up")
        ui.button(head.left(80, gap=12), "Home", lambda: self._enter(Path.home()))
        ui.label(head, str(self._folder), theme.SMALL, theme.FAINT)
        with ui.scroll(ui.card(box), "files") as inner:
            if self._trouble:
                ui.paragraph(inner, self._trouble, colour=theme.RED)
            elif not self._listed:
                empty = f"No folders here, and no {self._suffix} files."
                ui.label(inner.top(theme.ROW), empty, theme.STORY, theme.FAINT, "centre")
            cells = inner.grid(len(self._listed), 3, theme.ROW)
            for cell, (file, name) in zip(cells, self._listed, strict=True):
                ui.button(cell, name, partial(self._choose, name), None if file else "folder")
        accept = partial(self._choose, self._name.strip())
        press = foot.right(110)
        ui.entry(foot, self.NAME, self._name, partial(setattr, self, "_name"), 1000, accept)
        why_not = None if self._name.strip() else "Type a name, or pick a file."
        ui.button(press, "Save" if self._saving else "Open", accept, why_not=why_not, primary=True)


def ask_file(
    app: App,
    title: str,
    start: Path,
    on_done: Callable[[Path], object],
    suffix: str = ".toml",
    saving: bool = False,
) -> None:
    """`start` is a folder, or a file in one. When saving, it asks before replacing a file."""
    app.push(FileDialog(app, title, start, on_done, suffix, saving))
    if saving:
        app.ui.focus_entry(FileDialog.NAME)
