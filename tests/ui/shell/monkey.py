"""A player who clicks, types and resizes at random, at any moment."""

from collections import Counter
from random import Random

import pygame

from hexchase.core.sides import CHANCE
from hexchase.ui.play.screen import PlayScreen
from tests.ui.driver import repeat

SIZES = [(1024, 640), (1280, 720), (1100, 900), (1500, 640), (1025, 641), (700, 500)]
ANY_KEYS = ["tab", "shift+tab", "enter", "space", "left", "right", "up", "down", "pagedown"]
TEXTS = ["7", "20", "-1", "Зайка", "野兔", "a b", "..", "<b>%s{0}", "x" * 70]
# These would end the run, or take its files out of the folder that it was given.
SHUNNED = {"Quit", "Up", "Full screen", "ctrl+q", "f11"}
LEAVING = {"Leave", "Back", "Give up", "Close", "escape"}


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.random = driver, Random(seed)
        self.visited = Counter()

    def run(self, gestures):
        kinds = {
            self.click_a_control: 30,
            self.press_a_hotkey: 25,
            self.click_anywhere: 10,
            self.play_something: 10,
            self.press_any_key: 10,
            self.wait: 6,
            self.drag: 3,
            self.wheel: 3,
            self.type: 2,
            self.resize: 1,
        }
        for gesture in self.random.choices([*kinds], [*kinds.values()], k=gestures):
            gesture()
            self.driver.frame(self.random.choice([0.001, 0.016, 0.1]))
            self.visited[type(self.driver.screen).__name__] += 1

    def point(self):
        return tuple(self.random.randrange(-5, side + 5) for side in self.driver.app.window.size)

    def pick(self, things, name):
        """Pages are left seldom, to explore them in depth, and dialogs often."""
        things = [thing for thing in things if name(thing) not in SHUNNED]
        leaving = 4 if self.driver.screen.overlay else 0.3
        weights = [leaving if name(thing) in LEAVING else 1 for thing in things]
        return self.random.choices(things, weights)[0] if things else None

    def click(self, pos, button=1):
        under = self.driver.app.controls.at(pos)
        if not (under and under.label in SHUNNED):
            self.driver.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
            self.driver.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def click_a_control(self):
        if control := self.pick(self.driver.app.controls.declared, lambda each: each.label):
            self.click(self.driver.hover(control.rect.center))

    def click_anywhere(self):
        self.click(self.driver.hover(self.point()), self.random.choice([1, 1, 2, 3, 6]))

    def press(self, name):
        controls = self.driver.app.controls
        if not (controls.focus and controls.focus[0] in SHUNNED and name in ("enter", "space")):
            self.driver.press(name, settle=False)

    def press_a_hotkey(self):
        self.press(self.pick(self.driver.app.controls.hotkeys, str))

    def press_any_key(self):
        self.press(self.random.choice(ANY_KEYS))

    def play_something(self):
        """Random clicks alone would seldom bring a game to its end."""
        screen = self.driver.screen
        for _ in range(4):
            if screen is self.driver.screen and isinstance(screen, PlayScreen):
                screen.playback.skip()
                if screen.playback.can_act:
                    screen.playback.play(self.random.choice(screen.game.state.legal_actions()))
                self.driver.frame()

    def wait(self):
        for _ in range(self.random.randrange(6)):
            self.driver.frame(0.1)

    def drag(self):
        """The button is sometimes left down, for the next gesture to find."""
        start, button = self.driver.hover(self.point()), self.random.choice([1, 2, 3])
        under = self.driver.app.controls.at(start)
        if not (under and under.label in SHUNNED):
            self.driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
            end = self.driver.hover(self.point())
            if self.random.random() < 0.8:
                self.driver.post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def wheel(self):
        self.driver.hover(self.point())
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.random.choice([-3, -1, 1, 3]))

    def type(self):
        self.driver.post(pygame.TEXTINPUT, text=self.random.choice(TEXTS))

    def resize(self):
        self.driver.resize(self.random.choice(SIZES))


def assert_not_stuck(driver):
    """Once it comes to rest, a game is over, or waits for something that a person can do."""
    driver.app.change_settings(animation="off")
    repeat(lambda: driver.press("escape", settle=False), until=lambda: not driver.screen.overlay)
    driver.settle(most=20_000)
    assert any(control.press and not control.why_not for control in driver.app.controls.declared)
    if isinstance(driver.screen, PlayScreen):
        playback = driver.screen.playback
        waits = (
            playback.can_act
            or playback.paused
            or playback.curtain
            or playback.held
            or playback.ended
        )
        assert waits or (playback.awaits_dice and playback.state.to_act == CHANCE)
