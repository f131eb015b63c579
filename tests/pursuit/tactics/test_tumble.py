"""Tumble."""

from fractions import Fraction

from tests.pursuit.story import FAR_FOX, chase, fox, rabbit


def maverick(hunter=FAR_FOX, **terrain):
    return chase(rabbit("H8", profession="maverick", agi=4), hunter, **terrain)


def test_it_steps_aside_and_keeps_its_facing_before_or_after_the_move():
    assert maverick().play("tumble left").animal("rabbit").pose == "G8 N"
    assert maverick().play("FFF", "tumble right").animal("rabbit").pose == "I5 N"


def test_it_ignores_an_obstacle_and_escapes_by_a_refuge():
    assert maverick(major="G8").play("tumble left", "FF").animal("rabbit").at == "G6"
    assert maverick(refuge="I8").play("tumble right").winner == "fugitives"


def test_each_side_needs_a_hex_that_can_be_entered():
    assert maverick(water="G8").ways_to("tumble") == ["tumble right"]
    assert "that side cannot be entered" in maverick(fox("I8")).refusal("tumble right")


def test_a_staggered_fugitive_may_tumble():
    assert "tumble left" in maverick().given("rabbit", ["staggered"]).actions


def test_as_a_reaction_it_sets_agility_against_agility():
    story = maverick(fox("H11"), water="H7 G8").wait().play("FFF")
    assert story.actions == ["tumble right", "pass"]
    story = story.play("tumble right")
    # AGI 4 against 2 loses only when the fox's die is two or more higher: 4 + 3 + 2 + 1 ways.
    assert story.chance_that(lambda after: after.animal("rabbit").at == "I8") == Fraction(26, 36)
    assert story.play("roll 1 3").winner == "pursuers"


def test_it_is_the_only_tactic_of_its_turn():
    assert maverick().turn("F", "tumble left").wait().ways_to("twist")
    assert "only tactic of its turn" in maverick().play("twist left").refusal("tumble left")
    assert "hemmed" in maverick().play("tumble left").refusal("speed-burst")


def test_a_pursuers_tactic_does_not_bar_the_reaction():
    story = maverick(fox("H10")).wait().play("worry", "FF")
    assert story.ways_to("tumble") == ["tumble left", "tumble right"]
