"""After an unexpected error: save what can be saved, write a report, and go back to the menu."""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version

import pygame

from hexchase.game.game import Game
from hexchase.game.storage import write_atomically
from hexchase.scenario.folders import explain, user_folder
from hexchase.ui import dialogs
from hexchase.ui.app import App


def recover(app: App, error: Exception) -> None:
    games: list[Game] = []
    for screen in app.screens:
        # One broken screen must not keep the others from saving their work.
        with suppress(Exception):
            games += filter(None, [screen.rescue()])
    try:
        message = f"A report is in {_write_report(app, error, games)}"
    except OSError as failure:
        message = f"A report could not be written: {explain(failure)}."
        traceback.print_exception(error)
    # In case the menu cannot be shown either, or the fault came while the window was closing.
    print(f"hexchase met an unexpected error. {message}", file=sys.stderr)
    while len(app.screens) > 1:
        with suppress(Exception):
            app.pop()
    if games:
        message = f"Continue takes you back to the game as it was last saved.\n{message}"
    if app.screens:
        dialogs.tell(app, "Something went wrong", f"That was our fault, not yours. {message}")


def _write_report(app: App, error: Exception, games: list[Game]) -> str:
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"
    folder = user_folder("") / "reports"
    folder.mkdir(parents=True, exist_ok=True)
    lines = [
        f"hexchase {version('hexchase')}, Python {platform.python_version()}, "
        f"pygame-ce {pygame.version.ver}, {platform.platform()}",
        f"Window {app.window.size}, settings {app.settings.model_dump_json()}",
        "Screens: " + " > ".join(type(screen).__name__ for screen in app.screens),
    ]
    if games:
        save = folder / f"{stem}.json"
        games[-1].save(save)
        lines += [
            f'To step through the game: hexchase replay "{save}"',
            f'To play on from the fault: hexchase resume "{save}"',
        ]
    lines += ["", "".join(traceback.format_exception(error)), "The last clicks and keys:"]
    lines += map(ascii, app.last_events)
    report = folder / f"{stem}.txt"
    write_atomically(report, "\n".join([*lines, ""]).encode(errors="backslashreplace"))
    return str(report)
