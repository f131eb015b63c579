"""Worry, Slap and Bash."""

import pytest

from tests.pursuit.story import FAR_RABBIT, bear, chase, fox, lynx, rabbit, squirrel


@pytest.mark.parametrize(("hunter", "tactic"), [(fox, "worry"), (lynx, "slap rabbit")])
def test_a_rattled_fugitive_has_no_tactics_and_no_sharp_pivots_for_one_turn(hunter, tactic):
    story = chase(rabbit("H7", allowance=5), hunter("H8")).wait().turn(tactic, "stay")
    assert set(story.actions) == story.moves
    assert {"FFFFF", "FFFLF", "R"} <= story.moves
    assert "rattled" in story.refusal("FLLF")
    assert "rattled" in story.refusal("FRFRF")
    assert {"FLLF", "jink"} <= set(story.wait(2).actions)


@pytest.mark.parametrize("at", ["G8", "H7", "I8", "F7", "G7", "H6", "I7", "J7"])
def test_worry_reaches_two_hexes_into_the_front_arc(at):
    story = chase(rabbit(at), fox("H8")).wait().play("worry")
    assert story.animal("rabbit").conditions == {"rattled"}


@pytest.mark.parametrize("at", ["H5", "K7", "J8", "F8", "I9", "H9", "H8"])
def test_worry_reaches_no_further(at):
    assert "front arc within 2" in chase(rabbit(at), fox("H8")).wait().refusal("worry")


def test_worry_is_for_the_target_alone():
    story = chase(FAR_RABBIT, squirrel("H7"), fox("H8", target="rabbit")).wait(2)
    assert "no Target in its front arc" in story.refusal("worry")


@pytest.mark.parametrize("at", ["G8", "H7", "I8"])
def test_slap_reaches_any_fugitive_in_the_three_hexes_in_front(at):
    story = chase(FAR_RABBIT, squirrel(at), lynx("H8", target="rabbit")).wait(2)
    assert story.play("slap squirrel").animal("squirrel").conditions == {"rattled"}
    assert "cannot be picked" in story.refusal("slap rabbit")


@pytest.mark.parametrize("at", ["H6", "G9", "I9", "H9", "H8"])
def test_slap_reaches_no_further(at):
    assert "adjacent fugitive" in chase(rabbit(at), lynx("H8")).wait().refusal("slap rabbit")


def test_one_slap_in_a_turn_whoever_it_is_for():
    story = chase(rabbit("H7"), squirrel("G8"), bear("H8")).wait(2).play("slap rabbit")
    assert "already been played" in story.refusal("slap squirrel")


def test_a_bashed_fugitive_has_one_point_and_no_speed_burst_or_vault_for_one_turn():
    story = chase(rabbit("I8", profession="fighter"), fox("H8"), minor="I7")
    story = story.wait().turn("bash rabbit", "stay")
    assert story.moves == {"stay", "L", "R", "F"}
    assert "staggered" in story.refusal("speed-burst")
    assert "staggered" in story.refusal("vault")
    assert "jink" in story.actions
    assert {"FFF", "speed-burst", "vault"} <= set(story.wait(2).actions)


@pytest.mark.parametrize("at", ["G8", "I8", "G9", "I9", "H9"])
def test_bash_reaches_any_adjacent_fugitive_that_is_not_straight_ahead(at):
    story = chase(FAR_RABBIT, squirrel(at), bear("H8", target="rabbit")).wait(2)
    assert story.play("bash squirrel").animal("squirrel").conditions == {"staggered"}


@pytest.mark.parametrize("at", ["H7", "J8", "H10", "H8"])
def test_bash_reaches_no_others(at):
    assert "not directly ahead" in chase(rabbit(at), fox("H8")).wait().refusal("bash rabbit")


def test_bash_counts_every_hex_and_facing_of_the_trail():
    assert "bash rabbit" in chase(rabbit("I7"), fox("H9")).wait().play("FFFFF").actions
    assert "bash rabbit" in chase(rabbit("H9"), fox("H8")).wait().play("FFFFF").actions
    head_on = chase(rabbit("H6"), fox("H8")).wait()
    assert "bash rabbit" not in head_on.play("F").actions
    assert "bash rabbit" in head_on.play("FL").actions


def test_bash_forgets_the_last_turns_trail():
    story = chase(rabbit("I7"), fox("H9")).wait().turn("FFFFF").wait()
    assert "not directly ahead" in story.refusal("bash rabbit")


@pytest.mark.parametrize("condition", ["rattled", "hemmed", "staggered", "stopped"])
def test_a_condition_never_bars_a_reaction(condition):
    story = chase(rabbit("H8"), fox("H10")).wait().given("rabbit", [condition])
    assert story.play("FF").actions == ["speed-burst", "pass"]
