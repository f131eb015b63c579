"""The window at 1920×1080: frame times, the answer to a click, launch, idle CPU and memory.

A scripted player points, zooms, pans and clicks at 60 frames a second, against the hard AI in its
own process. Animation, autosave and the threat overlay are on.
"""

import argparse
import os
import subprocess
import sys
import time
from multiprocessing import get_context
from statistics import median
from tempfile import TemporaryDirectory

import psutil

LAUNCHES = 5
# The game's own entry point, which also says when it has shown each frame.
REPORTING = """
from hexchase.cli import main
from hexchase.ui import app, window
window.fitted_size = lambda desktop: (1920, 1080)
step = app.App.step
app.App.step = lambda self, events: (step(self, events), print(flush=True))
main()
"""


def boards():
    from hexchase.scenario.catalogue import entries
    from hexchase.scenario.generator import random_chase

    shipped = {
        e.name: e.scenario for e in entries() if e.shipped and e.scenario.system == "pursuit"
    }
    largest = max(shipped, key=lambda name: len(shipped[name].setup().board.terrain))
    return {
        "meadow": (shipped["meadow"], "fugitives"),
        "stone-to-stone, as the raptor": (shipped["stone-to-stone"], "pursuers"),
        f"{largest}, the largest shipped": (shipped[largest], "fugitives"),
        "200×200 with 24 animals, the limit": (
            random_chase(1, (200, 200), "wolf", 12, 12),
            "fugitives",
        ),
    }


def megabytes(window):
    """Those that the window has resident, and those that its children have besides."""
    others = sum(child.memory_full_info().uss for child in window.children(recursive=True))
    return window.memory_info().rss / 1e6, others / 1e6


def play_board(*arguments):
    # Not at the top: the AI's process imports this module too, and must stay as light as in play.
    from benchmarks.window_play import measure_frames

    measure_frames(*arguments)


def launch(*arguments):
    """The running game, and the seconds that it took to show its first frame."""
    began = time.perf_counter()
    game = psutil.Popen([sys.executable, "-c", REPORTING, *arguments], stdout=subprocess.PIPE)
    if not game.stdout.readline():
        raise SystemExit("the game did not start")
    return game, time.perf_counter() - began


def stop(game):
    game.terminate()
    game.communicate()


def measure_launch():
    times = []
    for _ in range(LAUNCHES):
        game, seconds = launch()
        stop(game)
        times.append(seconds)
    print(f"launch to the menu: {median(times):.2f} s, the median of {LAUNCHES}")


def measure_idling(seconds):
    for name, arguments in {"the menu": [], "a game": ["play", "--pursuers", "hard"]}.items():
        game, _ = launch(*arguments)
        time.sleep(3)  # the AI's process is still starting
        family = [game, *game.children(recursive=True)]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(seconds)
        share = (sum(sum(each.cpu_times()[:2]) for each in family) - before) / seconds
        memory = sum(megabytes(game))
        stop(game)
        print(f"idle in {name}: {share:.1%} of a core, {memory:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=40, help="of play on each board")
    parser.add_argument("--on-screen", action="store_true", help="use a real window")
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is busy")
    options = parser.parse_args()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    if not options.on_screen:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    with TemporaryDirectory() as home:
        os.environ["HEXCHASE_HOME"] = home
        measure_launch()
        measure_idling(min(10, options.seconds))
        clock = time.thread_time if options.cpu_time else time.perf_counter
        for name, (scenario, side) in boards().items():
            # A process for each board, so that none inherits another's caches or memory.
            arguments = name, scenario.filled(), side, options.seconds, clock
            process = get_context("spawn").Process(target=play_board, args=arguments)
            process.start()
            process.join()


if __name__ == "__main__":
    main()
