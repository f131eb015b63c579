"""Foresee, Bristle and Roll Up, which last until their player's next turn."""

from fractions import Fraction

import pytest

from tests.pursuit.story import FAR_FOX, bear, chase, fox, hawk, lynx, rabbit, skunk, squirrel, wolf


def seer(*others, **more):
    return chase(rabbit("H8", profession="seer", spd=1), *others, **more)


def test_foresee_passes_every_obstacle_roll():
    story = seer(FAR_FOX, minor="H7 H6").play("foresee", "FFF")
    assert story.animal("rabbit").at == "H5"


def test_foresee_does_not_pass_a_roll_that_no_face_could():
    story = chase(rabbit("H8", profession="seer", allowance=6), FAR_FOX, minor="H7")
    assert story.play("foresee", "FFF").animal("rabbit").at == "H7"


def test_a_foreseen_reaction_needs_no_roll_and_no_use():
    story = seer(fox("H11")).turn("stay", "foresee").play("FFF", "speed-burst")
    assert (story.animal("rabbit").at, story.animal("rabbit").uses) == ("H7", 0)
    assert story.whose_turn == "rabbit"


def test_only_the_first_reaction_is_foreseen():
    story = seer(fox("H11"), wolf("H12")).turn("stay", "foresee").play("FFF", "speed-burst")
    assert story.play("FFFFF").winner == "pursuers"


def test_a_foreseen_reaction_still_needs_room():
    story = seer(fox("H11"), water="H7").turn("stay", "foresee")
    assert story.play("FFF").winner == "pursuers"


def test_foresight_ends_as_the_next_turn_begins():
    story = seer(FAR_FOX, minor="H7").turn("foresee", "stay").wait()
    assert story.play("FF").dice == (6,)


def guardian(*others, con=4):
    return chase(rabbit("H8", profession="guardian", con=con), *others)


def test_bristle_must_beat_the_pursuers_agility():
    story = guardian(fox("H10")).turn("stay", "bristle").play("FF")
    # CON 4 against AGI 2 loses only when the fox's die is two or more higher: 4 + 3 + 2 + 1 ways.
    assert story.chance_that(lambda after: after.round == 2) == Fraction(26, 36)
    fended = story.play("roll 2 3")
    assert (fended.animal("fox").at, fended.animal("rabbit").uses) == ("H8", 2)


def test_a_reaction_follows_a_bristle_that_fails():
    story = guardian(fox("H10")).turn("stay", "bristle").play("FF", "roll 1 3")
    assert story.actions == ["speed-burst", "pass"]
    assert story.play("speed-burst", "roll 6 1").animal("rabbit").at == "H7"


def test_with_no_reaction_a_failed_bristle_is_a_catch():
    story = guardian(fox("H10")).given("rabbit", uses=1).turn("stay", "bristle")
    assert story.play("FF", "roll 1 3").winner == "pursuers"


@pytest.mark.parametrize(("at", "pounce", "guarded"), [("H9", "FFF", True), ("H10", "FF", False)])
def test_bristle_guards_a_neighbour_and_nobody_farther(at, pounce, guarded):
    story = guardian(squirrel(at, spd=0), fox("H12", target="squirrel")).wait()
    assert bool(story.turn("stay", "bristle").play(pounce).dice) == guarded


def test_each_guardian_rolls_in_turn():
    story = guardian(skunk("H7", profession="guardian"), fox("H10"))
    story = story.turn("stay", "bristle").turn("stay", "bristle").play("FF", "roll 1 6")
    assert "skunk's Bristle" in story.prompt()
    assert story.play("roll 1 6").actions == ["speed-burst", "pass"]


def test_bristle_ends_as_the_next_turn_begins():
    story = guardian(fox("H10")).turn("stay", "bristle").wait(2)
    assert story.play("FF").actions == ["speed-burst", "pass"]


def rolled_up(*others, **more):
    return chase(rabbit("H8", profession="trader"), *others, **more).play("roll-up")


@pytest.mark.parametrize("hunter", [fox, lynx, hawk])
def test_a_pounce_on_a_ball_fails_by_itself(hunter):
    story = rolled_up(hunter("H11")).play("FFF")
    assert (story.round, story.whose_turn, story.animal("rabbit").uses) == (2, "rabbit", 2)


def test_a_bear_catches_a_ball_which_may_still_react():
    story = rolled_up(bear("H11")).play("FFF")
    assert story.actions == ["speed-burst", "pass"]
    assert story.play("pass").winner == "pursuers"


@pytest.mark.parametrize(
    ("hunter", "tactic"),
    [(fox, "worry"), (fox, "bash"), (lynx, "slap"), (bear, "hurl"), (hawk, "scissors")],
)
def test_no_tactic_affects_a_ball(hunter, tactic):
    near = hunter("H13" if hunter is hawk else "G9", age="apex")
    assert chase(rabbit("H8"), near).wait().ways_to(tactic)
    assert not rolled_up(near).ways_to(tactic)


def test_a_friends_tactics_leave_a_ball_out():
    friend = squirrel("H9", profession="storyteller")
    assert not rolled_up(friend, fox("B22", "S", target="rabbit")).ways_to("encourage")


def test_rolling_up_twice_running_loses_all_but_a_brute():
    story = rolled_up(fox("H14"), bear("H20"))
    assert story.animal("fox").target == "rabbit"
    story = story.wait(2).play("roll-up")
    assert (story.animal("fox").target, story.animal("bear").target) == (None, "rabbit")


def test_a_turn_between_two_rolls_loses_nobody():
    story = rolled_up(fox("H14")).wait(3).play("roll-up")
    assert story.animal("fox").target == "rabbit"


def test_a_ball_unrolls_as_its_next_turn_begins():
    assert rolled_up(fox("H11")).wait(2).play("FFF", "pass").winner == "pursuers"


def test_bristle_slows_its_own_ground_pursuers_at_any_distance():
    story = guardian(squirrel("B2"), fox("H20"), wolf("H9", target="squirrel"), hawk("H12"))
    story = story.play("stay", "bristle")
    conditions = [story.animal(name).conditions for name in ("fox", "wolf", "red-tailed-hawk")]
    assert conditions == [{"slowed"}, set(), set()]


@pytest.mark.parametrize(
    ("hunter", "tactic"), [(fox, "worry"), (fox, "bash"), (lynx, "slap"), (bear, "hurl")]
)
def test_a_seer_slips_all_but_a_hurl(hunter, tactic):
    story = seer(hunter("G9", age="apex"))
    assert story.wait().ways_to(tactic)
    assert bool(story.turn("foresee", "stay").ways_to(tactic)) == (tactic == "hurl")


def test_rolling_up_after_the_move_ends_the_turn_too():
    story = chase(rabbit("H8", profession="trader"), fox("H11")).play("F", "roll-up")
    assert story.play("FFFF").round == 2
