"""AI against AI in the window, round the shipped scenarios, with the memory in use as it goes.

Animation, sound, autosave and the AI's own process are all on. Every third game is reviewed.
"""

import argparse
import os
import time
from collections import Counter
from itertools import cycle, zip_longest
from tempfile import TemporaryDirectory

import psutil

from benchmarks.window import megabytes
from benchmarks.window_play import SIZE
from hexchase.core.sides import Side
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.scenario.catalogue import entries
from hexchase.scenario.model import SYSTEMS
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.navigation import go
from hexchase.ui.screens.review import ReviewScreen
from hexchase.ui.screens.title import TitleScreen
from hexchase.ui.window import open_window

PERIODS = 10
REVIEW_FRAMES = 120
SKIP_EVERY = 4
"""Frames. Skipping cuts each animation short, so that many games fit into the time."""


def scenarios():
    """For ever, with the systems taking turns."""
    shipped = [entry.scenario for entry in entries() if entry.shipped]
    shelves = [[each for each in shipped if each.system == system] for system in SYSTEMS]
    return cycle(each for row in zip_longest(*shelves) for each in row if each)


def watch(app, level, counts):
    """Yields before each frame."""
    for seed, scenario in enumerate(scenarios()):
        client = yield from play(
            app, Game(scenario, seed, dict.fromkeys(Side, Player(level))), counts
        )
        if seed % 3 == 0:
            app.go(places.Review(client))
            counts["reviews"] += 1
            yield from range(REVIEW_FRAMES)
            if not isinstance(app.screen, ReviewScreen):
                raise SystemExit(f"the review of {scenario.name} failed, seed {seed}")
        app.pop_to(app.screens[0])


def play(app, game, counts):
    """A function of its own, so that the benchmark keeps no closed screen in memory."""
    app.go(places.Play(game))
    screen, where = app.screen, f"{game.scenario.name}, seed {game.seed}"
    while app.screen is screen and not screen.playback.ended:
        if screen.playback.paused:
            raise SystemExit(f"the AI gave up in {where}")
        if counts["frames"] % SKIP_EVERY == 0:
            screen.playback.skip()
        yield
    if not game.state.outcome:
        raise SystemExit(f"the window failed in {where}")
    counts.update({"games": 1, "steps": len(game.steps), f"{game.scenario.system} games": 1})
    return screen.client


class Soak(App):
    """The window's own loop, with `watch` in the player's seat."""

    def __init__(self, seconds, level):
        super().__init__(open_window(SIZE), go)
        self.push(TitleScreen(self))
        self.counts, self.peaks, self.samples = Counter(), [], []
        self.frames = watch(self, level, self.counts)
        self.began, self.period = time.monotonic(), seconds / PERIODS

    def step(self, events):
        next(self.frames)
        super().step(events)
        self.ui.animate()
        if not self.samples or self.counts["frames"] % 60 == 0:
            self.samples.append(megabytes(psutil.Process()))
        self.counts["frames"] += 1
        if time.monotonic() > self.began + self.period * (len(self.peaks) + 1):
            self.end_period()

    def end_period(self):
        window, ai = (max(each) for each in zip(*self.samples, strict=True))
        self.peaks.append((window, ai))
        self.samples = []
        print(
            f"to {len(self.peaks) * self.period:4.0f} s: {self.counts['games']:3} games; "
            f"at most {window:.0f} MB in the window and {ai:.0f} MB in the AI",
            flush=True,
        )
        if len(self.peaks) == PERIODS:
            self.close()


def soak(seconds, level):
    app = Soak(seconds, level)
    app.run()
    counts, peaks = app.counts, app.peaks
    print(", ".join(f"{count} {name}" for name, count in counts.items()))
    for name, series in zip(("window", "AI"), zip(*peaks, strict=True), strict=True):
        growth = max(series[PERIODS // 2 :]) - max(series[: PERIODS // 2])
        print(f"the {name}'s peak in the second half, less that in the first: {growth:+.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600, help="30 makes a short run")
    parser.add_argument("--level", default="normal", choices=("random", "easy", "normal", "hard"))
    options = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with TemporaryDirectory() as home:
        os.environ["HEXCHASE_HOME"] = home
        soak(options.seconds, options.level)


if __name__ == "__main__":
    main()
