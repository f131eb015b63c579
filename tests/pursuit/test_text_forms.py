"""How actions and rolls are written."""

from dataclasses import replace

import pytest

import hexchase
from tests.pursuit.story import FAR_FOX, chase, fox, rabbit


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("flf", "FLF"),
        (" F  F ", "FF"),
        ("STAY", "stay"),
        ("Twist   LEFT", "twist left"),
        ("speed burst", "speed-burst"),
    ],
)
def test_case_and_spaces_do_not_matter(typed, action):
    story = chase(rabbit("H8"), FAR_FOX)
    assert story.play(typed) == story.play(action)


def test_nor_do_they_in_a_name():
    story = chase(rabbit("H8"), rabbit("B2", name="Old Tom"), fox("H20")).wait(2)
    assert story.ways_to("switch-target") == ["switch-target Old Tom"]
    assert story.play("SWITCH-TARGET old  tom").animal("fox").target == "Old Tom"


@pytest.mark.parametrize(
    "text", ["roll", "roll 4", "roll 0 1", "roll 7 1", "roll 1 2 3", "roll a b"]
)
def test_a_roll_needs_one_true_face_for_each_die(text):
    story = chase(rabbit("H8"), fox("H11")).wait().play("FFF", "speed-burst")
    assert "a face from 1 to 6, then a face from 1 to 6" in story.refusal(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("roll 3", "nothing to roll"),
        ("pass", "nobody is being asked"),
        ("seize", "nobody is being asked"),
        ("target rabbit", "nobody is being asked"),
        ("twist", "twist left or twist right"),
        ("twost left", "did you mean twist left"),
    ],
)
def test_a_text_that_does_not_fit_is_refused_with_the_reason(text, why):
    assert why in chase(rabbit("H8"), FAR_FOX).refusal(text)


def test_no_action_comes_before_the_dice():
    assert "dice come first" in chase(rabbit("H8"), FAR_FOX, minor="H7").play("FF").refusal("end")


def test_a_stored_position_cannot_shape_a_move_that_is_over():
    state = hexchase.load("meadow").apply("stay")
    with pytest.raises(ValueError, match="not being made"):
        state.at(replace(state.position, shaping="vault"))
