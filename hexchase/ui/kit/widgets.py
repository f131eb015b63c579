"""Buttons, choices, steppers, sliders and switches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Surface

from hexchase.ui.kit import theme
from hexchase.ui.kit.box import Box
from hexchase.ui.kit.controls import Callback, Control, Controls, Pointer
from hexchase.ui.kit.entry import FIELD, Entries
from hexchase.ui.kit.input import key_caption
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import Colour, mix

T = TypeVar("T")
OpenList = Callable[[str, list[tuple[str, Callback]], int | None], object]


class Ui(Entries):
    def __init__(self, surface: Surface, controls: Controls, open_list: OpenList) -> None:
        super().__init__(surface, controls)
        self._open_list = open_list

    def page(self, title: str, back: Callback) -> Box:
        """Begin a whole screen, and return the room below its title."""
        self.backdrop()
        room = self.window().inset(16, 12)
        head = room.top(46, gap=10)
        self.button(head.left(110, gap=18).inset(0, 3), "Back", back, icon="back")
        self.label(head, title, theme.TITLE, theme.CREAM)
        return room

    def button(
        self,
        box: Box,
        label: str,
        on_click: Callback,
        icon: str | None = None,
        key: str | None = None,
        tip: str | None = None,
        why_not: str | None = None,
        primary: bool = False,
        selected: bool = False,
        badge: str | None = None,
        icon_only: bool = False,
    ) -> bool:
        """Returns whether the player points at it, by mouse or by keyboard."""
        tip = tip or (label if icon_only else None)
        if key:
            self.key(key, label, partial(self.controls.activate, on_click, why_not))
            tip = f"{tip or label} ({key_caption(key)})"
        control = Control(label, box.rect, on_click, tip=tip, why_not=why_not)
        pointed = self.declare(control)
        if not self.visible(box):
            return pointed
        down = selected or (pointed and self.controls.held == control.name)
        look, ink = _button_look(bool(why_not), primary, selected, pointed, down)
        self.plate(box, look)
        face = box.inset(min(8, box.width / 8), 2)
        face.bottom(look.lip, gap=0)
        style = theme.HEADING if box.height >= 48 else theme.STRONG
        if badge:
            pill = face.right(self.text_width(badge, theme.SMALL) + 10, gap=3)
            self.label(pill, badge, theme.SMALL, ink, "centre")
        if icon:
            side = min(face.height - 4, face.width, 30)
            words = 0 if icon_only else self.text_width(label, style) + 6
            face = face.centred(min(face.width, side + words), face.height)
            self.icon(face.left(side, gap=5), icon, ink)
        if not (icon and icon_only):
            self.label(face, label, style, ink, "centre")
        return pointed

    def choice(
        self,
        box: Box,
        label: str,
        options: Sequence[T],
        value: T,
        on_change: Callable[[T], object],
        text: Callable[[T], str] = str,
        caption: bool = True,
    ) -> None:
        """A row of buttons if they fit, and else one that opens a list."""
        picks: list[tuple[str, Callback]] = [(text(o), partial(on_change, o)) for o in options]
        chosen = options.index(value) if value in options else None
        room = self._captioned(box, label) if caption else box
        widths = [self.text_width(words, theme.STRONG) + 18 for words, _ in picks[:9]]
        if len(picks) < 9 and sum(widths) * 0.92 <= room.width:
            even = max(widths) * len(widths) <= room.width
            for index, cell in enumerate(room.columns(len(picks) if even else widths, gap=3)):
                self.button(cell, *picks[index], selected=index == chosen)
            return

        def step(by: int) -> None:
            picks[((chosen or 0) + by) % len(picks)][1]()

        open_list = partial(self._open_list, label, picks, chosen)
        pointed = self.declare(Control(label, room.rect, open_list, adjust=step))
        self.plate(room, FIELD._replace(edge=theme.INK) if pointed else FIELD)
        face = room.inset(8, 0)
        self.icon(face.right(16), "down")
        self.label(face, text(value))

    def stepper(
        self, box: Box, label: str, value: int, allowed: range, on_change: Callable[[int], object]
    ) -> None:
        def step(by: int) -> None:
            if value + by * allowed.step in allowed:
                on_change(value + by * allowed.step)

        caption = box.copy()
        side = min(box.height, box.width / 4, 32)
        number = max(26, self.text_width(str(value), theme.STRONG) + 8)
        room = caption.right(2 * side + number + 4, gap=4)
        self.label(caption, label)
        self.declare(Control(label, room.rect, adjust=step))
        self.step_buttons(room, label, side, step, lambda by: value + by * allowed.step in allowed)
        self.label(room, str(value), theme.STRONG, align="centre")

    def step_buttons(
        self,
        room: Box,
        label: str,
        side: float,
        step: Callable[[int], object],
        can: Callable[[int], bool],
    ) -> None:
        """A minus and a plus, cut off the ends of `room`."""
        for end, sign, by in (room.left(side, 2), "minus", -1), (room.right(side, 2), "plus", 1):
            press = partial(_when_pressed, partial(step, by))
            pointed = self.declare(Control(f"{label} {sign}", end.rect, pointer=press))
            look, ink = _button_look(not can(by), pointed=pointed)
            self.plate(end, look._replace(lip=0))
            self.icon(end.inset(side / 4), sign, ink)

    def slider(
        self,
        box: Box,
        label: str,
        value: float,
        low: float,
        high: float,
        on_change: Callable[[float], object],
        caption: bool = True,
    ) -> None:
        room = self._captioned(box, label) if caption else box
        track = room.centred(room.width - 22, 10)

        def move_to(share: float) -> None:
            on_change(low + (high - low) * max(0.0, min(1.0, share)))

        def drag(pointer: Pointer) -> None:
            if pointer.kind in ("press", "drag"):
                move_to((pointer.pos[0] - track.rect.left) / max(1, track.rect.width))

        share = (value - low) / (high - low) if high > low else 0.0
        self.declare(
            Control(label, room.rect, pointer=drag, adjust=lambda by: move_to(share + by / 10))
        )
        self.meter(track, share, theme.GREEN)
        knob = room.centred(22, 22)
        knob.rect.centerx = track.rect.left + round(share * track.rect.width)
        self.plate(knob, PlateStyle(theme.GOLD, theme.INK, radius=11))

    def number(
        self, box: Box, label: str, value: int, allowed: range, on_change: Callable[[int], object]
    ) -> None:
        """For a wide range: a slider to get near, and a stepper to be exact."""
        row, low, span = box.copy(), allowed[0], allowed[-1] - allowed[0]

        # Small numbers are the usual ones, so they get most of the slider's length.
        def slide(share: float) -> None:
            on_change(low + round(span * share**2))

        self.stepper(row.left(186, gap=2), label, value, allowed, on_change)
        share = (max(value - low, 0) / span) ** 0.5
        self.slider(row, f"{label} slider", share, 0, 1, slide, caption=False)

    def toggle(
        self,
        box: Box,
        label: str,
        on: bool,
        on_change: Callable[[bool], object],
        tip: str | None = None,
        why_not: str | None = None,
    ) -> None:
        flip = partial(on_change, not on)
        pointed = self.declare(Control(label, box.rect, flip, tip=tip, why_not=why_not))
        room = box.copy()
        square = room.left(24, gap=8).centred(22, 22)
        fill = theme.GREEN if on else theme.CREAM
        fill = mix(fill, theme.CARD, 0.6) if why_not else fill
        self.plate(square, PlateStyle(fill, theme.INK if pointed else theme.FAINT, radius=5))
        if on:
            self.icon(square.inset(3), "check", theme.CREAM)
        self.label(room, label, colour=theme.FAINT if why_not else theme.INK)


def _when_pressed(act: Callback, pointer: Pointer) -> None:
    if pointer.kind == "press" and pointer.button == 1:
        act()


def _button_look(
    barred: bool,
    primary: bool = False,
    selected: bool = False,
    pointed: bool = False,
    down: bool = False,
) -> tuple[PlateStyle, Colour]:
    if barred:
        return PlateStyle(theme.CARD, mix(theme.CARD, theme.WOOD, 0.25), line=1), theme.FAINT
    fill, ink = theme.CREAM, theme.INK
    if selected:
        fill = theme.GOLD
    elif primary:
        fill, ink = mix(theme.GREEN, theme.INK, 0.18), theme.CREAM
    edge = mix(fill, theme.INK, 0.7) if selected or primary else theme.WOOD
    if pointed:
        fill = mix(fill, theme.GOLD, 0.3)
    return PlateStyle(fill, edge, lip=0 if down else 3), ink
