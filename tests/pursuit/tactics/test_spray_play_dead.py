"""Spray and Play Dead."""

from fractions import Fraction

import pytest

from tests.pursuit.story import chase, fox, hawk, rabbit, squirrel, wolf


def burglar(*others):
    return chase(rabbit("H8", profession="burglar"), *others)


@pytest.mark.parametrize(
    ("at", "reached"), [("H10", True), ("H11", False), ("F9", True), ("F8", False), ("H7", False)]
)
def test_spray_reaches_two_hexes_into_the_rear_arc(at, reached):
    assert ("spray" in burglar(fox(at)).actions) == reached


def test_a_sprayed_raptor_cannot_pounce_until_it_finds_its_target():
    story = burglar(hawk("H10")).turn("spray", "stay")
    assert story.turn("FF").round == 2
    assert story.play("find-target").animal("red-tailed-hawk").target == "rabbit"


def test_spray_covers_a_friend_and_spares_those_out_of_reach():
    story = burglar(squirrel("B2"), fox("H9", target="squirrel"), wolf("H11")).play("spray")
    assert (story.animal("fox").target, story.animal("wolf").target) == (None, "rabbit")
    assert story.wait(2).play("find-target").animal("fox").target == "squirrel"


def test_there_is_no_spraying_a_pursuer_that_has_lost_track_already():
    assert "with a Target" in burglar(fox("H10")).turn("spray", "stay").wait().refusal("spray")


def shaman(hunter):
    return chase(rabbit("H8", profession="shaman", mys=5), hunter("H11"), water="H7")


@pytest.mark.parametrize("hunter", [fox, hawk])
def test_play_dead_sets_mysticism_against_wits(hunter):
    story = shaman(hunter).wait().play("FFF", "play-dead")
    # MYS 5 against INT 3 loses only when the pursuer's die is two or more higher.
    assert story.chance_that(lambda after: not after.winner) == Fraction(26, 36)


def test_the_pursuer_loses_track_and_the_shaman_its_turn():
    story = shaman(fox).wait().play("FFF", "play-dead", "roll 6 1")
    assert (story.round, story.whose_turn, story.animal("fox").target) == (2, "fox", None)
    assert story.play("find-target").whose_turn == "rabbit"


def test_play_dead_is_only_a_reaction():
    assert "only as a Reaction" in shaman(fox).refusal("play-dead")
