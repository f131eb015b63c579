"""The Rules screen: a tab for each page, its contents at the left, and the page itself."""

from functools import partial

from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.screen import Screen
from hexchase.ui.screens.rules.layout import TACTIC_ICONS, draw_section
from hexchase.ui.screens.rules.pages import PAGES, Link, Section, anchor_of, page

_LINE = 60


class RulesScreen(Screen):
    def __init__(self, app: App, system: str = "pursuit") -> None:
        super().__init__(app)
        self.page = system if system in PAGES else "how-to-play"
        self._anchor: str | None = None
        """Where to scroll, once the page has been laid out."""
        self._came_from: list[tuple[str, int]] = []

    def back(self) -> None:
        if self._came_from:
            self.page, offset = self._came_from.pop()
            self._scroll_to(offset)
        else:
            super().back()

    def _open(self, name: str) -> None:
        self.page, self._came_from = name, []

    def _follow(self, link: Link) -> None:
        self._came_from.append((self.page, self.scrolls[self.page].offset))
        self.page, self._anchor = link.page or self.page, link.anchor
        self.app.controls.focus = None

    def _scroll_to(self, offset: int) -> None:
        scroll = self.scrolls[self.page]
        scroll.move(offset - scroll.offset)

    def draw(self, ui: Ui) -> None:
        room = ui.page("Rules", self.back)
        tabs = ui.window().inset(16, 15).top(40).right(920).columns(len(PAGES))
        for number, (tab, name) in enumerate(zip(tabs, PAGES, strict=True), 1):
            open_it = partial(self._open, name)
            ui.button(tab, PAGES[name], open_it, key=str(number), selected=name == self.page)
        room = room.centred(min(room.width, 1248), room.height)
        contents = ui.panel(room.left(250, gap=10))
        starts = self._draw_page(ui, ui.panel(room, pad=20))
        if self._anchor is not None:
            anchors = (anchor_of(section.title) for section in page(self.page))
            self._scroll_to(dict(zip(anchors, starts, strict=True)).get(self._anchor, 0))
            # The scroll bar that a page gets on its first showing moves every line.
            self._anchor = self._anchor if ui.due <= ui.time else None
            ui.animate()
        self._draw_contents(ui, contents, starts)
        scroll = self.scrolls[self.page]
        ui.key("up", "Scroll up", partial(scroll.move, -ui.px(_LINE)))
        ui.key("down", "Scroll down", partial(scroll.move, ui.px(_LINE)))
        ui.key("home", "The top of the page", partial(self._scroll_to, 0))
        ui.key("end", "The end of the page", partial(self._scroll_to, scroll.most))

    def _draw_page(self, ui: Ui, box: Box) -> list[int]:
        """Returns how far down each section starts."""
        starts = []
        with ui.scroll(box, self.page) as inner:
            inner.right(4)
            top = inner.rect.top
            for section in page(self.page):
                starts.append(inner.rect.top - top)
                draw_section(ui, inner, section, self._follow)
            # Room after the last section, so that it too can be scrolled to the top.
            inner.top(max(0, box.rect.height + starts[-1] + top - inner.rect.top) / ui.scale, 0)
        return starts

    def _draw_contents(self, ui: Ui, box: Box, starts: list[int]) -> None:
        offset = self.scrolls[self.page].offset
        reading = max(start for start in starts if start <= offset + ui.px(_LINE))
        with ui.scroll(box, f"{self.page} contents") as inner:
            for section, start in zip(page(self.page), starts, strict=True):
                row = inner.top(ui.line_height() + 7, gap=1)
                pointed = ui.hotspot(row, section.title, partial(self._scroll_to, start))
                if pointed or start == reading:
                    fill = theme.GOLD if start == reading else theme.CARD
                    ui.plate(row, PlateStyle(fill, fill, radius=6))
                _draw_entry(ui, row.inset(6, 2), section)


def _draw_entry(ui: Ui, box: Box, section: Section) -> None:
    if section.title in TACTIC_ICONS:
        ui.icon(box.left(box.height), TACTIC_ICONS[section.title])
    elif section.minor:
        box.left(8)
    ui.label(box, section.title, theme.BODY if section.minor else theme.STRONG)
