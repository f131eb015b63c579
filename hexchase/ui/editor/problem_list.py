"""The strip under the board that says what is wrong with it."""

from functools import partial

from hexchase.ui.editor.editor_state import EditorState
from hexchase.ui.kit import Box, Ui, theme

_MOST_LISTED = 30


def draw_problems(ui: Ui, box: Box, editing: EditorState) -> None:
    findings = editing.examiner.findings
    if not findings:
        row = box.centred(box.width - 12, 28)
        ui.icon(row.left(24, gap=10), "clock" if findings is None else "check", theme.GREEN)
        ui.label(row, "Checking…" if findings is None else "No problems. This board can be played.")
        return
    with ui.scroll(box, "problems") as inner:
        for text, error, who in findings[:_MOST_LISTED]:
            row = inner.top(ui.text_height(text, inner.width - 30, theme.SMALL) + 2, gap=2)
            if who:
                ui.hotspot(row, text, partial(editing.pick, who))
            colour = theme.RED if error else theme.WOOD
            ui.icon(row.left(22, gap=6).top(20), "warning" if error else "scales", colour)
            ui.paragraph(row, text, theme.SMALL, theme.RED if error else theme.INK)
        if more := len(findings[_MOST_LISTED:]):
            ui.paragraph(inner, f"And {more} more.", theme.SMALL, theme.FAINT)
