from fractions import Fraction

import pytest

from tests.pursuit.story import chase, falcon, fox, harrier, rabbit, squirrel


def test_a_misjudging_raptor_overflies_by_one_hex_and_its_turn_is_over():
    story = chase(rabbit("H8"), falcon("H13")).play("freeze", "FFFFF")
    assert (story.animal("falcon").at, story.animal("rabbit").uses) == ("H7", 2)
    assert (story.winner, story.round) == (None, 2)


def test_it_reaches_raptors_within_five_hexes():
    assert "no raptor is within 5" in chase(rabbit("H8"), falcon("H14")).refusal("freeze")
    story = chase(rabbit("H8"), falcon("H13"), harrier("H14")).play("freeze", "FFFFF", "FFFFFF")
    assert (story.animal("falcon").at, story.actions[-1]) == ("H7", "pass")


def test_it_does_nothing_to_a_ground_pursuer():
    assert "no raptor" in chase(rabbit("H8"), fox("H10")).refusal("freeze")
    story = chase(rabbit("H8"), fox("H10"), falcon("H13")).play("freeze", "FF")
    assert "only fools a raptor" in story.refusal("freeze")
    assert story.play("pass").winner == "pursuers"


def test_the_misjudging_lasts_one_turn():
    story = chase(rabbit("H8"), falcon("H13")).play("freeze", "hover").wait()
    assert story.play("FFFFF", "pass").winner == "pursuers"


def test_it_shields_only_those_that_froze():
    story = chase(rabbit("H8"), squirrel("H10"), falcon("H13", target="rabbit"))
    pounce = "switch-target squirrel", "FFF"
    assert story.play("freeze").wait().play(*pounce, "pass").winner == "pursuers"
    both = story.play("freeze", "freeze")
    assert both.play(*pounce).animal("falcon").at == "H9"
    assert both.play("FFFFF").animal("falcon").at == "H7"


def test_tactics_before_the_move_may_come_first():
    story = chase(rabbit("H8"), falcon("H12")).play("speed-burst", "freeze")
    assert (story.animal("rabbit").at, story.to_act) == ("H7", "pursuers")


def test_as_a_reaction_int_must_beat_the_raptors_int():
    story = chase(rabbit("H8", int=2, spd=9), falcon("H16", int=1)).wait().play("F" * 8, "freeze")
    missed = story.play("roll 3 3")
    assert (missed.animal("falcon").at, missed.animal("rabbit").at, missed.round) == ("H7", "H8", 2)
    assert story.play("roll 2 3").winner == "pursuers"
    assert story.chance_that(lambda end: end.winner is None) == Fraction(21, 36)


def test_a_raptor_at_the_edge_is_not_carried_off_the_board():
    story = chase(rabbit("H1"), falcon("H4")).play("freeze", "FFF")
    assert (story.animal("falcon").at, story.winner) == ("H1", None)


@pytest.mark.parametrize(
    ("hunter", "flight", "carried_to"),
    [
        (harrier("I9"), ["FFLLF"], "G8"),
        (falcon("I9"), ["wheel", "FFLLF"], "G8"),
    ],
)
def test_it_works_however_the_raptor_arrives(hunter, flight, carried_to):
    story = chase(rabbit("H7"), hunter).play("freeze", *flight)
    assert (story.animal(hunter[1]["name"]).at, story.winner) == (carried_to, None)


@pytest.mark.parametrize(
    ("start", "flight"), [("I13", ["drift", "FFFFF<"]), ("H13", ["scissors", "FFFFFF"])]
)
def test_the_reaction_answers_a_drift_or_scissors_from_beyond_its_range(start, flight):
    story = chase(rabbit("H7"), falcon(start, age="apex", allowance=11)).wait()
    assert story.play(*flight, "freeze", "roll 6 1").animal("falcon").pose == "H6 N"
