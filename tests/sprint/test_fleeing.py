"""Being engaged, and running again."""

from fractions import Fraction

import pytest

from hexchase.core.settling import chance_tree
from hexchase.sprint.preview import break_away_odds
from tests.sprint.helpers import lead, runner, sprinted
from tests.stories import play, sprint, told

GAINS_4 = "sprint", "sprint", 20, 6


def engaged(pursuer=None, **scenario):
    return play(sprint({"lead": 4} | (pursuer or {}), **scenario), *GAINS_4)


def test_catching_up_armed_and_at_a_sprint_leaves_the_quarry_to_flee_or_stand():
    state = engaged()
    assert (state.to_act, state.legal_actions()) == ("fugitives", ["flee", "stand"])
    assert state.prompt() == "Round 1: Thief, flee or stand"
    assert runner(state, "Fighter")["engaged"]
    assert play(state, "stand").outcome[::2] == ("pursuers", "engaged")


def test_fleeing_gives_an_attack_and_a_miss_opens_10_feet():
    attacking = play(engaged({"thac0": 17}, quarry={"armor_class": 6}), "flee")
    missed = play(attacking, 10)
    assert (missed.snapshot()["round"], missed.to_act, lead(missed)) == (2, "fugitives", 10)
    assert play(attacking, 11).outcome[::2] == ("pursuers", "engaged")


@pytest.mark.parametrize(("thac0", "ac", "faces"), [(1, 10, 19), (21, -10, 1)])
def test_a_1_always_misses_and_a_20_always_hits(thac0, ac, faces):
    state = play(engaged({"thac0": thac0}, quarry={"armor_class": ac}), "flee")
    assert state.check.chance() == Fraction(faces, 20)


def test_fatigue_comes_off_the_attack():
    state = play(engaged(), "set condition Fighter fatigued", "flee")
    assert told(state, "total 9")[0] == (
        "Fighter rolls 11 − 2 fatigued = 9 to attack, against 20 THAC0 − 10 for AC = 10: misses."
    )


def test_a_quarry_with_hit_points_runs_on_until_they_are_gone():
    hit = play(engaged({"damage": "d6"}, quarry={"hit_points": 5}), "flee", 10)
    assert hit.dice == (6,)
    assert (runner(play(hit, 4), "Thief")["hit_points"], play(hit, 4).outcome) == (1, None)
    assert play(hit, 5).outcome.winner == "pursuers"
    assert runner(play(hit, 4, "set HP Thief 3"), "Thief")["hit_points"] == 3


@pytest.mark.parametrize(("damage", "left"), [("2d4+3", 9 - 6), ("2d4-5", 9 - 1)])
def test_damage_has_its_modifier_and_is_at_least_1(damage, left):
    hit = play(engaged({"damage": damage}, quarry={"hit_points": 9}), "flee", 10)
    assert runner(play(hit, "roll 1 2"), "Thief")["hit_points"] == left


def two_level(**quarry):
    state = sprint(
        {"lead": 4}, {"name": "Guard", "lead": 4, "thac0": 15, "damage": "2d4+1"}, quarry=quarry
    )
    return play(state, "sprint", "sprint", "sprint", 20, 6, 6)


def test_each_who_engages_has_an_attack():
    second = play(two_level(), "flee", 1)
    assert "Guard" in second.prompt()
    assert (lead(play(second, 1)), lead(play(second, 1), "Guard")) == (10, 10)


@pytest.mark.parametrize("quarry", [{}, {"hit_points": 9}])
def test_the_odds_of_breaking_away_are_what_playing_every_roll_gives(quarry):
    state = two_level(**quarry)
    ends = chance_tree(play(state, "flee")).items()
    assert break_away_odds(state.setup, state.position) == sum(p for e, p in ends if not e.outcome)


def test_the_rounds_constitution_checks_still_follow():
    state = play(sprinted(sprint({"lead": 4}), 5), *GAINS_4, "flee", 1)
    assert state.check.purpose.startswith("Constitution check for Thief")


def test_breaking_away_in_the_last_round_is_escape():
    assert play(engaged(rounds=1), "flee", 1).outcome[::2] == ("fugitives", "time")
