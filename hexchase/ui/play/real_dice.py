"""Telling the game what real dice showed."""

from functools import partial
from math import ceil
from typing import Any

from hexchase.core.dice import Check, Roll
from hexchase.core.preview import odds_text
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.play.dice import die
from hexchase.ui.play.live import LivePlayback

DICE_KEYS = {*"0123456789", "enter", "backspace"}
_WIDTH = 620
_PAD = 16
_MOST_FACES = 20
"""A die with more sides than this gets a row of digits, not a button for each face."""
_ACROSS = 10
_KEY_HEIGHT = 44


class RealDice:
    """Click each face in turn, or type it. Enter ends a number that could have gone on."""

    def __init__(self, live: LivePlayback[Any]) -> None:
        self._live = live
        self._faces: list[int] = []
        self._digits = 0
        self._asked: object = None

    def draw(self, ui: Ui, field: Box, check: Check) -> None:
        if self._asked is not self._live.state:
            self._asked, self._faces, self._digits = self._live.state, [], 0
        sides = check.dice[len(self._faces)]
        odds = f" Chance of success: {odds_text(check.chance())}." if check.side else ""
        purpose = f"{capital(check.purpose).rstrip('.')}.{odds}"
        rows = ceil(sides / _ACROSS) if sides <= _MOST_FACES else 1
        words = ui.text_height(purpose, _WIDTH - 2 * _PAD)
        height = 2 * _PAD + 48 + words + rows * (_KEY_HEIGHT + theme.GAP)
        card = self._live.view.card_place(field, height).centred(_WIDTH, height)
        ui.cover(card)
        box = ui.panel(card, pad=_PAD)
        head = box.top(38)
        ui.paragraph(box, purpose, gap=8)
        self._draw_faces(ui, box, check, sides)
        self._draw_head(ui, head, check, sides)
        for digit in range(10):
            ui.key(str(digit), "Type a face", partial(self._type, digit, check))
        ui.key("enter", "End the number", partial(self._add, self._digits, check))

    def _draw_head(self, ui: Ui, row: Box, check: Check, sides: int) -> None:
        ui.button(row.right(150), "Roll for me", self._roll, "dice", "r")
        if self._faces or self._digits:
            ui.button(row.right(40), "Rub out", self._rub_out, "undo", "backspace", icon_only=True)
        if self._digits:
            ui.button(row.right(70), f"{self._digits}…", partial(self._add, self._digits, check))
        for thrown, face in reversed([*zip(check.dice, self._faces, strict=False)]):
            ui.picture(row.right(38, gap=2), die(thrown, face, ui.px(38)))
        which = f" ({len(self._faces) + 1} of {len(check.dice)})" if len(check.dice) > 1 else ""
        ui.label(row, f"Roll a d{sides}{which}", theme.HEADING)

    def _draw_faces(self, ui: Ui, box: Box, check: Check, sides: int) -> None:
        by_digit = sides > _MOST_FACES
        numbers = range(10) if by_digit else range(1, sides + 1)
        cells = box.grid(len(numbers), min(_ACROSS, sides), _KEY_HEIGHT)
        for number, cell in zip(numbers, cells, strict=True):
            press = partial(self._type if by_digit else self._add, number, check)
            ui.button(cell, str(number), press)

    def _type(self, digit: int, check: Check) -> None:
        self._digits = 10 * self._digits + digit
        if 10 * self._digits > check.dice[len(self._faces)]:
            self._add(self._digits, check)

    def _add(self, face: int, check: Check) -> None:
        self._digits, sides = 0, check.dice[len(self._faces)]
        if not 1 <= face <= sides:
            self._live.app.refuse(f"This die shows a face from 1 to {sides}.")
        elif len(self._faces) + 1 < len(check.dice):
            self._faces.append(face)
        else:
            self._tell(Roll([*self._faces, face]))

    def _rub_out(self) -> None:
        if self._digits:
            self._digits //= 10
        else:
            self._faces.pop()

    def _roll(self) -> None:
        self._asked = None
        self._live.attempt(self._live.client.roll)

    def _tell(self, roll: Roll) -> None:
        self._asked = None
        self._live.command(roll)
