"""Drives the window as a player does: with pygame's own mouse and key events."""

from concurrent.futures import Future

import pygame

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.client import local_client
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.ui.app import App
from hexchase.ui.kit.input import NAMED_KEYS
from hexchase.ui.navigation import go
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.screens.title import TitleScreen
from hexchase.ui.window import open_window

KEYS = {name: key for key, name in reversed(NAMED_KEYS.items())}
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
FRAME = 0.05


def repeat(act, until, most=200):
    for _ in range(most):
        if until():
            return
        act()
    raise AssertionError("what was waited for never happened")


class InlineWorker:
    """Answers at once, in this process."""

    def submit(self, function, *args, **progress):
        future = Future()
        future.set_result(function(*args, **progress))
        return future

    def close(self):
        pass


class Driver:
    """The title screen is up. Time passes only as frames are stepped."""

    def __init__(self, size=(1280, 720), animation="off", worker=None):
        self.app = App(open_window(size), go, worker or InlineWorker())
        self.now = 0.0
        self.app.clock = lambda: self.now
        self.app.ai_nodes = 40
        if animation:
            self.app.settings = self.app.settings.changed({"animation": animation, "muted": True})
        pygame.event.clear()
        self.open(TitleScreen(self.app))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()
        self.app.window.destroy()

    @property
    def screen(self):
        return self.app.screen

    def open(self, screen):
        self.app.push(screen)
        self.settle()
        return screen

    def play(self, scenario, fugitives="human", pursuers="human", seed=1, **options):
        players = {FUGITIVES: Player(fugitives), PURSUERS: Player(pursuers)}
        return self.open(
            PlayScreen(self.app, local_client(Game(scenario, seed, players, **options)))
        )

    # Time

    def frame(self, seconds=FRAME):
        self.now += seconds
        self.app.step(pygame.event.get())

    def settle(self, most=3000):
        """Step frames until the window has nothing more to do by itself."""
        for _ in range(most):
            self.frame()
            if not self.app.screens or not self.app.busy:
                return
        raise AssertionError("the window never came to rest")

    # The mouse

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def hover(self, target):
        pos = self._reach(target) if isinstance(target, str) else tuple(map(round, target))
        self.post(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))
        self.frame()
        return pos

    def click(self, label, nth=0, settle=True):
        self.click_at(self._reach(label, nth), settle=settle)

    def click_at(self, pos, button=1, settle=True):
        pos = self.hover(pos)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)
        self.settle() if settle else self.frame()

    def drag(self, start, end, button=1, steps=4):
        start, end = pygame.Vector2(self.hover(start)), pygame.Vector2(end)
        self.post(pygame.MOUSEBUTTONDOWN, pos=tuple(start), button=button)
        for step in range(1, steps + 1):
            self.hover(start.lerp(end, step / steps))
        self.post(pygame.MOUSEBUTTONUP, pos=tuple(end), button=button)
        self.settle()

    def wheel(self, pos, notches):
        self.hover(pos)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.settle()

    def _reach(self, label, nth=0):
        """The middle of a control, after wheeling it into view."""
        for _ in range(200):
            control = self.control(label, nth)
            if control.contains(control.rect.center):
                return control.rect.center
            view = control.scroll.view
            self.wheel(view.center, 1 if control.rect.centery < view.top else -1)
        raise AssertionError(f"{label!r} cannot be scrolled into view")

    # The keyboard, and the rest

    def press(self, *names, settle=True):
        for name in names:
            *held, last = name.split("+") if name != "+" else [name]
            mod = sum(MODIFIERS[each] for each in held)
            key, typed = (KEYS[last], "") if last in KEYS else (ord(last), last)
            self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=typed, scancode=0)
            if typed and "ctrl" not in held:
                self.post(pygame.TEXTINPUT, text=typed)
            self.post(pygame.KEYUP, key=key, mod=mod, unicode=typed, scancode=0)
            self.settle() if settle else self.frame()

    def type(self, text):
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()[0]), mod=0, unicode=letter, scancode=0)
            self.post(pygame.TEXTINPUT, text=letter)
            self.post(pygame.KEYUP, key=ord(letter.lower()[0]), mod=0, unicode=letter, scancode=0)
        self.settle()

    def resize(self, size):
        self.app.window.size = size
        self.frame()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    # What is on the screen

    def labels(self):
        return [control.label for control in self.app.controls.declared]

    def control(self, label, nth=0):
        control = self.app.controls.named((label, nth))
        assert control, f"no {label!r} among {self.labels()}"
        return control

    def texts(self):
        return list(self.app.ui.written)

    def sees(self, words):
        return any(words in text for text in self.texts())

    def screenshot(self, path):
        pygame.image.save(self.app.window.get_surface(), path)
