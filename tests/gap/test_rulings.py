"""The table has the last word."""

import pytest

from hexchase import Game, IllegalActionError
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
    assert play(gap(), "set discoveries 0", "set gap lost").outcome.winner == "fugitives"
    assert play(gap(), "set gap lost").to_act == "pursuers"


def test_an_obstacle_can_be_put_in_place_of_this_round():
    state = play(gap(), "band strong", "add obstacle Sleight of Hand, Stealth 17 slowed")
    assert (state.to_act, state.snapshot()["dr"]) == ("fugitives", 17)
    assert state.legal_actions() == ["use Sleight of Hand", "use Stealth"]
    after = bands(state, "failure", "failure")
    assert (after.legal_actions(), after.snapshot()["dr"]) == (["strive"], 13)
    assert after.snapshot()["speeds"]["Quarry"] == "reduced"
    assert play(gap(), "add obstacle Climb").snapshot()["dr"] == 13
    assert play(state, "remove obstacle").legal_actions() == ["strive"]


def test_edge_or_strain_is_ruled_for_one_trial_of_any_skill():
    state = play(gap(course=[{"skills": ["Climb"]}]), "add edge Quarry", "add strain Pursuer")
    assert step(play(state, "climb", "roll 1 10", "climb", "roll 1 10")) == "Long"
    assert play(bands(state, "normal", "normal"), "climb").dice == (20,)
    assert play(state, "remove edge Quarry", "climb").dice == (20,)
    assert play(gap(), "set gap lost", "add edge Pursuer", "discover").dice == (20, 20)
    with pytest.raises(IllegalActionError, match="Quarry has no Trial left"):
        play(gap(), "band normal", "add edge Quarry")


def test_a_ruling_reopens_a_chase_that_has_ended():
    caught, stopped = bands(gap(), "failure", "normal"), play(gap(), "set speed Quarry zero")
    again = "Round 2: Quarry, Strive against DR 13"
    assert play(caught, "set gap close").prompt() == again
    assert play(stopped, "set speed Quarry reduced").prompt() == again
    assert play(stopped, "set gap long").prompt() == again
    assert play(bands(gap(rounds=2), *["normal"] * 4), "set round 2").prompt() == again
    lost = play(gap(), "set discoveries 0", "set gap lost")
    assert play(lost, "set discoveries always").legal_actions() == ["discover", "let-go"]


@pytest.mark.parametrize(
    ("ruling", "why"),
    [
        ("set gap lost", "would not restart it"),
        ("set round 1", "set the Gap to reopen it"),
        ("set speed Quarry reduced", "set the Gap to reopen it"),
        ("set discoveries 2", "ended in Lost"),
    ],
)
def test_a_ruling_that_would_not_reopen_a_chase_is_refused(ruling, why):
    with pytest.raises(IllegalActionError, match=why):
        play(bands(gap(), "failure", "normal"), ruling)


def test_a_creature_can_be_slowed_and_can_recover():
    slowed = play(gap(), "set speed quarry reduced")
    assert play(slowed, "strive").dice == (20, 20)
    assert play(slowed, "set speed quarry full") == gap()


@pytest.mark.parametrize(
    ("ruling", "why"),
    [
        ("set gap far", "Together, Close, Long, Lost"),
        ("set dr 0", "1 to 100"),
        ("add obstacle Climb 101", "DR must be a whole number from 1 to 100"),
        ("add obstacle", "skills must be"),
        ("add obstacle Climb,Sw1m", "name of up to 30 letters"),
        ("add obstacle Climb," + "x" * 31, "name of up to 30 letters"),
        ("add obstacle Climb,climb", "different skills"),
        ("add obstacle A,B,C,D,E", "up to 4"),
    ],
)
def test_a_bad_ruling_says_what_is_allowed(ruling, why):
    with pytest.raises(IllegalActionError, match=why):
        gap().apply(ruling)


def test_the_rulings_on_offer_and_their_limits_are_those_of_the_manual():
    offered = {each.command: each for each in gap(rounds=7).adjustables()}
    assert offered["set round"].blanks[0].examples == range(1, 8)
    assert offered["set discoveries"].blanks[0].examples == (*"012345", "always")
    assert offered["set discoveries"].value == "always"
    assert offered["set Speed Quarry"].blanks[0].examples == ("full", "reduced", "zero")
    assert "remove obstacle" not in offered
    assert "set discoveries" not in {each.command for each in gap(hazard={}).adjustables()}


def test_a_chase_that_is_reopened_keeps_its_gap_on_the_track_and_its_speeds():
    left = play(gap(discovery={"attempts": 0}), "set speed Pursuer zero")
    assert step(play(left, "set speed Pursuer full")) == "Long"
    slowed = bands(play(gap(), "set speed Quarry reduced"), "failure", "normal")
    assert play(slowed, "set gap close").snapshot()["speeds"]["Quarry"] == "reduced"


def test_a_speed_ruled_in_mid_roll_leaves_the_roll_waiting():
    assert play(gap(), "band normal", "strive", "set speed Pursuer reduced").dice == (20, 20)
