"""Drift, Wheel and Scissors."""

import pytest

from tests.pursuit.story import FAR_RABBIT, chase, falcon, harrier, hawk, rabbit

FIVE = "FFFFF"


def test_a_drift_is_a_run_with_a_free_step_sideways_after_the_fifth_hex():
    story = chase(FAR_RABBIT, falcon("H20", allowance=6)).wait().play("drift")
    assert set(story.actions) == {"FFFFF<", "FFFFF>", "FFFFF<F", "FFFFF>F"}
    assert story.play("FFFFF<").animal("falcon").pose == "G15 N"
    assert story.play("FFFFF>F").animal("falcon").pose == "I14 N"


def test_a_red_tailed_hawk_drifts_three_rows_and_no_more():
    story = chase(FAR_RABBIT, hawk("H24", allowance=17)).wait().play("drift")
    columns = {story.play(move).animal("red-tailed-hawk").at[0] for move in story.actions}
    assert columns == set("EFGIJK")
    assert story.play(f"{FIVE}>" * 3 + "FF").animal("red-tailed-hawk").pose == "K6 N"


@pytest.mark.parametrize("move", [f"{FIVE}<{FIVE}>", f"{FIVE}{FIVE}<", "FFFF<F", f"{FIVE}<L", FIVE])
def test_a_drift_keeps_to_one_side_and_to_every_fifth_hex(move):
    story = chase(FAR_RABBIT, falcon("H20", allowance=12)).wait().play("drift")
    assert {f"{FIVE}<{FIVE}<", f"{FIVE}<{FIVE}FF"} <= story.moves
    assert "not a move that Drift allows" in story.refusal(move)


def test_a_drift_needs_five_points_and_the_room():
    assert "drift" in chase(FAR_RABBIT, falcon("H6", allowance=5)).wait().actions
    for hunter in falcon("H20", allowance=4), falcon("H5"), falcon("G6"):
        assert "5 hexes straight" in chase(FAR_RABBIT, hunter).wait().refusal("drift")


def test_a_drift_may_end_in_a_pounce():
    story = chase(rabbit("G15", spd=0), falcon("H20")).wait()
    assert story.play("drift", "FFFFF<").winner == "pursuers"


def test_a_wheel_is_a_narrow_or_wide_pivot():
    story = chase(FAR_RABBIT, falcon("H8", allowance=5)).wait().play("wheel")
    assert set(story.actions) == {"FLLF", "FFLLF", "FLFLF", "FRRF", "FFRRF", "FRFRF"}
    assert story.play("FRFRF").animal("falcon").pose == "J7 SE"


@pytest.mark.parametrize("species", ["goshawk", "great-horned-owl", "barn-owl", "harrier"])
def test_those_that_reverse_may_pay_for_one_more_turn(species):
    story = chase(FAR_RABBIT, falcon("H8", species=species, allowance=6)).wait().play("wheel")
    assert {move for move in story.moves if move[-1] == "L"} == {"FLLFL", "FFLLFL", "FLFLFL"}
    assert story.play("FLFLFL").animal(species).pose == "F7 S"


@pytest.mark.parametrize("species", ["red-tailed-hawk", "osprey", "falcon"])
def test_other_raptors_cannot_reverse(species):
    story = chase(FAR_RABBIT, falcon("H8", species=species)).wait().play("wheel")
    assert "not a move that Wheel allows" in story.refusal("FLLFL")


def test_a_harrier_wheels_round_behind_a_rabbit_that_ran_the_other_way():
    story = chase(rabbit("G6", "S"), harrier("H8")).turn("FFF").play("wheel", "FLLFL")
    assert (story.animal("rabbit").pose, story.animal("harrier").pose) == ("G9 S", "G8 S")


def test_a_harrier_makes_the_pivots_without_a_wheel():
    story = chase(FAR_RABBIT, harrier("H8", age="juvenile")).wait().play("FLLF")
    assert (story.animal("harrier").pose, story.animal("harrier").uses) == ("G8 SW", 3)


def test_a_wheel_needs_four_points_and_the_room():
    assert "wheel" in chase(FAR_RABBIT, falcon("H2", allowance=4)).wait().actions
    for hunter in falcon("H8", allowance=3), falcon("H1"):
        assert "no room or allowance" in chase(FAR_RABBIT, hunter).wait().refusal("wheel")


def scissors(at, allowance=9):
    return chase(rabbit(at), falcon("H12", age="apex", allowance=allowance)).wait()


def test_scissors_is_a_run_on_five_less_allowance():
    assert scissors("H4").play("scissors").actions == ["FF", "FFF", "FFFF"]
    assert scissors("H4", allowance=7).play("scissors").actions == ["FF"]
    assert "5 less allowance" in scissors("H4", allowance=6).refusal("scissors")


def test_scissors_hems_a_target_in_front_for_one_turn():
    story = scissors("J7").turn("scissors", "FFFF")
    assert len(story.actions) == len(story.moves) == 12
    assert "hemmed" in story.refusal("speed-burst")
    assert "speed-burst" in story.wait().play("hover").actions


def test_a_run_that_overshoots_hems_nobody():
    story = scissors("J8").play("scissors")
    assert story.play("FFF").animal("rabbit").conditions == {"hemmed"}
    assert story.play("FFFF").animal("rabbit").conditions == set()


def test_scissors_needs_some_run_that_ends_with_the_target_in_front():
    assert "scissors" in scissors("J9").actions
    for at in "J10", "H10", "H14":
        assert "Target in the front arc" in scissors(at).refusal("scissors")


def test_scissors_needs_a_target():
    story = scissors("H4").given("falcon", target=None, lost="rabbit")
    assert "Target in the front arc" in story.refusal("scissors")
