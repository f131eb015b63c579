"""Move shapes, and obstacle rolls on the way."""

import re
from fractions import Fraction
from itertools import product

import pytest

from tests.pursuit.story import FAR_FOX, FAR_RABBIT, chase, fox, harrier, hawk, rabbit

GROUND = "|L"
RUN_OR_PIVOT = "F+|F+L|F+LF"
RUNNING_PIVOT = "F+LF*"
NARROW_OR_WIDE = "F+LLF|F+LFLF"


def shapes(allowance, *patterns, least_steps=0):
    """Every word of F and L that fits a pattern and the allowance, and its mirror image."""
    words = ("".join(word) for n in range(allowance + 1) for word in product("FL", repeat=n))
    left = {w for w in words if re.fullmatch("|".join(patterns), w) and w.count("F") >= least_steps}
    return {word or "stay" for word in left | {word.replace("L", "R") for word in left}}


def test_the_twelve_moves_of_a_rabbit():
    assert chase(rabbit("H8"), FAR_FOX).moves == {
        *("stay", "L", "R"),
        *("F", "FF", "FFF"),
        *("FL", "FR", "FFL", "FFR", "FLF", "FRF"),
    }


@pytest.mark.parametrize("allowance", [1, 2, 4, 5, 6, 8])
def test_each_kind_of_animal_has_its_own_shapes(allowance):
    def moves_of(pursuer):
        return chase(FAR_RABBIT, pursuer("H12", allowance=allowance)).wait().moves

    fugitive = chase(rabbit("H12", allowance=allowance), FAR_FOX)
    assert fugitive.moves == shapes(allowance, GROUND, RUN_OR_PIVOT, NARROW_OR_WIDE)
    assert moves_of(fox) == shapes(allowance, GROUND, RUN_OR_PIVOT, RUNNING_PIVOT)
    if allowance > 1:
        flights = RUN_OR_PIVOT, RUNNING_PIVOT
        assert moves_of(hawk) == shapes(allowance, *flights, least_steps=2)
        assert moves_of(harrier) == shapes(allowance, *flights, NARROW_OR_WIDE, least_steps=2)


@pytest.mark.parametrize(
    ("move", "pose"),
    [
        ("stay", "H8 N"),
        ("L", "H8 NW"),
        ("R", "H8 NE"),
        ("FFFFF", "H3 N"),
        ("FFL", "H6 NW"),
        ("FFRF", "I6 NE"),
        ("FLLF", "G8 SW"),
        ("FRFRF", "J7 SE"),
    ],
)
def test_where_each_shape_ends(move, pose):
    assert chase(rabbit("H8", allowance=5), FAR_FOX).play(move).animal("rabbit").pose == pose


def test_a_running_pivot_runs_on():
    assert chase(FAR_RABBIT, fox("H8")).wait().play("FRFFF").animal("fox").pose == "K6 NE"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("FFFFL", "costs 5 and its allowance is 4"),
        ("LF", "not one of its move shapes"),
        ("LL", "not one of its move shapes"),
        ("FLFF", "not one of its move shapes"),
        ("FLRF", "not one of its move shapes"),
        ("FJ", "not one of its move shapes"),
        ("FFF", "entering a major obstacle at H6 ends the move"),
        ("FLF", "cannot enter water at G7"),
    ],
)
def test_a_refused_move_says_why(move, why):
    assert why in chase(rabbit("H8", allowance=4), FAR_FOX, major="H6", water="G7").refusal(move)


@pytest.mark.parametrize("move", ["stay", "L", "F", "FL"])
def test_a_raptor_flies_at_least_two_hexes(move):
    assert "at least two" in chase(FAR_RABBIT, hawk("H8")).wait().refusal(move)


def test_an_obstacle_roll_must_beat_the_printed_allowance():
    story = chase(rabbit("H8"), FAR_FOX, minor="H7").play("FRF")
    assert (story.to_act, story.dice, story.actions) == ("chance", (6,), [])
    assert story.play("roll 4").animal("rabbit").pose == "I7 NE"
    assert story.play("roll 3").animal("rabbit").pose == "H7 N"
    assert [chance for _, chance in story.chance_outcomes()] == [Fraction(1, 2)] * 2


def test_a_turn_still_to_come_needs_the_roll_too():
    story = chase(rabbit("H8"), FAR_FOX, minor="H7").play("FL")
    assert story.faces_where(lambda end: end.animal("rabbit").facing == "NW") == [4, 5, 6]


def test_ending_in_an_obstacle_and_leaving_one_need_no_roll():
    story = chase(rabbit("H8"), FAR_FOX, minor="H6", major="H8").play("FF")
    assert (story.to_act, story.animal("rabbit").at) == ("fugitives", "H6")
    assert story.turn().wait().play("FFF").animal("rabbit").at == "H3"


def test_each_obstacle_on_the_way_has_its_own_roll():
    story = chase(rabbit("H8"), FAR_FOX, minor="H7 H6").play("FFF", "roll 6")
    assert story.play("roll 1").animal("rabbit").at == "H6"
    assert story.play("roll 5").animal("rabbit").at == "H5"


def test_a_slowed_fox_still_rolls_against_its_printed_allowance():
    story = chase(rabbit("J8"), fox("H8"), minor="H7").turn("zig-zag", "stay").play("FF")
    assert story.faces_where(lambda end: end.animal("fox").at == "H6") == [6]


def test_when_no_face_could_pass_the_move_ends_in_the_obstacle_without_a_roll():
    story = chase(FAR_RABBIT, fox("H8", allowance=6), minor="H7").wait().play("FFFL")
    assert (story.dice, story.animal("fox").pose) == ((), "H7 N")
