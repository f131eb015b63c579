"""The player's record."""

from collections.abc import Sequence
from functools import partial

import pygame

from hexchase.solo import report
from hexchase.solo.medals import MEDALS
from hexchase.solo.record import PastYear, Record, load_record
from hexchase.solo.store import StoreError
from hexchase.ui import art, dialogs
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.screen import Screen

_MOST_LISTED = 100


def open_record(app: App) -> None:
    try:
        app.push(RecordScreen(app, load_record()))
    except StoreError as error:
        dialogs.tell(app, "Your record cannot be read", str(error))


class RecordScreen(Screen):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._totals = record, report.totals(record)
        self._medals, self._tallies = report.medal_counts(record), report.tallies(record)
        self._points, self._trend = report.points_thrown_away(record), report.trend(record)

    def draw(self, ui: Ui) -> None:
        room = ui.page("Your record", self.back)
        self._draw_totals(ui, ui.panel(room.top(84, gap=10)))
        left, right = room.columns([1.1, 1], gap=10)
        self._draw_results(ui, ui.panel(left, pad=16))
        graph, years = right.rows(2, gap=10)
        self._draw_points(ui, ui.panel(graph, pad=16))
        self._draw_years(ui, ui.panel(years, pad=16))

    def _draw_totals(self, ui: Ui, box: Box) -> None:
        medals = box.right(270)
        for cell, (medal, count) in zip(medals.columns(3), self._medals.items(), strict=True):
            ui.tip(cell, f"{medal.capitalize()} medals")
            ui.picture(cell.left(46, gap=2), art.sprite(f"medals/{medal}", ui.px(50)))
            ui.label(cell, str(count), theme.HEADING)
        for cell, (icon, figure, what) in zip(box.columns(4), self._totals, strict=True):
            ui.icon(cell.left(40, gap=8), icon, theme.WOOD)
            top, bottom = cell.rows([4, 3], gap=0)
            ui.label(top, figure, theme.HEADING)
            ui.label(bottom, what, theme.SMALL, theme.FAINT)

    def _draw_results(self, ui: Ui, box: Box) -> None:
        ui.heading(box, "Results")
        ui.paragraph(box, self._tallies, theme.SMALL, gap=8)
        with ui.scroll(box, "results") as inner:
            for result in self._record.results[: -_MOST_LISTED - 1 : -1]:
                row = inner.top(28, gap=1)
                medal = row.left(26)
                if result.won and result.unaided and result.level in MEDALS:
                    ui.picture(medal, art.sprite(f"medals/{MEDALS[result.level]}", ui.px(26)))
                title, verdict, day = row.columns([3, 4.2, 1.1])
                ui.label(title, result.title, theme.STRONG)
                colour = theme.GREEN if result.won else theme.INK
                ui.label(verdict, report.result_text(result), theme.SMALL, colour)
                ui.label(day, f"{result.day:%d %b}", theme.SMALL, theme.FAINT, "right")

    def _draw_points(self, ui: Ui, box: Box) -> None:
        ui.heading(box, "Points thrown away in a game")
        ui.paragraph(box, self._trend, theme.SMALL, gap=8)
        if points := self._points[-_MOST_LISTED:]:
            _draw_bars(ui, box, points)

    def _draw_years(self, ui: Ui, box: Box) -> None:
        ui.heading(box, "Past years")
        if not self._record.years:
            ui.paragraph(box, "No year in the warren has ended yet.", theme.SMALL)
        with ui.scroll(box, "years") as inner:
            for year in self._record.years[: -_MOST_LISTED - 1 : -1]:
                row = inner.top(34, gap=3)
                tell = partial(self._tell, year)
                ui.button(row.right(90), "Story", tell, "book")
                ui.icon(row.left(26), "star" if year.won else "snow", theme.WOOD)
                ui.label(row, report.year_text(year), theme.SMALL)

    def _tell(self, year: PastYear) -> None:
        dialogs.tell(self.app, f"A {year.difficulty} year, seed {year.seed}", "\n".join(year.story))


def _draw_bars(ui: Ui, box: Box, points: Sequence[float]) -> None:
    """A bar for each game, the oldest first, and a line for the running average."""
    most = max(*points, 20)
    axis = box.left(34)
    ui.label(axis.top(18), f"{most:.0f}", theme.SMALL, theme.FAINT, "right")
    ui.label(axis.bottom(18), "0", theme.SMALL, theme.FAINT, "right")
    area = ui.card(box, theme.CREAM, pad=6)
    cells, line = area.columns(max(len(points), 12), gap=1), []
    for cell, point, average in zip(cells, points, report.running_average(points), strict=False):
        line.append((cell.rect.centerx, cell.rect.bottom - cell.rect.height * average / most))
        ui.surface.fill(theme.GOLD, cell.bottom(max(cell.height * point / most, 1)).rect)
    if len(line) > 1:
        pygame.draw.lines(ui.surface, theme.INK, False, line, max(2, ui.px(2)))
