"""Combo, Second Wind and Encourage."""

import pytest

from tests.pursuit.story import FAR_FOX, chase, fox, rabbit, skunk, squirrel


def runner(**more):
    return chase(rabbit("H8", profession="runner", **more), fox("H10"))


def test_combo_makes_two_basic_tactics_free_and_the_third_costs_again():
    story = runner().play("combo", "twist left", "speed-burst")
    assert story.animal("rabbit").uses == 2
    assert story.play("zig-zag").animal("rabbit").uses == 1


def test_combo_on_the_last_use_gives_two_and_no_more():
    story = runner(spd=1).play("combo", "twist left", "F")
    assert story.animal("rabbit").uses == 0
    assert story.play("speed-burst").whose_turn == "fox"
    assert story.play("speed-burst").animal("rabbit").at == "F7"


def test_combo_holds_this_move_to_two_points_but_not_the_next():
    story = runner().play("combo")
    assert max(map(len, story.moves - {"stay"})) == 2
    assert "FFF" in story.turn("stay").wait().moves
    assert "allowance of 3" in story.play("zig-zag", "dust-up").refusal("twist left")


def test_combo_pays_for_no_special_tactic():
    story = runner(tactics=["foresee"]).play("combo", "foresee")
    assert story.play("zig-zag", "twist left").animal("rabbit").uses == 1
    assert "no uses are left" in runner(tactics=["foresee"], spd=1).play("combo").refusal("foresee")


def test_what_combo_leaves_is_lost_with_the_turn():
    story = runner(spd=1).turn("combo", "stay")
    assert story.play("FF").winner == "pursuers"
    assert "no uses are left" in story.wait().refusal("twist left")


def empath(*others):
    return chase(rabbit("H8", profession="empath"), *others, FAR_FOX)


def test_second_wind_adds_one_to_this_turn_alone():
    story = empath().play("second-wind")
    assert "FFFF" in story.moves
    assert "FFFFF" not in story.moves
    assert "FFFF" not in story.turn("stay").wait().moves


@pytest.mark.parametrize("condition", ["rattled", "hemmed", "staggered", "dusted"])
def test_second_wind_is_played_through_any_condition_and_ends_it(condition):
    story = empath().given("rabbit", [condition]).play("second-wind")
    assert story.animal("rabbit").conditions == set()
    assert {"FRF", "speed-burst"} <= set(story.actions)


def test_second_wind_cures_a_neighbour_and_nobody_farther():
    story = empath(squirrel("H7"), skunk("H6"))
    story = story.given("squirrel", ["shock", "stopped", "heartened"]).given("skunk", ["rattled"])
    story = story.play("second-wind")
    assert story.animal("squirrel").conditions == {"heartened"}
    assert story.animal("skunk").conditions == {"rattled"}


def test_heartened_does_not_lift_a_cap():
    assert max(map(len, empath().given("rabbit", ["heartened", "staggered"]).moves - {"stay"})) == 1
    assert max(map(len, empath().given("rabbit", ["heartened", "slowed"]).moves - {"stay"})) == 2


def test_heartened_leaves_the_obstacle_roll_to_the_printed_allowance():
    story = chase(rabbit("H8", profession="empath"), FAR_FOX, minor="H7").play("second-wind", "FF")
    assert story.faces_where(lambda after: after.animal("rabbit").at == "H6") == [4, 5, 6]


def storyteller(at="H4", **more):
    pack = fox("B22", "S", target="rabbit")
    return chase(rabbit("H8", profession="storyteller"), squirrel(at, **more), pack)


def test_encourage_heartens_a_friend_and_gives_back_a_use():
    story = storyteller(uses_spent=2).turn("encourage squirrel", "stay")
    assert (story.animal("rabbit").uses, story.animal("squirrel").uses) == (2, 2)
    assert "FRFF" not in story.moves
    assert "FFFR" in story.moves


def test_encourage_never_gives_more_uses_than_spd():
    assert storyteller().play("encourage squirrel").animal("squirrel").uses == 3


def test_encourage_reaches_four_hexes_and_only_a_friend():
    assert storyteller().ways_to("encourage") == ["encourage squirrel"]
    assert "within 4 hexes" in storyteller("H3").refusal("encourage squirrel")
    assert "cannot be picked" in storyteller().refusal("encourage rabbit")


def test_two_storytellers_cannot_pass_a_use_to_and_fro():
    friend = storyteller(profession="storyteller", uses_spent=1).play("encourage squirrel")
    assert friend.animal("squirrel").uses == 2
    assert friend.animal("squirrel").conditions == {"heartened"}
