"""The editor's page: a toolbar, the tools, the board with its problems, and a side panel."""

import os
from functools import partial
from pathlib import Path

from hexchase.ui.app import App
from hexchase.ui.editor.animal_panel import draw_animal_panel
from hexchase.ui.editor.board_panel import draw_board_panel
from hexchase.ui.editor.board_view import BoardView
from hexchase.ui.editor.document import Document
from hexchase.ui.editor.editor_state import EditorState, Tab
from hexchase.ui.editor.edits import Draft, blank
from hexchase.ui.editor.fairness_panel import draw_fairness_panel
from hexchase.ui.editor.files import Filing
from hexchase.ui.editor.problem_list import draw_problems
from hexchase.ui.editor.random_dialog import RandomChaseDialog
from hexchase.ui.editor.test_play import TestPlayDialog
from hexchase.ui.editor.tools import draw_tools
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.screen import Screen

_PANELS = {
    Tab.BOARD: draw_board_panel,
    Tab.ANIMALS: draw_animal_panel,
    Tab.FAIRNESS: draw_fairness_panel,
}


class EditorScreen(Screen):
    """It opens on a file, which need not exist yet, or on a `draft` that no file holds."""

    def __init__(self, app: App, path: Path | None = None, draft: Draft | None = None) -> None:
        super().__init__(app)
        self.filing = Filing(app, self._take)
        is_new = path is not None and not os.path.lexists(path)
        work = Document(blank(), path.absolute() if path and is_new else None)
        self._lay_out(Document.unfiled(draft) if draft else work)
        self._wanted = None if is_new else path
        self._opening = True

    def _take(self, work: Document) -> None:
        self.editing.stop_trial()
        self._lay_out(work)

    def _lay_out(self, work: Document) -> None:
        self.filing.work = work
        self.editing = EditorState(self.app, work)
        self.sheet = BoardView(self.editing)

    def update(self, seconds: float) -> None:
        if self._opening:
            # These may ask a question, which has to lie over this screen.
            self._opening = False
            if self._wanted:
                self.filing.open(self._wanted)
            if sum(isinstance(screen, EditorScreen) for screen in self.app.screens) == 1:
                self.filing.offer_recovery()
        self.editing.examiner.follow(self.editing.draft)
        if self.app.controls.held is None:
            self.filing.keep()

    def back(self) -> None:
        if self.editing.picked:
            self.editing.pick(None)
        else:
            self._leave()

    def confirm_quit(self, quit: Callback) -> None:
        self.filing.with_leave(quit)

    def closed(self) -> None:
        self.editing.stop_trial()
        self.filing.keep()

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            super().dropped(path)
        else:
            self.app.pop_to(self)
            self.filing.open(path)

    def _leave(self) -> None:
        self.filing.with_leave(self.app.pop)

    def _start_afresh(self, work: Document) -> None:
        self.filing.with_leave(partial(self._take, work))

    def _random_chase(self) -> None:
        def edit(draft: Draft) -> None:
            self._start_afresh(Document.unfiled(draft))

        self.app.push(RandomChaseDialog(self.app, on_edit=edit))

    def _test_play(self) -> None:
        if not self.editing.refuses_play():
            self.app.push(TestPlayDialog(self.app, self.editing.draft))

    def draw(self, ui: Ui) -> None:
        editing = self.editing
        ui.backdrop()
        room = ui.window().inset(12, 10)
        bar, side = room.top(40, gap=8), ui.panel(room.right(348, gap=8), pad=14)
        draw_tools(ui, ui.panel(room.left(152, gap=8), pad=11), editing)
        problems = ui.panel(room.bottom(92, gap=8), pad=12)
        self.sheet.draw(ui, room)
        draw_problems(ui, problems, editing)
        show = partial(setattr, editing, "tab")
        tabs = side.top(theme.ROW, gap=10)
        ui.choice(tabs, "Panel", list(Tab), editing.tab, show, lambda tab: tab.value, caption=False)
        with ui.scroll(side, editing.tab.value) as inner:
            _PANELS[editing.tab](ui, inner, editing)
        self._draw_bar(ui, bar)

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        work, filing = self.editing.work, self.filing
        ui.button(bar.left(96, gap=14), "Back", self._leave, "back")
        barred = self.editing.objection_to_play()
        place = bar.right(140, gap=14)
        ui.button(place, "Test-play", self._test_play, "play", "t", why_not=barred, primary=True)
        for label, icon, key, press, history in (
            ("Redo", "redo", "ctrl+y", work.redo, work.future),
            ("Undo", "undo", "ctrl+z", work.undo, work.past),
        ):
            why_not = None if history else f"There is nothing to {label.lower()}."
            ui.button(bar.right(44, gap=4), label, press, icon, key, None, why_not, icon_only=True)
        ui.key("ctrl+shift+z", "Redo", ui.controls.hotkeys["ctrl+y"].press)
        bar.right(10, gap=0)
        for label, icon, key, press in (
            ("Save as", "save", "ctrl+shift+s", filing.save_as),
            ("Save", "save", "ctrl+s", filing.save),
            ("Open", "folder", "ctrl+o", filing.browse),
            ("Random", "dice", "ctrl+r", self._random_chase),
            ("New", "plus", "ctrl+n", lambda: self._start_afresh(Document(blank()))),
        ):
            width = ui.text_width(label, theme.STRONG) + 56
            ui.button(bar.right(width, gap=4), label, press, icon, key)
        where = work.path.name if work.path else "No file yet"
        note = f"{where}  ·  unsaved changes" if work.unsaved else where
        ui.label(bar.top(24, gap=0), work.draft.name, theme.HEADING, theme.CREAM)
        ui.label(bar, note, theme.SMALL, theme.GOLD if work.unsaved else theme.CARD)
