"""Pursuers that the die places."""

import pytest

import hexchase
from tests.pursuit.story import FACES, chase, fox, hawk, rabbit, squirrel, wolf


def test_the_die_gives_the_direction_and_the_pursuer_faces_its_target():
    story = chase(rabbit("H8"), fox(distance=4))
    assert (story.to_act, story.dice, story.animal("fox").at) == ("chance", (6,), None)
    poses = [story.play(f"roll {face}").animal("fox").pose for face in FACES]
    assert poses == ["H4 S", "L6 SW", "L10 NW", "H12 N", "D10 NE", "D6 SE"]
    assert story.play("roll 1").to_act == "fugitives"


def test_it_stands_as_far_off_as_the_board_allows():
    assert chase(rabbit("H4"), fox(distance=6)).play("roll 1").animal("fox").at == "H1"


def test_it_stands_on_a_hex_that_it_may_enter():
    story = chase(rabbit("H8"), fox(distance=4), hawk(distance=4), water="H4", refuge="H5")
    story = story.play("roll 1", "roll 1")
    assert (story.animal("fox").at, story.animal("red-tailed-hawk").at) == ("H6", "H4")


def test_a_direction_with_no_room_two_hexes_off_is_rolled_again():
    assert chase(rabbit("H3"), fox()).play("roll 1").animal("fox").at == "H1"
    story = chase(rabbit("H2"), fox(distance=3)).play("roll 1")
    assert story.to_act == "chance"
    assert story.play("roll 4").animal("fox").at == "H5"


def test_each_is_placed_from_its_own_target_in_the_scenarios_order():
    hunters = wolf(distance=2, target="squirrel"), fox(distance=3)
    story = chase(rabbit("H8"), squirrel("D8"), *hunters).play("roll 1", "roll 4")
    assert (story.animal("wolf").at, story.animal("fox").at) == ("D6", "H11")


def test_a_scenario_with_no_direction_open_is_refused():
    with pytest.raises(hexchase.ScenarioError, match="cannot place fox"):
        chase(rabbit("A1"), fox(), size=(2, 1))
