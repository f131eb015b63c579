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
import pygame

from benchmarks.window import FRAME, SIZE, megabytes
from hexchase.core.sides import Side
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.scenario.catalogue import entries
from hexchase.scenario.model import SYSTEMS
from hexchase.ui.app import App
from hexchase.ui.screens.opening import open_review, start_game
from hexchase.ui.screens.title import TitleScreen
from hexchase.ui.window import open_window

PERIODS = 10
REVIEW_SECONDS = 2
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
        game = Game(scenario, seed, dict.fromkeys(Side, Player(level)))
        start_game(app, game)
        screen = app.screen
        while app.screen is screen:
            if screen.table.paused:
                raise SystemExit(f"the AI gave up in {scenario.name}, seed {seed}")
            if counts["frames"] % SKIP_EVERY == 0:
                screen.table.skip()
            yield
        counts.update({"games": 1, "steps": len(game.steps), f"{scenario.system} games": 1})
        if seed % 3 == 0:
            open_review(app, game)
            counts["reviews"] += 1
            yield from range(round(REVIEW_SECONDS / FRAME))


def soak(seconds, level):
    app, counts = App(open_window(SIZE)), Counter()
    app.push(TitleScreen(app))
    frames, peaks = watch(app, level, counts), []
    try:
        for period in range(1, PERIODS + 1):
            deadline, samples = time.monotonic() + seconds / PERIODS, []
            while (began := time.monotonic()) < deadline:
                next(frames)
                app.step(pygame.event.get())
                if not samples or counts["frames"] % 60 == 0:
                    samples.append(megabytes(psutil.Process()))
                counts["frames"] += 1
                time.sleep(max(0, began + FRAME - time.monotonic()))
            peaks.append([max(each) for each in zip(*samples, strict=True)])
            print(
                f"to {period * seconds / PERIODS:4.0f} s: {counts['games']:3} games; at most "
                f"{peaks[-1][0]:.0f} MB in the window and {peaks[-1][1]:.0f} MB in the AI",
                flush=True,
            )
    finally:
        app.close()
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
