"""Disperse Herb, Intimidate and Jump Kick."""

from fractions import Fraction

import pytest

from tests.pursuit.story import chase, fox, hawk, lynx, rabbit, wolf


def herbalist(*others, **more):
    return chase(rabbit("H8", profession="herbalist"), *others, **more).play("stay")


@pytest.mark.parametrize(
    ("at", "reached"), [("H10", True), ("H11", False), ("F9", True), ("F8", False), ("H7", False)]
)
def test_herbs_reach_two_hexes_into_the_rear_arc(at, reached):
    assert ("disperse-herb" in herbalist(fox(at)).actions) == reached


def test_herbs_dizzy_every_ground_pursuer_there_and_no_raptor():
    story = herbalist(fox("H10"), wolf("G9"), hawk("H9")).play("disperse-herb")
    conditions = [story.animal(name).conditions for name in ("fox", "wolf", "red-tailed-hawk")]
    assert conditions == [{"dizzy"}, {"dizzy"}, set()]
    assert "no ground pursuer" in herbalist(hawk("H10")).refusal("disperse-herb")


def test_a_dizzy_pursuer_cannot_turn_by_move_or_by_tactic_for_one_turn():
    story = herbalist(fox("H10", "S")).turn("disperse-herb")
    assert set(story.actions) == {"stay", "F", "FF", "FFF", "FFFF", "FFFFF"}
    for action in "FL", "cut left", "spin left":
        assert "dizzy" in story.refusal(action)
    assert "FL" in story.wait(2).moves


def test_a_dizzy_cat_bounds_only_straight():
    story = herbalist(lynx("H10", "S"), minor="H11").turn("disperse-herb").play("bound")
    assert story.moves == {"J", "JF", "JFF", "JFFF", "JFFFF"}


def bandit(*others):
    return chase(rabbit("H8", profession="bandit", int=5), *others)


@pytest.mark.parametrize(
    ("at", "reached"), [("H6", True), ("H5", False), ("F7", True), ("F8", False), ("H9", False)]
)
def test_intimidate_reaches_two_hexes_into_the_front_arc(at, reached):
    assert ("intimidate fox" in bandit(fox(at)).actions) == reached


def test_intimidate_must_beat_the_pursuers_wits():
    story = bandit(fox("H6")).play("intimidate fox")
    # INT 5, less 1, against 3 wins the 15 higher throws and the 6 equal ones.
    assert story.chance_that(
        lambda after: after.animal("fox").conditions == {"stopped"}
    ) == Fraction(21, 36)
    assert story.play("roll 3 3").wait().whose_turn == "rabbit"
    assert story.play("roll 2 3").wait().whose_turn == "fox"


def test_intimidate_picks_one_pursuer_on_the_ground():
    story = bandit(fox("H6"), wolf("G8"), hawk("H7"))
    assert story.ways_to("intimidate") == ["intimidate fox", "intimidate wolf"]
    assert not story.play("intimidate wolf", "roll 6 1").animal("fox").conditions


def herald(*others, **more):
    return chase(rabbit("H8", profession="herald"), *others, **more)


@pytest.mark.parametrize(
    ("at", "reached"), [("H9", True), ("G9", True), ("H10", False), ("G8", False)]
)
def test_a_kick_reaches_the_three_hexes_behind(at, reached):
    assert ("jump-kick fox" in herald(fox(at)).actions) == reached


def test_a_kick_in_its_own_turn_staggers_with_no_roll():
    assert herald(fox("H9")).turn("jump-kick fox", "F").moves == {"stay", "L", "R", "F"}


def test_a_kick_as_a_reaction_knocks_the_pursuer_back_and_staggers_its_next_turn():
    story = herald(fox("E10", "NE")).wait().given("fox", ["dusted"]).play("FFF", "jump-kick")
    # SPD 3 against AGI 2.
    assert story.chance_that(lambda after: not after.winner) == Fraction(21, 36)
    kicked = story.play("roll 3 3")
    assert (kicked.animal("fox").pose, kicked.animal("fox").conditions) == ("H9 NE", {"staggered"})
    assert kicked.wait().moves == {"stay", "L", "R", "F"}
    assert "FF" in kicked.wait(3).moves


def test_a_pursuer_is_not_kicked_into_water():
    story = herald(fox("E10", "NE"), water="H9").wait().play("FFF", "jump-kick", "roll 6 1")
    assert (story.animal("fox").at, story.winner) == ("H8", None)


def test_a_raptor_cannot_be_kicked():
    assert not herald(hawk("H9")).ways_to("jump-kick")
    assert "out of its reach" in herald(hawk("H11")).wait().play("FFF").refusal("jump-kick")
