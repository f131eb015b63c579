from contextlib import closing
from datetime import date, timedelta

import pytest

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.solo import daily
from hexchase.solo.daily import Daily
from hexchase.solo.record import load_record, record_path
from hexchase.solo.store import StoreError
from tests.solo.years import finish, founded, lane

BOARD = lane(founded().members[:1]).scenario
MONDAY = date(2020, 3, 2)


def test_a_date_fixes_the_dice_and_the_side():
    seeds = [daily.game_of(MONDAY + timedelta(days), BOARD).seed for days in (0, 0, 1)]
    assert seeds[0] == seeds[1] != seeds[2]
    sides = [daily.side_on(MONDAY + timedelta(days)) for days in range(7)]
    assert [day for day, side in enumerate(sides) if side is PURSUERS] == [2, 5]


def test_a_try_that_is_left_goes_on_and_cannot_be_begun_again():
    with closing(Daily(MONDAY)) as chase:
        client = chase.play(BOARD)
        client.submit("F")
        client.take_notices()
        assert all(map(client.objection, ("undo", "rematch", "hint", "copy")))
        with pytest.raises(StoreError, match="another copy"):
            Daily(MONDAY)
    with closing(Daily(MONDAY)) as chase:
        assert chase.result is None and chase.play(BOARD).view.state == client.view.state


def test_the_result_is_one_line_and_a_late_chase_makes_no_streak():
    with closing(Daily(MONDAY)) as chase:
        client = chase.play(BOARD)
        client.submit("FFF")
        client.take_notices()
    line = "hexchase daily 2020-03-02: won as the rabbit, home in round 1, 3 uses left"
    assert load_record().dailies[MONDAY].line == line
    assert load_record().longest_streak() == 0


def test_a_kill_before_the_record_is_written_loses_no_result(monkeypatch):
    monkeypatch.setattr(daily, "side_on", lambda _: FUGITIVES)
    with closing(Daily()) as chase:
        client = chase.play(BOARD)
        begun = record_path().read_bytes()
        finish(client)
    record_path().write_bytes(begun)
    with closing(Daily()) as chase:
        assert (chase.result.won, chase.streak) == (False, 1)
