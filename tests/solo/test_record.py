import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from hexchase.solo.record import (
    DailyResult,
    PuzzleResult,
    Record,
    changing_record,
    load_record,
    record_path,
)
from hexchase.solo.store import StoreError


def solve(name):
    with changing_record() as record:
        record.puzzles[name] = PuzzleResult(solved=True, tries=1)


def test_writers_at_the_same_time_lose_nothing_of_each_other():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(solve, map(str, range(12))))
    assert load_record().puzzles_solved == 12


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "cut short or damaged"),
        (b'{"format":1,"results":[{"da', "cut short or damaged"),
        (b'{"format":2,"trophies":[]}', "A newer hexchase"),
        (b'{"format":1,"trophies":[]}', "trophies"),
        (b'{"format":1,"puzzles":7}', "puzzles"),
    ],
)
def test_a_record_that_cannot_be_read_is_never_written_over(home, content, cause):
    home.mkdir()
    record_path().write_bytes(content)
    with pytest.raises(StoreError, match=cause):
        solve("one")
    assert record_path().read_bytes() == content


def test_a_record_that_an_editor_has_saved_again_is_the_same():
    solve("één")
    text = json.dumps(json.loads(record_path().read_bytes()), indent=2, sort_keys=True)
    record_path().write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load_record().puzzles["één"].solved


def test_a_streak_is_of_days_running_and_waits_for_today():
    days = {1: True, 2: True, 3: True, 4: False, 5: True, 6: True}
    record = Record(
        dailies={
            date(2027, 3, day): DailyResult(won=False, line="lost", on_the_day=timely)
            for day, timely in days.items()
        }
    )
    assert [record.streak(date(2027, 3, day)) for day in (6, 7, 8)] == [2, 2, 0]
    assert record.longest_streak() == 3
