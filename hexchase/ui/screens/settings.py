"""The settings, which take effect as they are changed."""

from typing import get_args

from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.settings import Animation, TextSize


class SettingsDialog(Dialog):
    title = "Settings"
    size = (600, 440)

    def draw_body(self, ui: Ui, box: Box) -> None:
        now, change = self.app.settings, self.app.change_settings

        def row() -> Box:
            return box.top(theme.ROW, gap=10)

        speeds, sizes = get_args(Animation), get_args(TextSize)
        ui.choice(
            row(), "Animation", speeds, now.animation, lambda to: change(animation=to), str.title
        )
        ui.choice(
            row(), "Text size", sizes, now.text_size, lambda to: change(text_size=to), str.title
        )
        ui.slider(row(), "Volume", now.volume, 0, 1, lambda to: change(volume=round(to, 2)))
        ui.toggle(row(), "Mute", now.muted, lambda on: change(muted=on))
        ui.toggle(
            box.top(theme.ROW, gap=0), "Practice", now.practice, lambda on: change(practice=on)
        )
        note = box.top(44)
        note.left(26)
        text = "Undo may go back over the dice. They still come up the same."
        ui.paragraph(note, text, theme.SMALL, theme.FAINT)
        full_screen = box.copy().bottom(40).left(170)
        ui.button(full_screen, "Full screen", self.app.toggle_full_screen, "fit", key="f11")
        self.draw_answers(ui, box, {"Done": None})
