"""Telling the game what real dice showed."""

from functools import partial
from typing import Any

from hexchase.core.dice import Check
from hexchase.core.forecast import odds_text
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.session import Session

_MOST_BUTTONS = 20


class RealDice:
    """Click each face in turn, press its digit, or type them all."""

    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._typed = ""

    def clear(self) -> None:
        self._typed = ""

    def draw(self, ui: Ui, field: Box, check: Check) -> None:
        thrown = min(len(self._typed.split()), len(check.dice) - 1)
        sides = check.dice[thrown]
        faces = range(1, sides + 1) if sides <= _MOST_BUTTONS else range(0)
        odds = f" The chance of success is {odds_text(check.chance())}." if check.side else ""
        purpose = f"{check.purpose[:1].upper()}{check.purpose[1:].rstrip('.')}.{odds}"
        across = min(10, sides)
        height = 118 + ui.text_height(purpose, 566) + 44 * -(-len(faces) // across)
        card = field.inset(0, 12).bottom(height).centred(600, height)
        ui.cover(card)
        box = ui.panel(card, pad=16)
        which = f" ({thrown + 1} of {len(check.dice)})" if len(check.dice) > 1 else ""
        ui.label(box.top(30), f"Roll a d{sides}{which}", theme.HEADING)
        ui.paragraph(box, purpose)
        for face, cell in zip(faces, box.grid(len(faces), across, 38), strict=True):
            ui.button(cell, str(face), partial(self._add, face, check))
            if sides < 10:
                ui.key(str(face), "A face of the die", partial(self._add, face, check))
        row = box.bottom(theme.ROW)
        roll_for_me = row.right(160)
        ui.entry(
            row, "Or type faces", self._typed, partial(setattr, self, "_typed"), 40, self._tell
        )
        ui.key("enter", "Type the faces", partial(ui.focus_entry, "Or type faces"))
        ui.button(roll_for_me, "Roll for me", self._roll, icon="dice", key="r")

    def _add(self, face: int, check: Check) -> None:
        self._typed = f"{self._typed} {face}".strip()
        if len(self._typed.split()) >= len(check.dice):
            self._tell()

    def _tell(self) -> None:
        self._session.command(f"roll {self._typed.replace(',', ' ')}")
        self.clear()

    def _roll(self) -> None:
        self._session.command(self._session.game.next_roll())
        self.clear()
