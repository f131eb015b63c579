"""Telling the game what real dice showed."""

from functools import partial
from math import ceil
from typing import Any

from hexchase.core.dice import Check, Roll, read_face
from hexchase.core.preview import odds_text
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.play.dice import die
from hexchase.ui.play.live import LivePlayback

DICE_KEYS = {*"0123456789", "enter", "backspace", "-", "t"}
_WIDTH = 620
_PAD = 16
_MOST_FACES = 20
"""A die with more sides than this gets a row of digits, not a button for each face."""
_ACROSS = 10
_LONGEST_NUMBER = 3
_KEY_HEIGHT = 44


class RealDice:
    """Click each face in turn, or type it. Enter ends a number that could have gone on.

    Players who add their own modifiers call totals instead, for as long as they like.
    """

    def __init__(self, live: LivePlayback[Any]) -> None:
        self._live = live
        self._numbers: list[int] = []
        self._digits = ""
        self._asked: object = None
        self._wants_totals = False

    def draw(self, ui: Ui, field: Box, check: Check) -> None:
        if self._asked is not self._live.state:
            self._asked, self._numbers, self._digits = self._live.state, [], ""
        sides, totals = check.dice[len(self._numbers)], self._totals_due(check)
        by_digit = bool(totals) or sides > _MOST_FACES
        odds = f" Chance of success: {odds_text(check.chance())}." if check.side else ""
        purpose = f"{capital(check.purpose).rstrip('.')}.{odds}"
        rows = 1 if by_digit else ceil(sides / _ACROSS)
        words = ui.text_height(purpose, _WIDTH - 2 * _PAD)
        height = 2 * _PAD + 48 + words + rows * (_KEY_HEIGHT + theme.GAP)
        card = self._live.view.card_place(field, height).centred(_WIDTH, height)
        ui.cover(card)
        box = ui.panel(card, pad=_PAD)
        head = box.top(38)
        ui.paragraph(box, purpose, gap=8)
        digits = [*"0123456789", *"-" * bool(totals)]
        keys = digits if by_digit else [str(face) for face in range(1, sides + 1)]
        cells = box.grid(len(keys), ceil(len(keys) / rows), _KEY_HEIGHT)
        for key, cell in zip(keys, cells, strict=True):
            ui.button(cell, key, partial(self._type if by_digit else self._add, key, check))
        self._draw_head(ui, head, check, totals)
        for digit in digits:
            ui.key(digit, "Type a number", partial(self._type, digit, check))
        ui.key("enter", "End the number", lambda: self._add(self._digits, check))

    def _totals_due(self, check: Check) -> int:
        """How many totals are to be called: 0 while faces are wanted."""
        return len(check.totals(check.dice)) if self._wants_totals and check.totals else 0

    def _draw_head(self, ui: Ui, row: Box, check: Check, totals: int) -> None:
        ui.button(row.right(150), "Roll for me", self._roll, "dice", "r")
        if check.totals:
            tip = "Call the total, with modifiers added, instead of the face."
            ui.button(row.right(74), "Total", self._switch, key="t", tip=tip, selected=bool(totals))
        if self._numbers or self._digits:
            ui.button(row.right(40), "Rub out", self._rub_out, "undo", "backspace", icon_only=True)
        if self._digits:
            ui.button(row.right(60), f"{self._digits}…", partial(self._add, self._digits, check))
        for thrown, face in (
            () if totals else reversed([*zip(check.dice, self._numbers, strict=False)])
        ):
            ui.picture(row.right(38, gap=2), die(thrown, face, ui.px(38)))
        done, count = len(self._numbers), totals or len(check.dice)
        asked = "The total" if totals else f"Roll a d{check.dice[done]}"
        ui.label(row, asked + f" ({done + 1} of {count})" * (count > 1), theme.HEADING)

    def _switch(self) -> None:
        self._wants_totals, self._asked = not self._wants_totals, None

    def _type(self, digit: str, check: Check) -> None:
        self._digits = typed = digit if digit == "-" else self._digits + digit
        sides = check.dice[len(self._numbers)]
        if self._totals_due(check):
            complete = len(typed) == _LONGEST_NUMBER
        elif typed.startswith("0"):
            complete = len(typed) == 2 or read_face(typed, sides) > 0
        else:
            complete = 10 * int(typed) > sides
        if complete:
            self._add(typed, check)

    def _add(self, typed: str, check: Check) -> None:
        self._digits, sides, totals = "", check.dice[len(self._numbers)], self._totals_due(check)
        if totals and not typed.strip("-"):
            return
        number = int(typed) if totals else read_face(typed, sides)
        numbers = [*self._numbers, number]
        if not totals and not 1 <= number <= sides:
            self._live.app.refuse(f"This die shows a face from 1 to {sides}.")
        elif len(numbers) < (totals or len(check.dice)):
            self._numbers = numbers
        else:
            self._asked = None
            self._live.command(" ".join(["total", *map(str, numbers)]) if totals else Roll(numbers))

    def _rub_out(self) -> None:
        if self._digits:
            self._digits = self._digits[:-1]
        else:
            self._numbers.pop()

    def _roll(self) -> None:
        self._asked = None
        self._live.attempt(self._live.client.roll)
