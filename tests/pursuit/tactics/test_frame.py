"""What all tactics have in common: uses, timing, once in a turn, and conditions."""

import pytest

from hexchase.pursuit.tactics import TACTICS
from tests.pursuit.story import bear, chase, falcon, fox, lynx, rabbit, squirrel, stoat

BEFORE, AFTER, EITHER, INSTEAD, SHAPING = "before", "after", "either", "instead", "shaping"


def fleeing(profession="shaman", at="H8", **terrain):
    return chase(rabbit(at, profession=profession), fox("H10"), falcon("H12"), **terrain)


def hunting(hunter, **terrain):
    """The rabbit has twisted and stands at I8, by the hunter's front right."""
    prey = rabbit("I8"), squirrel("B20")
    return chase(*prey, hunter("H8", age="apex"), **terrain).turn("twist left", "stay").wait()


def soaring():
    return chase(rabbit("H2"), falcon("H12", age="apex")).wait()


def decoy():
    return chase(rabbit("H8"), squirrel("G10", "SE"), fox("H12", target="rabbit")).wait()


def storytelling():
    return chase(rabbit("H8", profession="storyteller"), squirrel("H6"), fox("H12"))


def searching():
    return chase(rabbit("H8"), fox("H12")).wait().given("fox", target=None, lost="rabbit")


# Each action, its timing, a turn in which the position allows it, and a move for that turn.
CASES = [
    ("speed-burst", EITHER, fleeing, "stay"),
    ("zig-zag", EITHER, fleeing, "stay"),
    ("dust-up", EITHER, fleeing, "stay"),
    ("jink", EITHER, fleeing, "stay"),
    ("pass-between fox", AFTER, decoy, "F"),
    ("twist left", BEFORE, fleeing, "stay"),
    ("freeze", INSTEAD, fleeing, "stay"),
    ("last-ditch", EITHER, lambda: fleeing(at="H1"), "R"),
    ("vault", SHAPING, lambda: fleeing("fighter", minor="H7"), "stay"),
    ("combo", BEFORE, lambda: fleeing("runner"), "stay"),
    ("flash-tail", AFTER, lambda: fleeing("scout", minor="H7"), "F"),
    ("tumble left", EITHER, lambda: fleeing("maverick"), "stay"),
    ("second-wind", BEFORE, lambda: fleeing("empath"), "stay"),
    ("foresee", EITHER, lambda: fleeing("seer"), "stay"),
    ("disperse-herb", AFTER, lambda: fleeing("herbalist"), "stay"),
    ("encourage squirrel", EITHER, storytelling, "stay"),
    ("intimidate fox", EITHER, lambda: fleeing("bandit", at="H11"), "stay"),
    ("jump-kick fox", EITHER, lambda: fleeing("herald", at="H9"), "stay"),
    ("quick-conceal", AFTER, lambda: fleeing("spy", minor="H7"), "stay"),
    ("spray", EITHER, lambda: fleeing("burglar"), "stay"),
    ("bristle", AFTER, lambda: fleeing("guardian"), "stay"),
    ("roll-up", EITHER, lambda: fleeing("trader"), "stay"),
    ("tree-dash", AFTER, lambda: fleeing("grifter", tree="H8"), "stay"),
    ("switch-target squirrel", BEFORE, lambda: hunting(fox), "stay"),
    ("find-target", INSTEAD, searching, "stay"),
    ("hurry", AFTER, lambda: hunting(fox), "stay"),
    ("spin left", INSTEAD, lambda: hunting(fox), "stay"),
    ("cut left", BEFORE, lambda: hunting(fox), "stay"),
    ("worry", EITHER, lambda: hunting(fox), "stay"),
    ("slap rabbit", EITHER, lambda: hunting(lynx), "stay"),
    ("bound", SHAPING, lambda: hunting(lynx, minor="H7"), "stay"),
    ("scramble", SHAPING, lambda: hunting(stoat, minor="H7"), "stay"),
    ("bash rabbit", EITHER, lambda: hunting(fox), "stay"),
    ("hurl rabbit", EITHER, lambda: hunting(bear), "stay"),
    ("drift", SHAPING, soaring, "FF"),
    ("hover", INSTEAD, soaring, "FF"),
    ("wheel", SHAPING, soaring, "FF"),
    ("scissors", SHAPING, soaring, "FF"),
]
each_tactic = pytest.mark.parametrize(
    ("action", "timing", "opening", "move"), CASES, ids=[case[0] for case in CASES]
)


def ready(timing, opening, move):
    return opening().play(move) if timing == AFTER else opening()


def test_these_are_all_the_tactics_that_are_played_in_a_turn():
    assert [action.split()[0] for action, *_ in CASES] == [
        each for each in TACTICS if each != "play-dead"
    ]
    assert len(TACTICS) == 39


@each_tactic
def test_it_costs_one_use_and_needs_one_but_for_find_target(action, timing, opening, move):
    story = ready(timing, opening, move)
    name, free = story.whose_turn, action == "find-target"
    assert story.play(action).animal(name).uses == (3 if free else 2)
    assert action in story.given(name, uses=1).actions
    assert (action in opening().given(name, uses=0).actions) == free
    assert free or "no uses are left" in opening().given(name, uses=0).refusal(action)


@each_tactic
def test_it_is_played_when_its_timing_says(action, timing, opening, move):
    before, after = opening(), opening().play(move)
    assert after.whose_turn == before.whose_turn
    if timing == EITHER:
        assert action in before.actions
        assert action in after.actions
    elif timing == AFTER:
        assert "it is played after the move" in before.refusal(action)
    else:
        words = "instead of" if timing == INSTEAD else "before"
        assert f"it is played {words} the move" in after.refusal(action)


@each_tactic
def test_what_is_left_of_the_turn_afterwards(action, timing, opening, move):
    story = ready(timing, opening, move)
    name, story = story.whose_turn, story.play(action)
    while story.dice:
        story = story.play("roll" + " 1" * len(story.dice))
        story = story.play("pass") if "seize" in story.actions else story
    if timing == INSTEAD or action in ("last-ditch", "roll-up"):
        assert story.whose_turn != name
    else:
        assert "already been played" in story.refusal(action)
        assert bool(story.moves) == (timing != AFTER)
        assert (story.moves == set(story.actions)) or timing != SHAPING


@each_tactic
def test_the_conditions_that_bar_it(action, timing, opening, move):
    story = opening()
    fugitive = story.to_act == "fugitives"
    barring = {"rattled", "hemmed"} if fugitive else {"dusted"}
    for condition in barring:
        afflicted = story.given(story.whose_turn, [condition])
        if action in ("find-target", "second-wind"):
            assert action in afflicted.actions
        else:
            assert condition in afflicted.refusal(action)
            assert afflicted.play(move).whose_turn != story.whose_turn


@each_tactic
def test_the_other_side_cannot_play_it(action, timing, opening, move):
    story = fleeing().wait() if opening().to_act == "fugitives" else fleeing()
    assert "it is for" in story.refusal(action)


def test_once_in_a_turn_holds_across_the_move_and_whatever_the_argument():
    assert "already been played" in fleeing().play("twist left").refusal("twist right")
    assert "already been played" in fleeing().play("zig-zag", "stay").refusal("zig-zag")
    assert "twist right" in fleeing().turn("twist left", "stay").wait().turn("FF").actions


def test_a_turn_may_hold_as_many_tactics_as_there_are_uses():
    story = fleeing().play("dust-up", "twist left", "FFF", "zig-zag")
    assert (story.animal("rabbit").uses, story.to_act) == (0, "pursuers")
    assert story.animal("fox").conditions == {"dusted", "slowed"}
