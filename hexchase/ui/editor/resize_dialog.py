"""Choosing a board's new size, and which of its sides stay put."""

from functools import partial
from itertools import product

from hexchase.pursuit.board import OFF_BOARD
from hexchase.scenario.limits import LARGEST_SIDE
from hexchase.ui.dialogs import Dialog
from hexchase.ui.editor.editor_state import EditorState
from hexchase.ui.editor.edits import resized
from hexchase.ui.kit import Box, Ui, theme

_SIDES = range(3, LARGEST_SIDE + 1)
_ACROSS = {"left": 0.0, "middle": 0.5, "right": 1.0}
_DOWN = {"Top": 0.0, "Centre": 0.5, "Bottom": 1.0}


class ResizeDialog(Dialog):
    title = "Resize the board"
    size = (560, 384)

    def __init__(self, editing: EditorState) -> None:
        super().__init__(editing.app)
        self._editing = editing
        self._width, self._height = len(editing.draft.map[0]), len(editing.draft.map)
        self._anchor = 0.0, 0.0

    def _resize(self) -> None:
        draft = resized(self._editing.draft, self._width, self._height, self._anchor)
        if "".join(draft.map).strip(OFF_BOARD):
            self._editing.document.edit(draft)
        else:
            self.app.refuse("That would leave no hex on the board.")

    def draw_body(self, ui: Ui, box: Box) -> None:
        self.draw_answers(ui, box, {"Resize": self._resize, "Cancel": None})
        ui.number(
            box.top(theme.ROW - 4), "Width", self._width, _SIDES, partial(setattr, self, "_width")
        )
        ui.number(
            box.top(theme.ROW - 4),
            "Height",
            self._height,
            _SIDES,
            partial(setattr, self, "_height"),
        )
        ui.label(box.top(28), "Keep the present ground at the:", colour=theme.FAINT)
        for cell, (down, across) in zip(box.grid(9, 3, 34), product(_DOWN, _ACROSS), strict=True):
            anchor = _ACROSS[across], _DOWN[down]
            choose = partial(setattr, self, "_anchor", anchor)
            label = f"{down} {across}".removesuffix(" middle")
            ui.button(cell, label, choose, selected=anchor == self._anchor)
