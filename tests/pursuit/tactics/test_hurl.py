from fractions import Fraction

import pytest

from tests.pursuit.story import FAR_RABBIT, badger, bear, chase, rabbit, squirrel

# AGI 2 against SPD 3: the Brute's die must be two higher to hit, and one higher to frighten.
HIT, NEAR_MISS, MISS = "roll 5 3", "roll 4 3", "roll 3 3"


def hurled(brute=badger, **prey):
    return chase(rabbit("H6", **prey), brute("H8", age="apex")).wait().play("hurl rabbit")


def shocked(**prey):
    return hurled(**prey).play(NEAR_MISS, "roll 1")


def test_the_odds_are_those_of_agi_against_spd():
    chances = sorted(chance for _, chance in hurled().chance_outcomes())
    assert chances == [Fraction(5, 36), Fraction(10, 36), Fraction(21, 36)]


@pytest.mark.parametrize("species", ["badger", "wolverine"])
def test_a_small_object_costs_one_hit_point_and_one_turn(species):
    story = chase(rabbit("H6"), badger("H8", species=species, age="apex"))
    story = story.wait().play("hurl rabbit", HIT)
    assert (story.animal("rabbit").hp, story.whose_turn) == (7, species)
    assert (story.wait().round, story.wait().whose_turn) == (2, species)
    assert story.wait(2).whose_turn == "rabbit"


def test_a_large_object_costs_a_d6():
    story = hurled(bear).play(HIT)
    assert [story.play(f"roll {face}").animal("rabbit").hp for face in (1, 4, 6)] == [7, 4, 2]


def test_at_no_hit_points_or_less_the_fugitive_is_caught():
    assert hurled(bear, hp=4).play(HIT).faces_where(lambda end: end.winner) == [4, 5, 6]
    assert hurled(hp=1).play(HIT).winner == "pursuers"
    assert hurled(hp=2).play(HIT).winner is None


def test_the_brutes_turn_goes_on_after_such_a_catch():
    story = chase(rabbit("H7", hp=1), squirrel("H5", spd=0), badger("H8", age="apex"), catches=2)
    story = story.wait(2).play("hurl rabbit", HIT, "target squirrel")
    assert story.play("FFF").winner == "pursuers"


def test_a_miss_costs_the_use_and_does_nothing():
    story = hurled().play(MISS)
    assert (story.animal("rabbit").hp, story.animal("rabbit").conditions) == (8, set())
    assert story.animal("badger").uses == 2


def test_on_a_tie_mys_must_beat_four_to_avoid_shock():
    story = hurled(mys=2).play(NEAR_MISS)
    assert story.faces_where(lambda end: end.animal("rabbit").conditions == {"shock"}) == [1, 2]
    assert story.play("roll 1").animal("rabbit").hp == 8


def test_a_fugitive_in_shock_has_no_reactions():
    assert shocked().play("FF").winner == "pursuers"


def test_shock_takes_each_turn_until_mys_beats_four_at_the_end_of_one():
    story = shocked(mys=1).wait()
    assert story.faces_where(lambda end: not end.animal("rabbit").conditions) == [4, 5, 6]
    assert story.play("roll 3").wait().to_act == "chance"
    recovered = story.play("roll 4")
    assert (recovered.whose_turn, recovered.wait().whose_turn) == ("badger", "rabbit")


def test_passing_a_second_shock_check_is_no_cure():
    story = shocked().wait().play("roll 1", "hurl rabbit", NEAR_MISS, "roll 6")
    assert story.animal("rabbit").conditions == {"shock"}


def test_a_lost_turn_uses_up_all_conditions():
    story = hurled().play(HIT).turn("FL", "slap rabbit")
    assert (story.whose_turn, story.animal("rabbit").conditions) == ("badger", set())


@pytest.mark.parametrize("at", ["H7", "H5", "E7", "K7", "G6"])
def test_it_reaches_any_fugitive_three_hexes_into_the_front_arc(at):
    story = chase(FAR_RABBIT, squirrel(at), bear("H8", age="apex", target="rabbit")).wait(2)
    assert story.ways_to("hurl") == ["hurl squirrel"]


@pytest.mark.parametrize("at", ["H4", "L6", "K8", "J8", "H9", "H8"])
def test_it_reaches_no_further(at):
    story = chase(rabbit(at), bear("H8", age="apex")).wait()
    assert "front arc within 3" in story.refusal("hurl rabbit")
