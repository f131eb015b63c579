"""The controls that the last frame declared, and the routing of intents to them."""

from collections import Counter, deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from math import dist, inf
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

Point = tuple[int, int]
Callback = Callable[[], object]

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_DRAG_PIXELS = 6


class Pointer(NamedTuple):
    """A "click" is a release with no drag before it. A wheel's notches are in `delta[1]`.

    Scrolling sideways is a "pan", by the pixels in `delta`.
    """

    kind: Literal["move", "press", "drag", "release", "click", "wheel", "pan"]
    pos: Point
    button: int = 0
    delta: Point = (0, 0)


@dataclass
class Scroll:
    """How far a scrolling area has moved, in pixels. It lasts from frame to frame."""

    view: Rect
    offset: int = 0
    most: int = 0

    def move(self, pixels: float) -> None:
        self.offset = max(0, min(self.most, self.offset + round(pixels)))

    def reveal(self, rect: Rect) -> None:
        self.move(min(rect.top - self.view.top, max(0, rect.bottom - self.view.bottom)))


@dataclass
class Control:
    label: str
    rect: Rect
    press: Callback | None = None
    pointer: Callable[[Pointer], object] | None = None
    adjust: Callable[[int], object] | None = None
    """What the left and right arrows do while it has the focus."""
    tip: str | None = None
    why_not: str | None = None
    scroll: Scroll | None = None
    name: tuple[str, int] = ("", 0)
    """The same from frame to frame: the label, and how many before it had that label."""

    @property
    def focusable(self) -> bool:
        return bool(self.press or self.adjust)

    def contains(self, point: Point) -> bool:
        in_view = self.scroll is None or self.scroll.view.collidepoint(point)
        return in_view and self.rect.collidepoint(point)


class Hotkey(NamedTuple):
    meaning: str
    press: Callback
    topic: str


class Capture(NamedTuple):
    """A field that is being typed in. `take` sees events first, and says which it has used."""

    rect: Rect
    take: Callable[[pygame.Event], bool]


