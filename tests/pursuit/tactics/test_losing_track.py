"""Flash Tail, Quick Conceal and Tree Dash; then Find Target and Switch Target."""

from fractions import Fraction

import pytest

from tests.pursuit.story import chase, falcon, fox, rabbit, squirrel, wolf

SCOUT = rabbit("H9", profession="scout")
SPY = rabbit("H8", profession="spy", int=4)
GRIFTER = rabbit("H9", profession="grifter")


def lost(*others, hunter=None, **fields):
    """The rabbit is up the tree at H8, and the fox has lost track of it."""
    hunter = hunter or fox("H11", target="rabbit")
    return chase(GRIFTER, *others, hunter, tree="H8", **fields).turn("F", "tree-dash")


@pytest.mark.parametrize("obstacle", ["minor", "major", "tree"])
@pytest.mark.parametrize("at", ["H20", "G9", "J9"])
def test_flash_tail_loses_a_pursuer_in_the_rear_arc(obstacle, at):
    story = chase(SCOUT, fox(at), **{obstacle: "H8"}).play("F", "flash-tail")
    assert story.animal("fox").target is None


@pytest.mark.parametrize("at", ["J8", "F8", "I8", "H4"])
def test_flash_tail_is_not_seen_from_the_side_or_the_front(at):
    assert "rear arc" in chase(SCOUT, fox(at), minor="H8").play("F").refusal("flash-tail")


def test_flash_tail_loses_only_its_own_pursuers_and_only_those_behind():
    hunters = fox("H14"), wolf("H2"), falcon("H15", target="squirrel")
    story = chase(SCOUT, squirrel("A24"), *hunters, minor="H8").play("F", "flash-tail")
    targets = [story.animal(name).target for name in ("fox", "wolf", "falcon")]
    assert targets == [None, "rabbit", "squirrel"]


def test_flash_tail_needs_an_obstacle_entered_in_this_turn():
    story = chase(SCOUT, fox("H20"), minor="H8")
    assert "flash-tail" in story.play("FFF", "roll 6").actions
    assert "flash-tail" in story.play("speed-burst", "FFF").actions
    assert "not entered an obstacle" in story.turn("F").wait().play("F").refusal("flash-tail")


def test_quick_conceal_sets_int_and_three_against_each_pursuers_int():
    story = chase(SPY, fox("H20", int=6), falcon("B20", int=8), minor="H8")
    story = story.play("stay", "quick-conceal")
    assert story.chance_that(lambda end: end.animal("fox").target is None) == Fraction(21, 36)
    first, second = story.play("roll 3 3", "roll 4 3"), story.play("roll 2 3", "roll 5 3")
    assert (first.animal("fox").target, first.animal("falcon").target) == (None, "rabbit")
    assert (second.animal("fox").target, second.animal("falcon").target) == ("rabbit", None)


@pytest.mark.parametrize(
    ("terrain", "hides"),
    [
        ({"major": "H8"}, True),
        ({"minor": "G9"}, True),
        ({"tree": "H7"}, True),
        ({"minor": "H6"}, False),
        ({"water": "H7"}, False),
    ],
)
def test_quick_conceal_needs_an_obstacle_within_one_hex(terrain, hides):
    story = chase(SPY, fox("H20"), **terrain).play("R")
    assert (
        "quick-conceal" in story.actions
        if hides
        else "next to an" in story.refusal("quick-conceal")
    )


def test_tree_dash_loses_ground_pursuers_but_no_raptor():
    story = chase(GRIFTER, fox("H2"), falcon("H20"), tree="H8").play("F", "tree-dash")
    assert (story.animal("fox").target, story.animal("falcon").target) == (None, "rabbit")
    assert "on the ground" in chase(GRIFTER, falcon("H20"), tree="H8").play("F").refusal(
        "tree-dash"
    )


@pytest.mark.parametrize("terrain", [{"major": "H8"}, {"tree": "H6"}, {"tree": "H10"}])
def test_tree_dash_needs_a_tree_within_one_hex(terrain):
    assert "tree-dash" in chase(GRIFTER, fox("H20"), tree="H7").play("F").actions
    assert "next to a tree" in chase(GRIFTER, fox("H20"), **terrain).play("F").refusal("tree-dash")


@pytest.mark.parametrize(
    ("profession", "tactic"),
    [("scout", "flash-tail"), ("spy", "quick-conceal"), ("grifter", "tree-dash")],
)
def test_only_a_target_can_hide(profession, tactic):
    story = chase(rabbit("H9", profession=profession), squirrel("H18"), fox("H20"), tree="H8")
    assert "only a Target" in story.wait().play("F").refusal(tactic)


def test_a_pursuer_that_has_lost_track_moves_but_cannot_pounce():
    story = lost().turn("FFF")
    assert (story.animal("fox").at, story.winner, story.round) == ("H8", None, 2)
    assert "only a Target" in story.refusal("zig-zag")


def test_find_target_costs_the_turn_and_no_use():
    story = lost(hunter=fox("H11", int=0)).play("find-target")
    assert (story.animal("fox").target, story.animal("fox").pose) == ("rabbit", "H11 N")
    assert story.round == 2
    assert "not lost track" in story.wait().refusal("find-target")


def test_find_target_does_not_pounce_from_the_same_hex():
    story = lost().turn("FFF").wait().play("find-target")
    assert (story.winner, story.round) == (None, 3)
    assert story.wait().play("stay", "pass").winner == "pursuers"


def test_switch_target_cannot_regain_the_lost_fugitive():
    story = lost(squirrel("B2")).wait()
    assert story.ways_to("switch-target") == ["switch-target squirrel"]
    assert "cannot be picked" in story.refusal("switch-target rabbit")


def test_gaining_any_target_ends_the_loss():
    story = lost(squirrel("B2")).wait().turn("switch-target squirrel", "stay").wait(2)
    assert "find-target" not in story.actions
    assert story.ways_to("switch-target") == ["switch-target rabbit"]


def test_switch_target_lets_the_same_turn_pounce_on_the_new_one():
    story = chase(rabbit("B2"), squirrel("H8", spd=0), fox("H11", target="rabbit")).wait(2)
    assert story.play("switch-target squirrel", "FFF").winner == "pursuers"


def test_switch_target_needs_another_fugitive_on_the_board():
    story = chase(rabbit("H8"), squirrel("B2"), fox("H20"), refuge="B1").wait().play("F")
    assert "no other fugitive" in story.refusal("switch-target squirrel")
