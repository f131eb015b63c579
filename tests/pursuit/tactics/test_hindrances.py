"""Zig-Zag, Dust-Up and Jink."""

from fractions import Fraction

import pytest

from tests.pursuit.story import chase, fox, hawk, rabbit, squirrel, wolf


def test_zig_zag_slows_the_pursuer_for_one_turn():
    story = chase(rabbit("H8"), fox("H11")).turn("zig-zag", "FFF")
    assert story.moves == {"stay", "L", "R", "F", "FF", "FL", "FR"}
    assert "FFFFF" in story.wait(2).moves


def test_zig_zag_does_not_speed_up_a_slower_pursuer():
    story = chase(rabbit("H8"), fox("H11", allowance=1)).turn("zig-zag", "FFF")
    assert story.moves == {"stay", "L", "R", "F"}


def test_zig_zag_slows_every_pursuer_within_three_whoever_it_hunts():
    hunters = fox("H12", target="rabbit"), wolf("K7", target="squirrel")
    story = chase(rabbit("H8"), squirrel("B2"), *hunters).play("zig-zag")
    assert (story.animal("fox").conditions, story.animal("wolf").conditions) == (set(), {"slowed"})


@pytest.mark.parametrize(("at", "move"), [("H11", "FFF"), ("H2", "FFF"), ("E9", "FRF")])
def test_zig_zag_reaches_from_any_hex_of_the_trail(at, move):
    story = chase(rabbit("H8"), fox(at)).play(move, "zig-zag")
    assert story.animal("fox").conditions == {"slowed"}


def test_zig_zag_reaches_from_the_middle_of_the_trail():
    story = chase(rabbit("H10", allowance=6), fox("K7")).play("FFFFFF", "zig-zag")
    assert story.animal("fox").conditions == {"slowed"}


def test_zig_zag_forgets_the_last_turns_trail():
    story = chase(rabbit("H8"), fox("H11")).turn("F").wait()
    assert "within 3" in story.refusal("zig-zag")


@pytest.mark.parametrize("tactic", ["zig-zag", "jink"])
def test_zig_zag_and_jink_reach_three_hexes_whatever_the_terrain(tactic):
    assert tactic in chase(rabbit("H8"), fox("H11"), major="H9", water="H10").actions
    assert "within 3" in chase(rabbit("H8"), fox("H12")).refusal(tactic)


@pytest.mark.parametrize("tactic", ["zig-zag", "jink"])
def test_only_a_target_may_zig_zag_or_jink(tactic):
    story = chase(rabbit("H8"), squirrel("H9"), fox("H11", target="rabbit")).wait()
    assert "only a Target" in story.refusal(tactic)


def test_an_animal_already_slowed_still_counts_and_is_no_slower():
    hunters = fox("H11", target="rabbit"), wolf("B22", target="squirrel")
    story = chase(rabbit("H8"), squirrel("H9"), *hunters).turn("zig-zag", "F").turn("zig-zag", "R")
    assert story.moves == {"stay", "L", "R", "F", "FF", "FL", "FR"}


def test_dust_up_takes_the_pursuers_tactics_for_one_turn():
    story = chase(rabbit("H8"), fox("H11")).turn("dust-up", "F")
    assert set(story.actions) == story.moves
    assert "dusted" in story.refusal("spin left")
    assert "spin left" in story.wait(2).actions


@pytest.mark.parametrize(
    ("hunter", "terrain", "dusted"),
    [
        (fox("H13"), {}, True),
        (fox("H14"), {}, False),  # one hex beyond its allowance: Hurry does not count
        (fox("H9", "S"), {}, False),
        (fox("K12"), {}, False),  # FFLFFF would cost 6
        (fox("J11"), {}, True),  # FFLFF
        (fox("H8", "S"), {}, True),  # Stay
        (fox("H11", allowance=6), {"minor": "H10"}, True),  # even an impossible roll is passed
        (fox("H11"), {"major": "H10"}, False),
        (fox("H11"), {"water": "H10"}, False),
        (hawk("H16"), {"major": "H8"}, True),
        (hawk("H9"), {}, False),  # a raptor cannot stop after one hex
    ],
)
def test_dust_up_needs_a_move_that_ends_on_this_hex(hunter, terrain, dusted):
    story = chase(rabbit("H8"), hunter, **terrain)
    if dusted:
        assert story.play("dust-up").animal(hunter[1]["name"]).conditions == {"dusted"}
    else:
        assert "no pursuer could end its move" in story.refusal("dust-up")


def test_dust_up_counts_the_allowance_of_the_next_turn():
    assert "dust-up" not in chase(rabbit("H8"), fox("H11")).play("zig-zag").actions
    assert "dust-up" in chase(rabbit("H8"), fox("H10")).play("zig-zag").actions


def test_any_fugitive_may_dust_up_and_only_those_in_reach_are_dusted():
    hunters = fox("H11", target="squirrel"), wolf("H5", target="squirrel")
    story = chase(rabbit("H8"), squirrel("B2"), *hunters).wait().play("dust-up")
    assert (story.animal("fox").conditions, story.animal("wolf").conditions) == ({"dusted"}, set())


def test_jink_turns_the_pursuer_right_on_odd_and_left_on_even():
    story = chase(rabbit("H8"), fox("H11")).play("jink")
    assert story.faces_where(lambda end: end.animal("fox").pose == "H11 NE") == [1, 3, 5]
    assert story.faces_where(lambda end: end.animal("fox").pose == "H11 NW") == [2, 4, 6]
    assert [chance for _, chance in story.chance_outcomes()] == [Fraction(1, 2)] * 2
    assert "FFF" in story.play("roll 1").moves


def test_jink_rolls_for_each_near_pursuer_in_the_scenarios_order():
    story = chase(rabbit("H8"), wolf("H5"), hawk("H12"), fox("H9")).play("jink", "roll 1", "roll 2")
    facings = [story.animal(name).facing for name in ("wolf", "red-tailed-hawk", "fox")]
    assert (facings, story.to_act) == (["NE", "N", "NW"], "fugitives")


def test_jink_reaches_from_where_the_fugitive_stands_and_not_from_its_trail():
    assert "within 3" in chase(rabbit("H8"), fox("H11")).play("F").refusal("jink")
