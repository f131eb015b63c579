"""Corners, walls and tricks."""

from fractions import Fraction

import pytest

from hexchase import IllegalActionError
from hexchase.sprint.state import slip_odds
from tests.sprint.helpers import lead, runner, sprinted
from tests.stories import play, sprint, told

GUARD = {"name": "Guard", "lead": 60}


def offering(kind, *pursuers, quarry=None, **chance):
    return sprint(*pursuers, quarry=quarry, chances=[{"kind": kind, "round": 1} | chance])


def test_a_fighter_who_wins_initiative_sees_the_thief_turn():
    steps = "slip corner", 6, 5
    state = play(offering("corner"), *steps)
    assert (state.outcome, lead(state)) == (None, 30)
    assert told(offering("corner"), *steps)[-1] == "Fighter sees which way Thief went."


def test_a_fighter_who_loses_initiative_has_to_guess():
    guessing = play(offering("corner", ways=3), "slip corner", 5, 6)
    assert guessing.dice == (3,)
    assert play(guessing, 1).outcome is None
    assert play(guessing, 2).outcome[::2] == ("fugitives", "slipped away")


def test_a_tie_goes_to_the_quarry():
    assert "guess" in play(offering("corner"), "slip corner", 5, 5).prompt()


def test_initiative_is_rolled_against_each_pursuer():
    state = play(offering("corner", {}, GUARD), "slip corner", 5, 9, 2, 4)
    assert runner(state, "Fighter")["status"] == "thrown-off"
    assert (runner(state, "Guard")["status"], state.outcome) == ("running", None)


@pytest.mark.parametrize(("condition", "penalty"), [("fatigued", 2), ("exhausted", 5)])
def test_tiredness_hinders_initiative_and_climbing(condition, penalty):
    state = offering("wall", quarry={"condition": condition, "initiative": -1}, climb=60)
    assert told(state, "slip wall", 3)[-1] == (
        f"Thief rolls 3 − 1 modifier + {penalty} {condition} = {2 + penalty} for initiative."
    )
    assert play(state, "slip wall", 3, 10).check.chance() == Fraction(60 - 5 * penalty, 100)


def test_the_thief_who_wins_initiative_makes_a_climb_walls_check():
    climbing = play(offering("wall", climb=60), "slip wall", 2, 7)
    assert climbing.dice == (100,)
    assert play(climbing, 60).outcome.winner == "fugitives"
    assert play(climbing, 61).outcome[::2] == ("pursuers", "wall")


def test_losing_initiative_to_anyone_at_a_wall_is_capture():
    state = play(offering("wall", {}, GUARD), "slip wall", 5, 6, 4)
    assert state.outcome.winner == "pursuers"
    assert state.outcome.reason.startswith("Guard reaches Thief")
    assert "attack or grapple" in state.outcome.reason


def test_pursuers_may_be_able_to_follow_over_a_wall():
    state = play(offering("wall", {}, GUARD, follow=20), "slip wall", 1, 5, 5, 1, 21, 20)
    statuses = [runner(state, name)["status"] for name in ("Fighter", "Guard")]
    assert (statuses, state.to_act) == (["thrown-off", "running"], "fugitives")


def test_a_trick_has_the_result_that_the_scenario_gives_it():
    state = offering("trick", {}, GUARD, result="Apples everywhere.", gain=40, loss=15)
    after = play(state, "slip trick", 5, 6, 4)
    assert (lead(after), lead(after, "Guard")) == (70, 45)
    assert "It works on Fighter. Apples everywhere." in told(state, "slip trick", 5, 6)


def test_a_trick_can_throw_a_pursuer_off_or_lose_the_whole_lead():
    state = offering("trick", loss=30)
    assert play(state, "slip trick", 5, 6).outcome.winner == "fugitives"
    assert play(state, "slip trick", 5, 4).outcome.winner == "pursuers"


def test_a_chance_comes_in_its_round_and_can_be_tried_once():
    state = offering("corner", round=2)
    assert "slip corner" not in state.legal_actions()
    assert "slip corner" in sprinted(state, 1).legal_actions()
    assert "slip corner" not in sprinted(state, 2).legal_actions()
    with pytest.raises(IllegalActionError, match="no chance to slip away left"):
        play(sprinted(state, 1), "slip corner", 6, 5, "slip corner")
    with pytest.raises(IllegalActionError, match="only the quarry"):
        play(sprinted(state, 1), "sprint", "slip corner")


def test_two_corners_in_one_round_keep_their_names():
    state = sprint(chances=[{"kind": "corner", "round": 1, "ways": ways} for ways in (2, 5)])
    assert play(state, "slip corner", 6, 5, "slip corner 2", 5, 6).dice == (5,)


def test_the_odds_of_slipping_away():
    first = Fraction(55, 100)  # of two d10, with ties
    assert slip_odds(offering("corner", ways=4), 0) == (first * 3 / 4, first * 3 / 4, 0)
    assert slip_odds(offering("wall", climb=60), 0)[1:] == (Fraction(33, 100), Fraction(67, 100))
    assert slip_odds(offering("trick", gain=40), 0) == (first, 0, 0)
    assert "Getting away: 33/100 (33%)" in offering("wall", climb=60).offers()[-1].rule