class Controls:
    def __init__(self, on_press: Callback, on_refusal: Callable[[str], object]) -> None:
        self._on_press, self.refuse = on_press, on_refusal
        self.declared: list[Control] = []
        self.hotkeys: dict[str, Hotkey] = {}
        self.scrolls: list[Scroll] = []
        self.capture: Capture | None = None
        self.awaited: Collection[str] = ()
        """Keys that mean nothing yet, and are kept until they do."""
        self.kept: deque[list[str]] = deque()
        self.interception: tuple[Rect, Callback] | None = None
        self.mouse: Point = (-1, -1)
        self.mouse_in_use = False
        self.hover: tuple[str, int] | None = None
        self.focus: tuple[str, int] | None = None
        self.held: tuple[str, int] | None = None
        self._pressed = Pointer("press", (0, 0))
        self._dragged = False
        self._first = 0
        self._labels: Counter[str] = Counter()

    def clear(self) -> None:
        self.declared, self.hotkeys, self.scrolls, self.capture = [], {}, [], None
        self.interception, self.awaited = None, ()
        self.count_from(0)

    def count_from(self, first: int) -> None:
        """Keeps the names in a row of a long list steady, though the rows above are left out."""
        self._first = first
        self._labels.clear()

    def add(self, control: Control) -> Control:
        control.name = control.label, self._first + self._labels[control.label]
        self._labels[control.label] += 1
        self.declared.append(control)
        return control

    def named(self, name: tuple[str, int] | None) -> Control | None:
        return next((control for control in self.declared if control.name == name), None)

    def at(self, point: Point) -> Control | None:
        return next((each for each in reversed(self.declared) if each.contains(point)), None)

    def find_hover(self) -> bool:
        """Note what lies under the mouse, and say whether that has changed."""
        under = self.at(self.mouse) if self.mouse_in_use else None
        was, self.hover = self.hover, under.name if under else None
        return was != self.hover

    def activate(self, press: Callback, why_not: str | None) -> None:
        if why_not:
            self.refuse(why_not)
        else:
            self._on_press()
            press()

    # The pointer

    def point(self, pointer: Pointer) -> None:
        last, self.mouse, self.mouse_in_use = self.mouse, pointer.pos, True
        self.find_hover()
        under, held = self.named(self.hover), self.named(self.held)
        if pointer.kind == "wheel":
            self._turn_wheel(pointer, under)
        elif pointer.kind == "pan":
            _send(under, pointer)
        elif pointer.kind == "press":
            self.held, self._pressed, self._dragged = self.hover, pointer, False
            if self.focus != self.hover:
                self.focus = None
            _send(under, pointer)
        elif pointer.kind == "release":
            self.held = None
            _send(held, pointer)
            self._click(pointer, held, under)
        elif held is None:
            _send(under, pointer)
        elif self._dragged or dist(pointer.pos, self._pressed.pos) > _DRAG_PIXELS:
            x, y = last if self._dragged else self._pressed.pos
            self._dragged = True
            delta = pointer.pos[0] - x, pointer.pos[1] - y
            _send(held, Pointer("drag", pointer.pos, self._pressed.button, delta))

    def let_go(self) -> None:
        """End a drag without a click, as the button's release will never be heard of."""
        held, self.held = self.named(self.held), None
        _send(held, Pointer("release", self.mouse, self._pressed.button))

    def _click(self, pointer: Pointer, held: Control | None, under: Control | None) -> None:
        live = held and held.press and not held.why_not
        if self.interception and self.interception[0].collidepoint(pointer.pos) and not live:
            if not self._dragged:
                self.interception[1]()
        elif held and held.pointer:
            if not self._dragged:
                held.pointer(pointer._replace(kind="click"))
        elif held and held is under and held.press and pointer.button == pygame.BUTTON_LEFT:
            self.activate(held.press, held.why_not)

    def _turn_wheel(self, pointer: Pointer, under: Control | None) -> None:
        for scroll in reversed(self.scrolls):
            if scroll.view.collidepoint(pointer.pos):
                scroll.move(-pointer.delta[1] * scroll.view.height / 5)
                return
        _send(under, pointer)

    # The keyboard

    def press(self, names: list[str]) -> bool:
        """Act on the first of a key's names that means anything, now or when its wait is over."""
        if any(name in self.awaited for name in names) or (self.kept and not self.awaited):
            self.kept.append(names)
            return True
        return any(map(self.key, names))

    @property
    def has_key_due(self) -> bool:
        return bool(self.kept) and not self.awaited

    def press_kept(self) -> None:
        any(map(self.key, self.kept.popleft()))

    def key(self, name: str) -> bool:
        """Act on a key, and say whether it meant anything."""
        focused = self.named(self.focus)
        if name in ("tab", "shift+tab"):
            self._focus_next(focused, 1 if name == "tab" else -1)
        elif focused and focused.press and name in ("enter", "space"):
            self.activate(focused.press, focused.why_not)
        elif focused and focused.adjust and name in ("left", "right"):
            focused.adjust(_DIRECTIONS[name][0])
        elif name in self.hotkeys:
            if name in _DIRECTIONS or name == "escape":
                self.focus, self.mouse_in_use = None, False
            self.hotkeys[name].press()
        elif name in _DIRECTIONS:
            self._focus_towards(focused, _DIRECTIONS[name])
        elif name in ("pageup", "pagedown") and self.scrolls:
            scroll = (focused and focused.scroll) or max(self.scrolls, key=lambda each: each.most)
            scroll.move(scroll.view.height * (0.8 if name == "pagedown" else -0.8))
        else:
            return False
        return True

    def _focus_next(self, focused: Control | None, step: int) -> None:
        ring = [control for control in self.declared if control.focusable]
        if ring:
            place = ring.index(focused) + step if focused in ring else min(step, 0)
            self._give_focus(ring[place % len(ring)])

    def _focus_towards(self, focused: Control | None, direction: Point) -> None:
        if focused is None:
            self._focus_next(None, 1)
            return

        def remoteness(control: Control) -> float:
            away = pygame.Vector2(control.rect.center) - focused.rect.center
            ahead = away.dot(direction)
            return ahead + 3 * abs(away.cross(direction)) if ahead > 0 else inf

        others = (control for control in self.declared if control.focusable)
        nearest = min(others, key=remoteness, default=focused)
        if remoteness(nearest) < inf:
            self._give_focus(nearest)
        elif focused.scroll:
            focused.scroll.move(direction[1] * focused.scroll.view.height / 5)

    def _give_focus(self, control: Control) -> None:
        self.focus, self.mouse_in_use = control.name, False
        if control.scroll:
            control.scroll.reveal(control.rect)


def _send(control: Control | None, pointer: Pointer) -> None:
    if control and control.pointer:
        control.pointer(pointer)
