"""A painter that also takes note of controls: areas, keys, scrolling, tips and the focus."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from math import inf

from pygame import Rect, Surface

from hexchase.ui.kit import theme
from hexchase.ui.kit.box import Box
from hexchase.ui.kit.controls import Callback, Control, Controls, Hotkey, Point, Pointer, Scroll
from hexchase.ui.kit.painter import Painter
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.text import capital

_ENDLESS = 2**24
_TIP_DELAY = 0.35
_TIP_WIDTH = 300
_LONGEST_TIP = 600
_BAR_WIDTH = 9
_MENU_ROW_SHAPE = 6
"""A control this many times as wide as it is tall has its tip beside it, clear of the next."""


class Canvas(Painter):
    def __init__(self, surface: Surface, controls: Controls) -> None:
        super().__init__(surface)
        self.controls = controls
        self.time = 0.0
        self.due = inf
        """When the next frame is wanted, if no event comes first."""
        self.topic = ""
        """The heading under which the keys declared next are listed."""
        self.scrolls: dict[str, Scroll] = {}
        self._scroll: Scroll | None = None
        self._hover_since: tuple[object, float] = None, 0.0

    def animate(self) -> None:
        self.wake_in(0)

    def wake_in(self, seconds: float) -> None:
        self.due = min(self.due, self.time + seconds)

    @property
    def mouse(self) -> Point | None:
        return self.controls.mouse if self.controls.mouse_in_use else None

    def hovered(self, box: Box) -> bool:
        seen = box.rect.clip(self.surface.get_clip())
        return self.mouse is not None and seen.collidepoint(self.mouse)

    def key(self, name: str, meaning: str, press: Callback) -> None:
        self.controls.hotkeys[name] = Hotkey(meaning, press, self.topic)

    def keep_keys(self, names: Collection[str]) -> None:
        """During an animation: these keys wait, in order, until a frame no longer says so."""
        self.controls.awaited = names

    def declare(self, control: Control) -> bool:
        """Take note of a control, and say whether the player is pointing at it."""
        control.scroll = self._scroll
        name = self.controls.add(control).name
        return name == (self.controls.hover if self.mouse else self.controls.focus)

    def area(self, box: Box, label: str, on_pointer: Callable[[Pointer], object]) -> None:
        self.declare(Control(label, box.rect, pointer=on_pointer))

    def hotspot(self, box: Box, label: str, on_click: Callback, tip: str | None = None) -> bool:
        return self.declare(Control(label, box.rect, on_click, tip=tip))

    def tip(self, box: Box, text: str) -> None:
        self.declare(Control(text, box.rect, tip=text))

    def cover(self, box: Box) -> None:
        """Keep the pointer from whatever has been declared under `box`, and notices off it."""
        self.declare(Control("", box.rect))
        self.cards.append(box.rect.copy())

    def intercept(self, box: Box, on_click: Callback) -> None:
        """Take the clicks in `box` that no live button wants. Hovering, drags and wheel go on."""
        self.controls.interception = box.rect, on_click

    @contextmanager
    def scroll(self, box: Box, key: str, from_end: bool = False) -> Iterator[Box]:
        """An endlessly tall box to cut from, of which `box` shows a part."""
        scroll = self.scrolls.setdefault(key, Scroll(box.rect))
        scroll.view, view = box.rect, box.copy()
        bar = view.right(_BAR_WIDTH, gap=4) if scroll.most else None
        top = view.rect.top - scroll.offset
        inner = self.box(Rect(view.rect.left, top, view.rect.width, _ENDLESS))
        self.controls.scrolls.append(scroll)
        outer, self._scroll = self._scroll, scroll
        try:
            with self.clipped(box):
                yield inner
        finally:
            self._scroll = outer
        excess = inner.rect.top - top - view.rect.height
        most = excess if excess > self.px(theme.GAP + 2) else 0
        if most != scroll.most:
            stays_at_end = from_end and scroll.offset == scroll.most
            scroll.most = most
            scroll.move(most if stays_at_end else 0)
            self.animate()
        if bar:
            self._scroll_bar(bar, scroll)

    def _scroll_bar(self, bar: Box, scroll: Scroll) -> None:
        track = bar.rect
        length = max(self.px(28), track.height**2 // max(1, track.height + scroll.most))
        travel = max(1, track.height - length)

        def drag(pointer: Pointer) -> None:
            if pointer.kind in ("press", "drag"):
                wanted = (pointer.pos[1] - track.top - length / 2) / travel * scroll.most
                scroll.move(wanted - scroll.offset)

        down = travel * scroll.offset // max(1, scroll.most)
        thumb = self.box(Rect(track.left, track.top + down, track.width, length))
        self.plate(bar, PlateStyle(theme.CARD, theme.CARD, radius=4))
        self.plate(thumb, PlateStyle(theme.FAINT, theme.FAINT, radius=4))
        self.area(bar.inset(-3, 0), "Scroll bar", drag)

    def finish(self) -> None:
        """Paint what lies over everything: the ring round the focus, and a tip."""
        controls = self.controls
        if controls.find_hover():
            self.animate()
        if controls.hover != self._hover_since[0]:
            self._hover_since = controls.hover, self.time
        pointed = controls.named(controls.hover if self.mouse else controls.focus)
        if not (pointed and (pointed.tip or pointed.why_not)):
            self._show_in_full()
        if pointed is None:
            return
        if not self.mouse:
            with self.clipped(
                self.box(pointed.scroll.view).inset(-4) if pointed.scroll else self.window()
            ):
                ring = self.box(pointed.rect)
                self.plate(ring.inset(-3), PlateStyle(None, theme.INK, radius=11, line=5))
                self.plate(ring.inset(-2), PlateStyle(None, theme.GOLD, radius=10, line=3))
        if pointed.tip or pointed.why_not:
            wait = self._hover_since[1] + _TIP_DELAY - self.time if self.mouse else 0
            if wait > 0:
                self.wake_in(wait)
            else:
                self._show_tip(pointed)

    def _show_in_full(self) -> None:
        """A text that was cut short can be read by pointing at it."""
        for rect, text in reversed(self.cut_short):
            if self.mouse and rect.collidepoint(self.mouse):
                self._show_tip(Control(text, rect, tip=text[:_LONGEST_TIP]))
                return

    def _show_tip(self, control: Control) -> None:
        parts = [(control.tip, theme.CREAM), (control.why_not, theme.GOLD)]
        texts = [(capital(text), colour) for text, colour in parts if text]
        lines = [line for text, _ in texts for line in text.splitlines()]
        width = min(_TIP_WIDTH, 2 + max(self.text_width(line, theme.SMALL) for line in lines))
        height = sum(self.text_height(text, width, theme.SMALL) + 4 for text, _ in texts)
        window, box = self.window().inset(4).rect, self.window().centred(width + 21, height + 16)
        box.rect.midtop = control.rect.centerx, control.rect.bottom + self.px(6)
        if box.rect.bottom > window.bottom:
            box.rect.bottom = control.rect.top - self.px(6)
        is_menu_row = control.rect.width > _MENU_ROW_SHAPE * control.rect.height
        if is_menu_row and control.rect.right + box.rect.width < window.right:
            box.rect.midleft = control.rect.right + self.px(6), control.rect.centery
        box.rect.clamp_ip(window)
        inner = self.card(box, theme.INK, pad=10, edge=theme.FAINT)
        for text, colour in texts:
            self.paragraph(inner, text, theme.SMALL, colour)
