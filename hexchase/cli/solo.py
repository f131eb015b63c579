"""Puzzles, the campaign, the daily chase and the record."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from hexchase.cli.errors import CommandError
from hexchase.cli.window import in_window
from hexchase.solo.store import StoreError
from hexchase.ui import places


def puzzle(options: Namespace) -> None:
    from hexchase.solo.puzzles.catalogue import find_puzzle, no_such_puzzle, puzzles

    named = None if options.name is None else find_puzzle(options.name)
    if options.name is not None and named is None:
        raise CommandError(no_such_puzzle(options.name))
    if options.text or not in_window(places.Puzzles(named)):
        from hexchase.solo.puzzles.progress import next_puzzle, record_or_blank
        from hexchase.solo.puzzles.shipped import ShippedPuzzle
        from hexchase.terminal.play import run
        from hexchase.terminal.puzzles import PuzzleGame

        run(PuzzleGame(ShippedPuzzle(named or next_puzzle(record_or_blank()) or puzzles()[-1])))


def campaign(options: Namespace) -> None:
    if options.text or not in_window(places.Campaign(options.seed)):
        from hexchase.terminal.campaign import play_campaign

        with _as_command():
            play_campaign(options.seed)


def daily(options: Namespace) -> None:
    if options.text or not in_window(places.Daily(options.date)):
        from hexchase.terminal.solo import play_daily

        with _as_command():
            play_daily(options.date)


def record(_options: Namespace) -> None:
    from hexchase.terminal.solo import show_record

    with _as_command():
        show_record()


@contextmanager
def _as_command() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise CommandError(str(error)) from None
