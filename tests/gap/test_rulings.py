"""The table has the last word."""

from dataclasses import replace

import pytest

from hexchase import Game, IllegalActionError
from hexchase.gap.position import Rolling, TrailCold
from tests.gap.helpers import bands, step
from tests.stories import gap, play


def test_a_ruling_is_logged_saved_and_undone(tmp_path):
    game = Game("rooftops", seed=1)
    game.play("set gap long")
    assert game.events()[-1].text == "Ruling: Gap goes from Close to Long."
    game.save(tmp_path / "game.json")
    assert step(Game.open(tmp_path / "game.json").state) == "Long"
    game.undo()
    assert step(game.state) == "Close"


def test_an_entered_band_is_saved_and_undone(tmp_path):
    game = Game("rooftops", seed=1)
    game.play("band strong")
    game.save(tmp_path / "game.json")
    assert Game.open(tmp_path / "game.json").state.snapshot()["quarry_band"] == "Strong"
    game.undo()
    assert game.state == game.start


def test_a_dr_is_ruled_for_this_round_alone():
    state = play(gap(), "set DR 18")
    assert play(state, "strive", 14).snapshot()["quarry_band"] == "Failure"
    assert bands(state, "normal", "normal").snapshot()["dr"] == 13


def test_the_gap_can_be_ruled_to_either_end():
    assert play(gap(), "set gap together").outcome.winner == "pursuers"
    assert play(gap(), "set gap lost").outcome.winner == "fugitives"
    assert play(gap(), "set discoveries 1", "set gap lost").to_act == "pursuers"


def test_a_creature_can_be_slowed_and_can_recover():
    slowed = play(gap(), "set speed quarry reduced")
    assert play(slowed, "strive").dice == (20, 20)
    assert play(slowed, "set speed quarry full") == gap()


@pytest.mark.parametrize(
    ("ruling", "why"), [("set gap far", "Together, Close, Long, Lost"), ("set dr 0", "1 to 100")]
)
def test_a_bad_ruling_says_what_is_allowed(ruling, why):
    with pytest.raises(IllegalActionError, match=why):
        gap().apply(ruling)


@pytest.mark.parametrize(
    "change",
    [{"round": 0}, {"gap": 3}, {"dr": 0}, {"phase": TrailCold()}, {"phase": Rolling(None, 2)}],
)
def test_a_stored_position_must_fit_the_scenario(change):
    state = gap()
    with pytest.raises(ValueError):
        state.at(replace(state.position, **change))
