from fractions import Fraction

import pytest

from tests.pursuit.story import FAR_FOX, chase, fox, hawk, rabbit


def pounced(prey, hunter, **terrain):
    return chase(prey, hunter, **terrain).wait().play("FFF")


def test_a_free_step_comes_before_or_after_a_whole_move():
    story = chase(rabbit("H8"), FAR_FOX)
    assert story.play("speed-burst", "FFF").animal("rabbit").at == "H4"
    assert story.play("FFF", "speed-burst").animal("rabbit").at == "H4"


def test_it_gives_two_hexes_after_a_pivot():
    story = chase(rabbit("H8"), FAR_FOX).play("FRF", "speed-burst")
    assert story.animal("rabbit").pose == "J6 NE"


@pytest.mark.parametrize("obstacle", ["minor", "major", "tree"])
def test_the_step_ignores_obstacles(obstacle):
    story = chase(rabbit("H8"), FAR_FOX, **{obstacle: "H7"})
    assert story.play("speed-burst", "FFF").animal("rabbit").at == "H4"
    assert story.play("F", "speed-burst").animal("rabbit").at == "H6"


def test_the_step_can_reach_a_refuge():
    assert chase(rabbit("H8"), FAR_FOX, refuge="H7").play("speed-burst").winner == "fugitives"


@pytest.mark.parametrize(
    ("hunter", "terrain"), [(FAR_FOX, {"water": "H7"}), (FAR_FOX, {"hole": "H7"}), (fox("H7"), {})]
)
def test_it_needs_a_hex_that_can_be_entered(hunter, terrain):
    assert "cannot be entered" in chase(rabbit("H8"), hunter, **terrain).refusal("speed-burst")


def test_a_raptor_ahead_does_not_bar_it():
    assert chase(rabbit("H8"), hawk("H7")).play("speed-burst").animal("rabbit").at == "H7"


def test_as_a_reaction_spd_must_beat_the_pursuers_int():
    story = pounced(rabbit("H8", spd=2, int=9), fox("H11", int=3, spd=9)).play("speed-burst")
    assert story.play("roll 5 3").animal("rabbit").pose == "H7 N"
    assert story.play("roll 4 3").winner == "pursuers"
    # The first die must be two or more above the second: 4 + 3 + 2 + 1 ways.
    assert story.chance_that(lambda end: end.winner is None) == Fraction(10, 36)


def test_the_reaction_costs_a_use_either_way_and_the_pursuers_turn_is_over():
    story = pounced(rabbit("H8"), fox("H11")).play("speed-burst")
    assert story.play("roll 1 6").animal("rabbit").uses == 2
    dodged = story.play("roll 6 1")
    assert (dodged.animal("rabbit").uses, dodged.round, dodged.whose_turn) == (2, 2, "rabbit")


def test_a_check_is_rolled_even_when_it_is_certain():
    story = pounced(rabbit("H8", spd=11), fox("H11", int=0)).play("speed-burst")
    assert story.dice == (6, 6)
    assert [chance for _, chance in story.chance_outcomes()] == [1]


def test_there_is_no_reaction_into_water():
    assert pounced(rabbit("H8"), fox("H11"), water="H7").winner == "pursuers"
    story = pounced(rabbit("H8"), hawk("H11"), water="H7")
    assert "cannot be entered" in story.refusal("speed-burst")
