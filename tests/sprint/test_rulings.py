"""The table has the last word."""

from dataclasses import replace

import pytest

from hexchase import Game, IllegalActionError
from hexchase.sprint.position import Choosing, Climb, StrengthCheck
from tests.sprint.helpers import lead, runner, sprinted
from tests.stories import play, sprint


def test_a_ruling_is_logged_saved_and_undone(tmp_path):
    game = Game("fighter-and-thief", seed=1)
    game.play("set lead fighter 75")
    assert game.events()[-1].text == "Ruling: lead for Fighter goes from 30 to 75."
    game.save(tmp_path / "game.json")
    assert lead(Game.open(tmp_path / "game.json").state) == 75
    game.undo()
    assert lead(game.state) == 30


def test_a_lead_of_0_is_capture():
    assert play(sprint(), "set lead Fighter 0").outcome.winner == "pursuers"


def test_the_clock_penalty_and_condition_all_bear_on_the_next_check():
    rulings = "set clock Thief 5", "set penalty Thief 3", "set condition Thief fatigued"
    assert sprinted(play(sprint(), *rulings), 1).check.chance() * 20 == 10 - 3 - 2


def test_a_quarry_ruled_exhausted_in_mid_round_drops_to_normal_speed():
    state = play(sprint({"lead": 900}), "sprint", "set condition Thief exhausted", "sprint")
    assert lead(state) == 900 + 120 - 720


def test_one_pursuer_can_give_up_and_come_back():
    state = play(sprint({}, {"name": "Guard"}), "run", "set status Fighter given-up")
    assert "Guard" in state.prompt()
    assert "Fighter" in play(state, "set status Fighter running").prompt()
    assert play(state, "set status Guard given-up").outcome.winner == "fugitives"
    assert runner(play(state, "run"), "Fighter")["clock"] == 0


@pytest.mark.parametrize(
    ("ruling", "why"),
    [
        ("set lead Fighter 1001", "from 0 to 1000"),
        ("set lead Fighter far", "whole number"),
        ("set condition Thief asleep", "fresh, fatigued, exhausted"),
        ("set lead Figter 5", "lead Fighter"),
    ],
)
def test_a_bad_ruling_says_what_is_allowed(ruling, why):
    with pytest.raises(IllegalActionError, match=why):
        sprint().apply(ruling)


@pytest.mark.parametrize(
    "change",
    [
        {"round": 101},
        {"runners": ()},
        {"tried": (0,)},
        {"phase": Choosing(2)},
        {"phase": StrengthCheck(0, ())},
        {"phase": Climb(0, 0)},
    ],
)
def test_a_stored_position_must_fit_the_scenario(change):
    state = sprint()
    with pytest.raises(ValueError):
        state.at(replace(state.position, **change))
