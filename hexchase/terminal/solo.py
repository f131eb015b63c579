"""The daily chase and the record in the terminal."""

from contextlib import closing
from datetime import date

from hexchase.game.client import unsaved_client
from hexchase.scenario.model import Scenario
from hexchase.solo import daily, report
from hexchase.solo.daily import Daily
from hexchase.solo.medals import MEDALS, medals
from hexchase.solo.record import load_record
from hexchase.terminal.console import ask, is_interactive, say, say_all
from hexchase.terminal.game import OneTryGame, TerminalGame
from hexchase.terminal.play import run
from hexchase.terminal.progress import progress_bar

_MOST_LISTED = 10


def play_daily(day: date | None) -> None:
    """Raises StoreError if it cannot be opened."""
    with closing(Daily(day)) as chase:
        was_over = chase.result is not None
        if was_over:
            say(f"You have had your try at the chase of {chase.day}.")
        else:
            say(daily.premise(chase.day))
            run(OneTryGame(chase.play(_board(chase))))
        if not chase.result:
            say(f'To go on with it: "hexchase daily --date {chase.day} --text".')
            return
        say(chase.streak_text)
        print(chase.result.line)  # never wrapped, so that it can be copied
        if was_over and is_interactive() and ask("Play it again, unscored? ") in ("y", "yes"):
            run(TerminalGame(unsaved_client(daily.game_of(chase.day, _board(chase)))))


def _board(chase: Daily) -> Scenario:
    with progress_bar("Making the board even") as progress:
        return chase.game.scenario if chase.game else daily.board_of(chase.day, progress)


def show_record() -> None:
    """Raises StoreError."""
    record = load_record()
    say_all(f"{figure} {what}" for _, figure, what in report.totals(record))
    say_all([report.tallies(record), report.trend(record)])
    titles = {result.board: result.title for result in record.results}
    parts = {
        "Medals": [
            f"{titles[board]}: "
            + ", ".join(f"{MEDALS[level]} as the {side}" for side, level in sides.items())
            for board, sides in medals(record).items()
        ],
        "Latest results": [
            f"{result.day}  {result.title}: {report.result_text(result)}"
            for result in record.results[: -_MOST_LISTED - 1 : -1]
        ],
        "Past years": [*map(report.year_text, reversed(record.years))],
    }
    for heading, lines in parts.items():
        if lines:
            say_all(["", f"{heading}:", *(f"  {line}" for line in lines)])
