"""How the player is doing at puzzles, and which to offer next."""

from hexchase.solo.puzzles.catalogue import Puzzle, puzzles
from hexchase.solo.record import PuzzleResult, Record, changing_record, load_record
from hexchase.solo.store import StoreError

FIRST_RATING = 550
_SWINGS = (100, 40)
"""The most that a rating can move, at the first puzzle and at the least."""
_HINT_COST = 1 / 3
_SEEN = 250
"""A puzzle that has been failed waits, as if its rating were this much further off."""
_ALIKE = 60
"""So does one with the last puzzle's side, and twice over with the theme of a recent one."""
_RECENT = 6


def record_or_blank() -> Record:
    """Puzzles can be played with a record that cannot be read. Keeping a result says why not."""
    try:
        return load_record()
    except StoreError:
        return Record()


def rating_of(record: Record) -> float:
    return FIRST_RATING if record.puzzle_rating is None else record.puzzle_rating


def is_solved(record: Record, puzzle: Puzzle) -> bool:
    return puzzle.name in record.puzzles and record.puzzles[puzzle.name].solved


def keep_result(puzzle: Puzzle, solved: bool, hints: int) -> str:
    """Only the first try moves the rating, by Elo's rule. Raises StoreError."""
    with changing_record() as record:
        before, swing = rating_of(record), max(_SWINGS[0] - 2 * len(record.puzzles), _SWINGS[1])
        result = record.puzzles.setdefault(puzzle.name, PuzzleResult())
        if not result.tries:
            expected = 1 / (1 + 10 ** ((puzzle.rating - before) / 400))
            score = solved * max(0, 1 - _HINT_COST * hints)
            record.puzzle_rating = before + swing * (score - expected)
        result.tries += 1
        result.solved |= solved
        result.hints = max(result.hints, hints)
    change = round(rating_of(record)) - round(before)
    return f"Your rating: {rating_of(record):.0f} ({change:+})" if change else ""


def next_puzzle(
    record: Record, last: Puzzle | None = None, theme: str | None = None
) -> Puzzle | None:
    """An unsolved one near the player's rating, and unlike the last few."""
    recent = [*record.puzzles][-_RECENT:]
    stale = {each.themes[0] for each in puzzles() if each == last or each.name in recent}

    def misfit(puzzle: Puzzle) -> float:
        alike = (last is not None and puzzle.side is last.side) + 2 * (puzzle.themes[0] in stale)
        seen = puzzle.name in record.puzzles
        return abs(puzzle.rating - rating_of(record)) + _SEEN * seen + _ALIKE * alike

    left = [each for each in puzzles() if each != last and not is_solved(record, each)]
    return min((each for each in left if theme in (None, *each.themes)), key=misfit, default=None)
