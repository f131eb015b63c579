"""The jobs that grow with a player's files, each at a large size, in processor time.

python -m benchmarks.slow_jobs [JOB ...]
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil
import pygame

import hexchase
from hexchase.core.sides import PURSUERS, Side
from hexchase.game.game import Game
from hexchase.pursuit.grid import named_cell
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.folders import locate, user_folder
from hexchase.scenario.generator import random_chase
from hexchase.scenario.reader import scenario_from
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.navigation import go
from hexchase.ui.screens.title import TitleScreen
from hexchase.ui.window import open_window

SAVES = 2000
BOARDS = 500
SKILLS = ("Survival", "Perception", "Climb", "Acrobatics", "Craft")


def timed(job, *arguments):
    began = time.thread_time()
    job(*arguments)
    return 1000 * (time.thread_time() - began)


def window():
    app = App(open_window((1920, 1080)), go)
    app.push(TitleScreen(app))
    app.step([])
    return app


def frames(times):
    return f"{median(times):.1f} ms a frame, {max(times):.0f} at worst"


def fill(folder, finished):
    """With copies of one game, in which the fugitives wait to be caught or for the clock."""
    game = Game("meadow", seed=1)
    while not game.state.outcome and (finished or len(game.steps) < 20):
        game.play(game.state.legal_actions()[0])
    game.save(first := folder / "0.json")
    for number in range(1, SAVES):
        (folder / f"{number}.json").write_bytes(first.read_bytes())


def saves():
    """Saved games, with 2,000 saves"""
    fill(user_folder("saves"), finished=True)
    app = window()
    first = timed(app.go, places.SavedGames())
    while not app.controls.named(("Delete", 0)):
        first += timed(app.step, [])
    pointing = pygame.Event(pygame.MOUSEMOTION, pos=(960, 540))
    wheel = pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1)
    times = []
    for frame in range(300):
        time.sleep(1 / 60)
        times.append(timed(app.step, [pointing, wheel] if frame % 10 == 0 else []))
    app.close()
    return f"first rows in {first:.0f} ms, then {frames(times)} while scrolling"


def ending():
    """Ending a game, with 2,000 autosaves"""
    fill(user_folder("autosaves"), finished=False)
    app = window()
    app.go(places.Play(Game("meadow", seed=1)))
    app.step([])
    app.tidy()
    for label in "Menu", "Give up":
        app.controls.named((label, 0)).press()
        app.step([])
    times = [timed(app.controls.named(("Give up", 0)).press) + timed(app.step, [])]
    for _ in range(90):
        time.sleep(1 / 60)
        times.append(timed(app.step, []))
    assert app.screen.result, "the game did not end"
    app.close()
    return frames(times)


def listing():
    """`list`, with 500 boards"""
    texts = [locate(name).read_bytes() for name in shipped_names()]
    user_folder("boards").mkdir()
    for number in range(BOARDS):
        (user_folder("boards") / f"{number}.toml").write_bytes(texts[number % len(texts)])
    command = psutil.Popen([sys.executable, "-m", "hexchase", "list"], stdout=subprocess.PIPE)
    command.stdout.read()
    spent = sum(command.cpu_times()[:4])
    command.wait()
    return f"{spent:.2f} s"


def brush():
    """The editor's brush on 200×200"""
    app = window()
    app.go(places.Editor(draft=random_chase(1, (200, 200), "fox", 1, 1)))
    for key in "55":
        app.step([pygame.Event(pygame.KEYDOWN, key=ord(key), unicode=key)])
    app.tidy()  # as the window does after each frame
    app.controls.named(("5", 0)).press()
    start = app.screen.board.camera.centre(named_cell("Z20"))
    times = []
    for stroke in range(4):
        path = [tuple(start + (12 * n, 150 * stroke + 3 * n)) for n in range(40)]  # noqa: RUF005
        kinds = [pygame.MOUSEBUTTONDOWN, *[pygame.MOUSEMOTION] * 38, pygame.MOUSEBUTTONUP]
        for kind, pos in zip(kinds, path, strict=True):
            times.append(timed(app.step, [pygame.Event(kind, pos=pos, button=1)]))
    assert app.screen.document.past, "the brush painted nothing"
    app.close()
    return frames(times)


def first_frame():
    """The first frame of the longest Gap or sprint"""
    corners = [{"kind": "corner", "round": 20 * n + 1} for n in range(24)]
    runners = [{"name": f"Guard {n}", "lead": 100_000} for n in range(6)]
    longest = {
        "gap": {"lost_at": 6, "course": [{"dr": 5 + n % 20} for n in range(100)]},
        "sprint": {"rounds": 500, "lost_at": 100_000, "chances": corners, "pursuers": runners},
    }
    app, results = window(), []
    for system, data in longest.items():
        game = Game(scenario_from({"system": system, **data}), seed=1)
        results.append(f"{system} {timed(app.go, places.Play(game)) + timed(app.step, []):.0f} ms")
    app.close()
    return ", ".join(results)


def overland_hour():
    """An hour of `hard`, with 12 against 12 on 60 tiles"""
    skills = {skill: 5 + number for number, skill in enumerate(SKILLS)}
    sides = {
        side: {
            "members": [
                {"name": f"{side} {n}", "speed": 30 + n % 3 * 5, "boost": 10, "skills": skills}
                for n in range(12)
            ]
        }
        for side in ("quarries", "pursuers")
    }
    tiles = [{"terrain": ("jungle", "mountain", "forest")[n % 3]} for n in range(60)]
    tactics = [{"name": f"Trick {n}", "progress": 1, "nonlethal": n % 3} for n in range(8)]
    data = {"system": "overland", "tiles": tiles, "tactics": tactics, **sides}
    game = Game(scenario_from(data), seed=1)
    bot, spent = hexchase.bot("hard"), dict.fromkeys(Side, 0.0)
    game.roll_on()
    while not (spent[PURSUERS] and game.state.to_act is not PURSUERS):
        side = game.state.to_act
        spent[side] += timed(lambda: game.play(bot.choose(game.state)))
    return f"{max(spent.values()) / 1000:.2f} s"


JOBS = {job.__name__: job for job in (saves, ending, listing, brush, first_frame, overland_hour)}

if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    print("| Job | Processor time |\n|---|---|")
    for job in [JOBS[name] for name in sys.argv[1:] or JOBS]:
        with tempfile.TemporaryDirectory() as home:
            os.environ["HEXCHASE_HOME"] = home
            print(f"| {job.__doc__} | {job()} |", flush=True)
