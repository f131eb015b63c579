"""`hexchase` with no command."""

from argparse import Namespace

from hexchase.cli.window import in_window


def run(_options: Namespace) -> None:
    if not in_window():
        from hexchase.cli.games import play_default  # Only now, so that the menu opens sooner.

        play_default()
