"""The window's stack of screens, and the loop that feeds them."""

import gc
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

import pygame

from hexchase.ai.processes import Worker
from hexchase.ui import art, dialogs, places
from hexchase.ui.kit import Ui
from hexchase.ui.kit.controls import Controls
from hexchase.ui.kit.input import Inputs, is_input
from hexchase.ui.kit.key_table import ANYWHERE
from hexchase.ui.kit.toast import Toast
from hexchase.ui.screen import Screen
from hexchase.ui.settings import Settings, SettingsError, load_settings, save_settings
from hexchase.ui.sound import Sounds
from hexchase.ui.surface_cache import forget_pictures, suit_window

_FRAME_SECONDS = 1 / 60
_LONGEST_STEP = 0.1
# pygame's own wait looks for events every millisecond, which costs ten times as much as this.
_NAP_SECONDS = 0.01
_SHADE = (110, 104, 100)
_REMEMBERED_EVENTS = 40


class App:
    ai_nodes: int | None = None
    """A budget that makes the AI repeatable. By default it thinks by the clock."""

    def __init__(
        self,
        window: pygame.Window,
        go: Callable[[places.Place, "App"], None],
        worker: Worker | None = None,
    ) -> None:
        self.window, self._go = window, go
        window.set_icon(art.window_icon())
        self.worker = worker or Worker()
        self.screens: list[Screen] = []
        self.controls = Controls(partial(self.play_sound, "click"), self.refuse)
        self.ui = Ui(window.get_surface(), self.controls, partial(dialogs.choose, self))
        self.clock: Callable[[], float] = time.perf_counter  # monotonic is coarse on Windows
        self.last_events: deque[pygame.Event] = deque(maxlen=_REMEMBERED_EVENTS)
        """For the report of a fault."""
        self._inputs = Inputs(self.controls)
        self._sounds = Sounds()
        self._woken = threading.Event()
        self._stale = True
        self._toast = Toast()
        self._underlay: tuple[object, pygame.Surface] | None = None
        self._subject: Hashable = None
        self._full_screen = False
        self._page_closed = self._page_opened = False
        self.settings = Settings()
        self._unsaved_settings: dict[str, object] = {}
        try:
            self.settings = load_settings()
        except SettingsError as error:
            self.notify(str(error))

    # The stack

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def page(self) -> Screen:
        """The topmost screen that is not a dialog."""
        return next(screen for screen in reversed(self.screens) if not screen.overlay)

    def go(self, place: places.Place) -> None:
        self._go(place, self)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screen.focus = None if self.controls.capture else self.controls.focus
        self.screens.append(screen)
        self._page_opened |= not screen.overlay
        self._turn_page()

    def pop(self) -> None:
        self._close_top()
        self._turn_page()
        if self.screens:
            self.controls.focus = self.screen.focus
            self.screen.revealed()

    def replace(self, screen: Screen) -> None:
        self._close_top()
        self.screens.append(screen)
        self._turn_page()

    def pop_to(self, screen: Screen) -> None:
        while self.screen is not screen:
            self.pop()

    def _close_top(self) -> None:
        self._page_closed |= not self.screen.overlay
        self.screens.pop().closed()

    def _turn_page(self) -> None:
        self.controls.clear()
        self.controls.kept.clear()
        self.controls.focus = self.controls.held = self.controls.hover = self._underlay = None
        self._stale = True

    def quit(self) -> None:
        self.with_leave(self.close)

    def with_leave(self, then: Callable[[], object]) -> None:
        """Act once every screen has agreed to be closed."""
        for screen in self.screens:
            then = partial(screen.confirm_quit, then)
        then()

    def close(self) -> None:
        try:
            while self.screens:
                self._close_top()
            self._store_settings()
        finally:
            self.worker.close()

    # Services for screens

    def notify(self, text: str) -> None:
        self._toast = Toast.of(text, self.clock())
        self._stale = True

    def refuse(self, reason: str) -> None:
        self.play_sound("refuse")
        self.notify(reason)

    def play_sound(self, name: str) -> None:
        self._sounds.volume, self._sounds.muted = self.settings.volume, self.settings.muted
        self._sounds.play(name)

    def change_settings(self, **changes: object) -> None:
        self.settings = self.settings.changed(changes)
        self._unsaved_settings |= changes

    def _store_settings(self) -> None:
        changes, self._unsaved_settings = self._unsaved_settings, {}
        if changes:
            try:
                save_settings(changes)
            except SettingsError as error:
                self.notify(str(error))

    def think_about(self, setup: Hashable) -> None:
        """Each chase gets a fresh process, so that what the AI learnt of others cannot pile up."""
        if self._subject not in (None, setup):
            self.worker.close()
        self._subject = setup

    def wake(self) -> None:
        """Ask for a frame, from any thread."""
        self._woken.set()

    def watch(self, future: Future[Any]) -> None:
        future.add_done_callback(lambda _: self.wake())

    # The loop

    def run(self) -> None:
        """An error leads back to the menu, unless not even that can be shown."""
        recovering = False
        try:
            while self.screens:
                try:
                    self.step(self._await_events())
                    self.tidy()
                    recovering = False
                except Exception as error:
                    if recovering:
                        raise
                    recovering = True
                    self.go(places.Crash(error))
        finally:
            self.close()

    def tidy(self) -> None:
        """Once another page is showing, let go of the pictures that only the last one needed."""
        if self._page_closed:
            forget_pictures()
            self._stale = True
        if self._page_closed or self._page_opened:
            self._page_closed = self._page_opened = False
            gc.unfreeze()
            gc.collect()  # a picture counts for nothing with Python, so it would be in no hurry
            gc.freeze()  # or its next look through every module would cost a frame

    @property
    def busy(self) -> bool:
        """Whether another frame is wanted at once."""
        return self._stale or self._woken.is_set() or self.ui.due <= self.ui.time

    def _await_events(self) -> list[pygame.Event]:
        next_frame = self.ui.time + _FRAME_SECONDS
        while not (events := pygame.event.get()) and not self._stale:
            wait = max(self.ui.due, next_frame) - self.clock()
            if wait <= 0 or self._woken.wait(min(wait, _NAP_SECONDS)):
                break
        if events and all(event.type == pygame.MOUSEMOTION for event in events):
            time.sleep(max(0.0, next_frame - self.clock()))
            events += pygame.event.get()
        return events

    def step(self, events: list[pygame.Event]) -> None:
        """Act on the events, let time pass, and show a frame."""
        self._woken.clear()
        # An animation that ends a long sleep starts from its beginning.
        longest = _LONGEST_STEP if self.ui.due <= self.ui.time else _FRAME_SECONDS
        if self.controls.has_key_due:
            self._stale = True
            self.controls.press_kept()
        for event in events:
            # A control must never act on what an earlier event has since changed.
            if self._stale and self.screens and is_input(event):
                self._draw()
            if self.screens:
                self._handle(event)
        if self.controls.held is None:
            self._store_settings()
        if self.screens:
            self.screen.update(min(self.clock() - self.ui.time, longest))
        if self.screens:
            self.ui.time = self.clock()
            self._draw()
            self.window.flip()

    def _handle(self, event: pygame.Event) -> None:
        if is_input(event) and event.type != pygame.MOUSEMOTION:
            self._stale = True
            self.last_events.append(event)
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.page.dropped(Path(event.file))
        else:
            self._inputs.feed(event, self._density)

    @property
    def _density(self) -> float:
        return self.window.get_surface().width / self.window.size[0]

    def _draw(self) -> None:
        ui, self._stale = self.ui, False
        ui.begin(self.window.get_surface(), self.settings.text_scale)
        suit_window(ui.surface)
        if self.screen.overlay:
            self._draw_underlay()
        ui.due = inf
        self._draw_screen(self.screen)
        self._toast.draw(ui)
        ui.finish()
        self._inputs.offer_text_input(self._density)
        if self.controls.has_key_due:
            ui.animate()

    def _draw_screen(self, screen: Screen) -> None:
        ui = self.ui
        self.controls.clear()
        ui.scrolls = screen.scrolls
        ui.topic = ANYWHERE
        ui.key("escape", "Back", screen.back)
        ui.key("ctrl+q", "Quit", self.quit)
        ui.key("f11", "Full screen", self.toggle_full_screen)
        ui.key("m", "Mute", self.toggle_mute)
        if not isinstance(screen, dialogs.KeyList):
            ui.key("?", "List the keys", self.list_keys)
            ui.key("f1", "List the keys", self.list_keys)
        ui.topic = "On this page"
        screen.draw(ui)

    def _draw_underlay(self) -> None:
        """What lies under a dialog stands still, so it is painted once."""
        ui, controls = self.ui, self.controls
        look = ui.surface.size, self.settings.text_scale
        if self._underlay and self._underlay[0] == look:
            ui.surface.blit(self._underlay[1])
            return
        pointing = controls.mouse_in_use, controls.focus
        controls.mouse_in_use, controls.focus = False, None
        self._draw_screen(self.page)
        controls.mouse_in_use, controls.focus = pointing
        ui.surface.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
        ui.forget_page()
        self._underlay = look, ui.surface.copy()

    def list_keys(self) -> None:
        self.push(dialogs.KeyList(self, self.controls.hotkeys))

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.settings.muted)
        self.notify("Sound is off." if self.settings.muted else "Sound is on.")

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
