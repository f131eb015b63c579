"""Pages that lie over a screen until they are answered."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback, Hotkey
from hexchase.ui.kit.key_table import key_table
from hexchase.ui.kit.text import capital
from hexchase.ui.screen import Screen

if TYPE_CHECKING:
    from hexchase.ui.app import App

Answers = Mapping[str, Callback | None]

_MARGIN = 22
_ANSWER_HEIGHT = 40
_KEY_CAP = 140


class Dialog(Screen):
    overlay = True
    title = ""
    size: tuple[float, float] = (520, 300)

    @abstractmethod
    def draw_body(self, ui: Ui, box: Box) -> None: ...

    def measure(self, ui: Ui) -> tuple[float, float]:
        return self.size

    def draw(self, ui: Ui) -> None:
        window = ui.window()
        width, height = self.measure(ui)
        page = window.centred(min(width, window.width - 24), min(height, window.height - 24))
        box = ui.panel(page, pad=_MARGIN)
        head = box.top(32)
        close = head.right(32)
        ui.label(head, self.title, theme.HEADING._replace(size=23))
        ui.rule(box)
        box.top(4, gap=0)
        self.draw_body(ui, box)
        ui.button(close, "Close", self.back, icon="close", icon_only=True)

    def answer(self, then: Callback | None) -> None:
        """Close the dialog, and then act."""
        self.app.pop()
        if then:
            then()

    def draw_answers(self, ui: Ui, box: Box, answers: Answers) -> None:
        """A row of buttons cut off the bottom of `box`. Enter presses the first."""
        widths = [max(110, ui.text_width(label, theme.STRONG) + 30) for label in answers]
        row = box.bottom(_ANSWER_HEIGHT, gap=12).right(sum(widths) + theme.GAP * len(widths))
        for index, (label, cell) in enumerate(zip(answers, row.columns(widths), strict=True)):
            press = partial(self.answer, answers[label])
            ui.button(cell, label, press, primary=index == 0)
            if index == 0:
                ui.key("enter", label, press)


class ConfirmDialog(Dialog):
    def __init__(self, app: "App", title: str, text: str, answers: Answers) -> None:
        super().__init__(app)
        self.title, self._text, self._answers = title, text, answers

    def measure(self, ui: Ui) -> tuple[float, float]:
        width = 560 if len(self._text) < 400 else 820
        return width, 160 + ui.text_height(self._text, width - 2 * _MARGIN - 2)

    def draw_body(self, ui: Ui, box: Box) -> None:
        self.draw_answers(ui, box, self._answers)
        with ui.scroll(box, "text") as inner:
            ui.paragraph(inner, self._text)


class TextQuestion(Dialog):
    size = (560, 200)

    def __init__(
        self, app: "App", title: str, label: str, value: str, on_done: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.title, self._label, self._value, self._on_done = title, label, value, on_done

    def draw_body(self, ui: Ui, box: Box) -> None:
        done = partial(self._on_done, self._value)
        retype = partial(setattr, self, "_value")
        enter = partial(self.answer, done)
        ui.entry(box.top(theme.ROW), self._label, self._value, retype, limit=200, on_enter=enter)
        self.draw_answers(ui, box, {"OK": done, "Cancel": None})


class OptionList(Dialog):
    def __init__(
        self, app: "App", title: str, picks: list[tuple[str, Callback]], chosen: int | None
    ) -> None:
        super().__init__(app)
        self.title, self._picks, self._chosen = title, picks, chosen
        self._across = min(4, ceil(len(picks) / 8))
        self.size = 160 + 220 * self._across, 100 + 42 * ceil(len(picks) / self._across)

    def draw_body(self, ui: Ui, box: Box) -> None:
        with ui.scroll(box, "options") as inner:
            cells = inner.grid(len(self._picks), self._across, theme.ROW)
            for index, (cell, (label, pick)) in enumerate(zip(cells, self._picks, strict=True)):
                ui.button(cell, label, partial(self.answer, pick), selected=index == self._chosen)


class KeyList(Dialog):
    title = "Keys"

    def __init__(self, app: "App", hotkeys: Mapping[str, Hotkey]) -> None:
        super().__init__(app)
        self._rows = key_table(hotkeys)
        self._across = 2 if len(self._rows) <= 28 else 3
        self._down = ceil(len(self._rows) / self._across)
        while any(not keys for keys, _ in self._rows[self._down - 1 :: self._down]):
            self._down += 1  # no column ends with a heading
        self.size = 400 * self._across + 44, 108 + 36 * self._down

    def draw_body(self, ui: Ui, box: Box) -> None:
        ui.key("?", "Close", self.back)
        with ui.scroll(box, "keys") as inner:
            columns = inner.top(36 * self._down - theme.GAP, gap=0).columns(self._across, gap=12)
            for place, (keys, meaning) in enumerate(self._rows):
                row = columns[place // self._down].top(30)
                if keys:
                    width = max(_KEY_CAP, ui.text_width(keys, theme.STRONG) + 12)
                    cap = ui.card(row.left(width, gap=10), theme.CREAM, pad=3)
                    ui.label(cap, keys, theme.STRONG, align="centre")
                ui.label(row, meaning, theme.BODY if keys else theme.HEADING)


def ask(app: "App", title: str, text: str, answers: Answers) -> None:
    if isinstance(app.screen, ConfirmDialog) and app.screen.title == title:
        app.pop()  # as when the window's close button is pressed twice
    app.push(ConfirmDialog(app, title, text, answers))


def tell(app: "App", title: str, text: str) -> None:
    ask(app, title, capital(text), {"OK": None})


def ask_text(
    app: "App", title: str, label: str, value: str, on_done: Callable[[str], object]
) -> None:
    app.push(TextQuestion(app, title, label, value, on_done))
    app.ui.focus_entry(label)


def choose(app: "App", title: str, picks: list[tuple[str, Callback]], chosen: int | None) -> None:
    app.push(OptionList(app, title, picks, chosen))
