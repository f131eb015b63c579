"""Opening the window, and what to do where there is none."""

from argparse import Namespace
from pathlib import Path
from pkgutil import resolve_name

from hexchase.cli.errors import CommandError, complain
from hexchase.scenario.folders import locate
from hexchase.scenario.problems import ScenarioError
from hexchase.ui.errors import NoWindowError


def in_window(screen: str, *arguments: object) -> bool:
    """Run one of the window's entry points. False, having said why, if no window can open."""
    try:
        resolve_name(f"hexchase.ui.launch:{screen}")(*arguments)
    except NoWindowError as error:
        complain(f"Playing in the terminal: {error}.")
        return False
    return True


def menu(_options: Namespace) -> None:
    if not in_window("menu"):
        from hexchase.cli.games import play_default

        play_default()


def edit(options: Namespace) -> None:
    from hexchase.ui import launch

    try:
        launch.edit(options.file and _board_to_edit(options.file))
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
