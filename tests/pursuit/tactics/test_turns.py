"""Twist, Spin, Cut and Hover."""

import pytest

from tests.pursuit.story import FAR_FOX, FAR_RABBIT, chase, falcon, fox, rabbit, squirrel


@pytest.mark.parametrize(("way", "pose"), [("left", "E7 NW"), ("right", "K7 NE")])
def test_twist_turns_one_hexside_and_leaves_the_whole_allowance(way, pose):
    assert chase(rabbit("H8"), FAR_FOX).play(f"twist {way}", "FFF").animal("rabbit").pose == pose


def test_twist_is_no_pivot_so_the_move_may_turn_the_other_way():
    assert chase(rabbit("H8"), FAR_FOX).play("twist left", "FRF").animal("rabbit").pose == "G7 N"


def test_twist_needs_an_allowance_of_three_in_this_turn():
    assert "3 or more" in chase(rabbit("H8", allowance=2), FAR_FOX).refusal("twist left")
    staggered = chase(rabbit("H8"), FAR_FOX).given("rabbit", ["staggered"])
    assert "3 or more" in staggered.refusal("twist left")


@pytest.mark.parametrize(("way", "pose"), [("left", "H8 SW"), ("right", "H8 SE")])
def test_spin_turns_two_hexsides_and_ends_the_turn(way, pose):
    story = chase(FAR_RABBIT, fox("H8")).wait().play(f"spin {way}")
    assert (story.animal("fox").pose, story.round) == (pose, 2)


@pytest.mark.parametrize("species", ["marten", "mink", "ringtail"])
def test_some_species_spin_right_about(species):
    story = chase(FAR_RABBIT, fox("H8", species=species)).wait().play("spin about")
    assert story.animal(species).pose == "H8 S"


def test_a_fox_cannot_spin_about():
    assert "cannot spin right about" in chase(FAR_RABBIT, fox("H8")).wait().refusal("spin about")


def test_a_tactic_played_instead_of_the_move_never_pounces():
    story = chase(rabbit("H8", spd=0), fox("H8")).wait().play("spin left")
    assert (story.winner, story.round) == (None, 2)
    story = chase(rabbit("H8", spd=0), falcon("H8")).wait().play("hover")
    assert (story.winner, story.round) == (None, 2)


def test_cut_answers_a_tactic_and_leaves_the_whole_allowance():
    story = chase(rabbit("N20"), fox("H8")).turn("twist left", "F")
    assert story.play("cut right", "FFFFF").animal("fox").pose == "M6 NE"
    assert story.play("cut left", "spin left").animal("fox").pose == "H8 S"


def test_cut_needs_a_tactic_in_this_very_round():
    story = chase(rabbit("N20"), fox("H8"))
    assert "just played a tactic" in story.wait().refusal("cut left")
    assert "just played a tactic" in story.turn("twist left", "F").wait(2).refusal("cut left")


def test_cut_answers_a_reaction_in_the_next_round_and_no_later():
    story = chase(rabbit("H8"), fox("H11"), fox("B20", name="mate"))
    story = story.wait().play("FFF", "speed-burst", "roll 6 1")
    assert "just played a tactic" in story.refusal("cut left")
    assert "cut left" in story.wait(2).actions
    assert "just played a tactic" in story.wait(5).refusal("cut left")


def test_cut_answers_the_present_target_only():
    story = chase(rabbit("N20"), squirrel("B20"), fox("H8", target="rabbit"))
    story = story.wait().turn("twist left", "F")
    assert "just played a tactic" in story.refusal("cut left")
    assert "cut left" in story.play("switch-target squirrel").actions


@pytest.mark.parametrize(
    ("action", "pose"), [("hover", "H8 N"), ("hover left", "H8 NW"), ("hover right", "H8 NE")]
)
def test_hover_stays_in_place_and_ends_the_turn(action, pose):
    story = chase(FAR_RABBIT, falcon("H8")).wait()
    assert story.ways_to("hover") == ["hover", "hover left", "hover right"]
    assert (story.play(action).animal("falcon").pose, story.play(action).round) == (pose, 2)
