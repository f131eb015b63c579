"""The list of lessons."""

from functools import lru_cache, partial

from pygame import Surface

from hexchase.pursuit.state import start
from hexchase.solo.lessons import completed
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.pursuit import picture
from hexchase.ui.pursuit.draw_tools import mark
from hexchase.ui.screen import Screen
from hexchase.ui.tutorial.course import Chapter, chapters
from hexchase.ui.tutorial.lesson import LessonScreen

_ACROSS = 4


class TutorialScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.revealed()

    def revealed(self) -> None:
        self._completed = completed()

    def draw(self, ui: Ui) -> None:
        room, everything = ui.page("Learn to play", self.back), chapters()
        to_do = [chapter for chapter in everything if chapter.name not in self._completed]
        foot = room.bottom(46, gap=10)
        if to_do:
            label, press = f"Start lesson {to_do[0].number}", partial(self._open, to_do[0])
        else:
            label, press = "Start a chase", partial(self.app.go, places.Picker())
        ui.button(foot.right(230), label, press, "play", "enter", primary=True)
        done = f"{len(everything) - len(to_do)} of {len(everything)} lessons complete"
        ui.label(foot, done, theme.HEADING, theme.CREAM)
        rows = room.rows(-(-len(everything) // _ACROSS), gap=10)
        cells = (cell for row in rows for cell in row.columns(_ACROSS, gap=10))
        for chapter, cell in zip(everything, cells, strict=False):
            self._draw_card(ui, cell, chapter)

    def _draw_card(self, ui: Ui, cell: Box, chapter: Chapter) -> None:
        name, press = chapter.scenario.name, partial(self._open, chapter)
        ui.key(str(chapter.number), name, press)
        pointed = ui.hotspot(cell, name, press)
        box = ui.panel(cell, theme.mix(theme.PAPER, theme.GOLD, 0.3 * pointed), pad=14)
        ui.paragraph(
            box.bottom(3 * ui.line_height(theme.SMALL), 2),
            chapter.scenario.description,
            theme.SMALL,
        )
        head = box.bottom(32)
        with ui.clipped(box):
            ui.picture(box, _thumbnail(chapter.number, box.rect.width))
        badge = head.left(30, gap=8)
        if chapter.name in self._completed:
            ui.picture(badge, mark("badge", badge.rect.width, theme.GREEN))
            ui.icon(badge.inset(6), "check", theme.CREAM)
        else:
            ui.picture(badge, mark("badge", badge.rect.width, theme.GOLD))
            ui.label(badge, str(chapter.number), theme.STRONG, align="centre")
        ui.label(head, name, theme.HEADING)

    def _open(self, chapter: Chapter) -> None:
        self.app.push(LessonScreen(self.app, chapter))


@lru_cache(maxsize=8)
def _thumbnail(number: int, width: int) -> Surface:
    return picture.draw(start(chapters()[number - 1].scenario.setup()), (width, width))
