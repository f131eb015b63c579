"""Opening the window, and what to do where there is none."""

from argparse import Namespace
from pathlib import Path

from hexchase.cli.errors import CommandError, complain
from hexchase.scenario.folders import locate
from hexchase.scenario.problems import ScenarioError
from hexchase.ui import places
from hexchase.ui.errors import NoWindowError


def in_window(place: places.Place | None = None) -> bool:
    """Run the window until it is closed. False, having said why, if none can open."""
    from hexchase.ui.window import launch

    try:
        launch(place)
    except NoWindowError as error:
        complain(f"Playing in the terminal: {error}.")
        return False
    return True


def edit(options: Namespace) -> None:
    from hexchase.ui.window import launch

    try:
        launch(places.Editor(options.file and _board_to_edit(options.file), options.system))
    except NoWindowError as error:
        advice = 'A scenario file is plain text, and "hexchase check" finds its faults.'
        raise CommandError(f"The editor needs a window: {error}. {advice}") from None


def _board_to_edit(name: str) -> Path:
    """A scenario that exists, or else a new file."""
    try:
        return locate(name)
    except ScenarioError:
        if Path(name).suffix.lower() != ".toml":
            raise
        return Path(name)
