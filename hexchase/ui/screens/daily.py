"""The daily chase: its page, and the game itself."""

from datetime import date
from functools import partial

import pygame

from hexchase.game.client import Client
from hexchase.scenario.model import Scenario
from hexchase.solo import daily
from hexchase.solo.daily import Daily
from hexchase.solo.store import StoreError
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.job import Job
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.result import Choice, Note
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.screen import Screen
from hexchase.ui.screens.thumbnails import Thumbnails

_DAYS_SHOWN = 7


def open_daily(app: App, day: date | None) -> None:
    try:
        app.push(DailyScreen(app, Daily(day)))
    except StoreError as error:
        dialogs.tell(app, "The daily chase cannot be opened", str(error))


def _copy(app: App, chase: Daily) -> None:
    assert chase.result
    try:
        pygame.scrap.put_text(chase.result.line)
    except pygame.error as error:
        app.refuse(f"It cannot be copied: {error}.")
    else:
        app.notify("Copied.")


class DailyScreen(Screen):
    def __init__(self, app: App, chase: Daily) -> None:
        super().__init__(app)
        self.chase = chase
        self.board = chase.game.scenario if chase.game else None
        self._job = None if self.board else Job(app, app.worker, daily.board_of, chase.day)
        self._thumbnails = Thumbnails()

    def update(self, seconds: float) -> None:
        self._thumbnails.paint_one()
        if self._job and self._job.future.done():
            future, self._job = self._job.future, None
            if error := future.exception():
                self.app.pop()
                self.app.notify(f"The board could not be made: {error}.")
            else:
                self.board = future.result()

    def closed(self) -> None:
        if self._job:
            self._job.stop()
        self.chase.close()

    def _play(self, board: Scenario) -> None:
        if self.chase.result:
            self.app.go(places.PlayDraft(daily.game_of(self.chase.day, board), keep=False))
            return
        try:
            self.app.push(DailyChaseScreen(self.app, self.chase.play(board), self.chase))
        except StoreError as error:
            dialogs.tell(self.app, "The daily chase cannot be played", str(error))

    def draw(self, ui: Ui) -> None:
        chase, board = self.chase, self.board
        room = ui.page("Daily chase", self.back)
        box = ui.panel(room.right(420, gap=12), pad=20)
        field = ui.panel(room, pad=10)
        ui.heading(box, f"{chase.day:%A} {chase.day.day} {chase.day:%B %Y}")
        if board is None:
            share = (self._job and self._job.share) or 0
            ui.meter(field.centred(360, 30), share, theme.GREEN, "Making the board even…")
        else:
            self._thumbnails.draw(ui, field, chase.day, board.start)
            label = "Play again, unscored" if chase.result else "Go on" if chase.game else "Play"
            play = partial(self._play, board)
            ui.button(box.bottom(52), label, play, "play", "enter", primary=not chase.result)
            ui.paragraph(box, board.name, theme.HEADING)
        ui.paragraph(box, daily.premise(chase.day), gap=14)
        self._draw_week(ui, box.top(62, gap=8))
        row = box.top(30, gap=14)
        ui.icon(row.left(28), "streak", theme.RED)
        ui.label(row, chase.streak_text, theme.STRONG)
        if chase.result:
            height = ui.text_height(chase.result.line, box.width - 16, theme.STRONG) + 18
            ui.paragraph(ui.card(box.top(height), theme.CREAM), chase.result.line, theme.STRONG)
            copy = partial(_copy, self.app, chase)
            ui.button(box.top(44), "Copy the result", copy, "copy", "c", primary=True)

    def _draw_week(self, ui: Ui, box: Box) -> None:
        last = self.chase.day.toordinal()
        for ordinal, cell in enumerate(box.columns(_DAYS_SHOWN), last - _DAYS_SHOWN + 1):
            day = date.fromordinal(max(ordinal, 1))
            inner = ui.card(cell, theme.GOLD if ordinal == last else theme.CARD, pad=4)
            ui.label(inner.top(20, gap=2), f"{day:%a}", theme.SMALL, align="centre")
            if (result := self.chase.record.dailies.get(day)) and result.line:
                look = ("check", theme.GREEN) if result.won else ("close", theme.RED)
                ui.icon(inner, *look)


class DailyChaseScreen(PlayScreen):
    def __init__(self, app: App, client: Client, chase: Daily) -> None:
        super().__init__(app, client)
        self._chase = chase

    def result_notes(self) -> list[Note]:
        result = self._chase.result
        return (
            [Note("daily", result.line), Note("streak", self._chase.streak_text)] if result else []
        )

    def result_choices(self) -> list[Choice]:
        why_not = None if self._chase.result else "The result could not be saved."
        return [
            Choice("Done", self._leave, "check"),
            Choice("Copy result", partial(_copy, self.app, self._chase), "copy", "c", why_not),
            Choice("Review", self._review, "eye", "v"),
        ]
