"""The hex editor's page: the tools, the board with its problems, and a side panel."""

from functools import partial

from hexchase.ui.app import App
from hexchase.ui.editor.animal_panel import draw_animal_panel
from hexchase.ui.editor.board_panel import draw_board_panel
from hexchase.ui.editor.board_view import BoardView
from hexchase.ui.editor.document import Document, unfiled
from hexchase.ui.editor.editor_state import EditorState, Tab
from hexchase.ui.editor.edits import Draft
from hexchase.ui.editor.fairness_panel import draw_fairness_panel
from hexchase.ui.editor.frame import DocumentScreen
from hexchase.ui.editor.problems import draw_problems
from hexchase.ui.editor.random_dialog import RandomChaseDialog
from hexchase.ui.editor.start import StartDialog
from hexchase.ui.editor.tools import draw_tools
from hexchase.ui.kit import Box, Ui, theme

_PANELS = {
    Tab.BOARD: draw_board_panel,
    Tab.ANIMALS: draw_animal_panel,
    Tab.FAIRNESS: draw_fairness_panel,
}


class EditorScreen(DocumentScreen[Draft]):
    def __init__(self, app: App, document: Document[Draft]) -> None:
        super().__init__(app, document)
        self.editing = EditorState(app, document)
        self.board = BoardView(self.editing)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.editing.follow_solving()
        if self.app.controls.held is None:
            self.editing.examiner.follow(self.editing.draft)

    def back(self) -> None:
        if self.editing.picked:
            self.editing.pick(None)
        else:
            super().back()

    def closed(self) -> None:
        self.editing.stop_trial()
        super().closed()

    def _random_chase(self) -> None:
        dialog = RandomChaseDialog(self.app, on_edit=lambda new: self.start_afresh(unfiled(new)))
        self.app.push(dialog)

    def _play(self) -> None:
        if not self.editing.refuses_play():
            self.app.push(StartDialog(self.app, self.document, is_test=not self.document.came_from))

    def draw_page(self, ui: Ui, room: Box) -> None:
        editing = self.editing
        side = ui.panel(room.right(348, gap=8), pad=14)
        draw_tools(ui, ui.panel(room.left(152, gap=8), pad=11), editing)
        problems = ui.panel(room.bottom(92, gap=8), pad=12)
        self.board.draw(ui, room)
        draw_problems(ui, problems, editing.examiner.findings, editing.pick)
        show = partial(setattr, editing, "tab")
        tabs = side.top(theme.ROW, gap=10)
        ui.choice(tabs, "Panel", list(Tab), editing.tab, show, lambda tab: tab.value, caption=False)
        with ui.scroll(side, editing.tab.value) as inner:
            _PANELS[editing.tab](ui, inner, editing)

    def draw_buttons(self, ui: Ui, bar: Box) -> None:
        barred = self.editing.objection_to_play()
        place = bar.right(140, gap=4)
        label = "Start" if self.document.came_from else "Test-play"
        ui.button(place, label, self._play, "play", "t", why_not=barred, primary=True)
        ui.button(
            bar.right(ui.text_width("Random", theme.STRONG) + 54, gap=14),
            "Random",
            self._random_chase,
            "dice",
            "ctrl+r",
        )
