"""The record in figures and sentences, for the window and the terminal alike."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from statistics import fmean

from hexchase.core.text import counted
from hexchase.game.players import WHO
from hexchase.solo.lessons import lesson_progress
from hexchase.solo.medals import MEDALS, medals
from hexchase.solo.record import PastYear, Record, Result

_WINDOW = 10


def totals(record: Record) -> list[tuple[str, str, str]]:
    """Each with its icon, its figure and what that is."""
    done, lessons = lesson_progress()
    years = f"{sum(year.won for year in record.years)} of {len(record.years)}"
    streak = f"daily streak; longest {record.longest_streak()}"
    return [
        ("tutorial", f"{done} of {lessons}", "lessons done"),
        ("puzzle", str(record.puzzles_solved), "puzzles solved"),
        ("campaign", years, "years won"),
        ("streak", counted(record.streak(date.today()), "day"), streak),
    ]


def medal_counts(record: Record) -> dict[str, int]:
    held = Counter(MEDALS[level] for sides in medals(record).values() for level in sides.values())
    return {medal: held[medal] for medal in MEDALS.values()}


def tallies(record: Record) -> str:
    played = Counter(result.level for result in record.results)
    won = Counter(result.level for result in record.results if result.won)
    parts = [f"{won[level]} of {played[level]} against {level}" for level in WHO if played[level]]
    return (
        f"You have won {', '.join(parts)}."
        if parts
        else "You have yet to finish a game against the AI."
    )


def result_text(result: Result) -> str:
    verdict = "Beat" if result.won else "Lost to"
    return f"{verdict} {result.level} as the {result.side}{', with help' * (not result.unaided)}"


def year_text(year: PastYear) -> str:
    return f"{year.day:%d %b %Y}, {year.difficulty}. {year.summary}"


def points_thrown_away(record: Record) -> list[float]:
    """In unaided games, the oldest first."""
    return [r.thrown_away for r in record.results if r.unaided and r.thrown_away is not None]


def running_average(points: Sequence[float]) -> list[float]:
    return [fmean(points[max(end - _WINDOW, 0) : end]) for end in range(1, len(points) + 1)]


def trend(record: Record) -> str:
    points = points_thrown_away(record)
    what = "A point is 1% of your chance to win, lost by a choice and not by the dice."
    if len(points) < 4:
        so_far = f"So far: {fmean(points):.0f} a game." if points else "Finish a game to see yours."
        return f"{what} {so_far}"
    count = min(len(points) // 2, _WINDOW)
    then, now = round(fmean(points[:count])), round(fmean(points[-count:]))
    change = "down from" if now < then else "up from" if now > then else "level with"
    return f"{what} Your last {count} games average {now}, {change} {then} in your first {count}."
