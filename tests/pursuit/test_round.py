"""Turn order, Targets, pounces and the ways that a pursuit ends."""

import pytest

from hexchase.core.actions import Action, IllegalActionError
from tests.pursuit.story import FAR_FOX, chase, fox, hawk, rabbit, skunk, squirrel, wolf


def order_of_round(story, turns):
    return [story.wait(turn).whose_turn for turn in range(turns)]


def test_targets_go_first_then_other_fugitives_then_pursuers():
    hunters = wolf("B20", target="skunk"), fox("D20", target="squirrel")
    story = chase(rabbit("H8"), squirrel("J8"), skunk("L8"), *hunters)
    assert order_of_round(story, 5) == ["squirrel", "skunk", "rabbit", "wolf", "fox"]
    assert (story.wait(4).round, story.wait(5).round) == (1, 2)


def test_the_order_is_fixed_afresh_each_round():
    story = chase(rabbit("H8"), squirrel("J8"), fox("B20", target="rabbit")).wait(2)
    story = story.turn("switch-target squirrel", "stay")
    assert order_of_round(story, 3) == ["squirrel", "rabbit", "fox"]


@pytest.mark.parametrize(("at", "target"), [("K8", "squirrel"), ("I8", "rabbit"), (None, "rabbit")])
def test_the_first_target_is_the_nearest_fugitive_or_the_first(at, target):
    assert chase(rabbit("H8"), squirrel("J8"), fox(at)).animal("fox").target == target


def test_a_turn_has_one_move_and_then_ends():
    story = chase(rabbit("H8"), FAR_FOX)
    assert "must move" in story.refusal("end")
    assert story.play("F").actions == ["speed-burst", "end"]
    assert "already moved" in story.play("F").refusal("F")
    assert story.play("F", "end").to_act == "pursuers"


def test_with_nothing_left_to_choose_the_turn_ends_by_itself():
    assert chase(rabbit("H8", spd=0), FAR_FOX).play("F").to_act == "pursuers"


def test_a_fugitive_has_its_spd_in_uses_and_a_pursuer_its_int():
    story = chase(rabbit("H8", spd=4, int=1), fox("H20", spd=7, int=2))
    assert (story.animal("rabbit").uses, story.animal("fox").uses) == (4, 2)


def test_a_pounce_lets_the_target_react_or_pass():
    story = chase(rabbit("H8"), fox("H11")).wait().play("FFF")
    assert (story.to_act, story.actions) == ("fugitives", ["speed-burst", "pass"])
    assert "not a Reaction" in story.refusal("jink")
    caught = story.play("pass")
    assert (caught.winner, caught.to_act, caught.actions) == ("pursuers", None, [])
    assert caught.snapshot()["animals"]["rabbit"] == {
        "status": "caught", "at": None, "facing": None, "uses": 3, "target": None,
    }  # fmt: skip
    assert "game is over" in caught.refusal("stay")


def test_a_target_with_no_reaction_is_caught_at_once():
    assert chase(rabbit("H8", spd=0), fox("H11")).wait().play("FFF").winner == "pursuers"


def test_running_through_the_target_or_onto_another_fugitive_is_no_pounce():
    story = chase(rabbit("H8", spd=0), squirrel("H7", spd=0), fox("H11")).wait(2).turn("FFFF")
    assert (story.winner, story.round) == (None, 2)


@pytest.mark.parametrize("move", ["stay", "L"])
def test_a_ground_pursuer_pounces_without_a_step(move):
    story = chase(rabbit("H8", spd=0), squirrel("H7", spd=0), fox("H11")).wait(2).turn("FFFF")
    assert story.wait(2).play("switch-target squirrel", move).winner == "pursuers"


def test_a_move_cut_short_on_the_target_pounces():
    story = chase(rabbit("H8", spd=0), fox("H10"), minor="H8").wait().play("FFFF")
    assert story.faces_where(lambda end: end.winner == "pursuers") == [1, 2, 3, 4, 5]
    story = chase(rabbit("H8", spd=0), fox("H10", allowance=6), minor="H8").wait()
    assert story.play("FFFF").winner == "pursuers"


@pytest.mark.parametrize("cover", ["major", "tree"])
def test_a_raptor_cannot_pounce_into_a_major_obstacle_but_a_fox_can(cover):
    story = chase(rabbit("H8", spd=0), hawk("H11"), **{cover: "H8"}).wait().play("FFF")
    assert (story.winner, story.actions) == (None, ["hurry", "end"])
    story = chase(rabbit("H8", spd=0), fox("H11"), **{cover: "H8"}).wait().play("FFF")
    assert story.winner == "pursuers"


def test_a_minor_obstacle_is_no_cover_from_a_raptor():
    assert chase(rabbit("H8", spd=0), hawk("H11"), minor="H8").wait().play("FFF").winner


def test_entering_a_refuge_is_an_escape():
    story = chase(rabbit("H8"), FAR_FOX, refuge="H6").play("FF")
    assert (story.winner, story.animal("rabbit").status) == ("fugitives", "escaped")
    assert story.animal("rabbit").at is None


@pytest.mark.parametrize(
    ("catches", "after_one", "after_two"),
    [(1, None, None), (2, None, "fugitives"), (3, "fugitives", None)],
)
def test_the_fugitives_win_once_the_catches_are_out_of_reach(catches, after_one, after_two):
    prey = rabbit("H8"), squirrel("J8"), skunk("L8")
    story = chase(*prey, fox("B20", target="rabbit"), refuge="J7 L7", catches=catches).wait()
    assert story.play("F").winner == after_one
    assert after_one or story.play("F", "F").winner == after_two


def test_the_pursuers_win_on_reaching_the_catches():
    story = chase(rabbit("H8", spd=0), squirrel("H6", spd=0), fox("H10"), catches=2)
    story = story.wait(2).play("FF")
    assert (story.winner, story.animal("rabbit").status) == (None, "caught")
    assert story.play("target squirrel").wait().play("FF").winner == "pursuers"


@pytest.mark.parametrize(
    ("fields", "rounds", "winner"),
    [
        ({}, 20, "pursuers"),
        ({"rounds": 1}, 1, "pursuers"),
        ({"rounds": 3, "goal": "survive"}, 3, "fugitives"),
    ],
)
def test_the_goal_decides_when_the_last_round_ends(fields, rounds, winner):
    story = chase(rabbit("H8"), FAR_FOX, **fields).wait(2 * rounds - 1)
    assert story.winner is None
    assert story.wait().winner == winner


@pytest.mark.parametrize("before", [(), ("stay",), ("stay", "end", "FFF"), ("stay", "jink")])
def test_the_engine_takes_no_unknown_step_for_something_else(before):
    state = chase(rabbit("H8"), fox("H11")).play(*before).state
    with pytest.raises(IllegalActionError, match="'dance' is not a step"):
        state.advance(Action("dance"))
