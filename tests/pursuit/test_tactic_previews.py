"""What a tactic's card promises before it is played."""

from fractions import Fraction

import pytest

from hexchase.pursuit.grid import hex_name, pose_name
from hexchase.pursuit.preview import move_routes, range_of, tactic_preview, threat_of
from hexchase.pursuit.preview.pauses import should_wait
from tests.pursuit.story import FAR_FOX, bear, chase, fox, hawk, rabbit, wolf


def preview(story, action):
    return tactic_preview(story.state, story.read(action))


def names(cells):
    return set(map(hex_name, cells))


def test_a_jink_names_whom_it_turns_and_each_way_with_its_chance():
    told = preview(chase(rabbit("H8"), fox("H11"), wolf("H20")), "jink")
    assert told.affected == {1}
    assert {(who, pose_name(pose)) for who, pose in told.poses} == {
        (1, "H11 facing NE"),
        (1, "H11 facing NW"),
    }
    assert sorted(told.results) == [
        (Fraction(1, 2), f"fox turns to face {way}.") for way in ("NE", "NW")
    ]
    assert not (told.unfinished or told.undecided)


def test_only_three_rolls_are_followed():
    pack = [fox("H10", name=name) for name in "abcd"]
    assert not preview(chase(rabbit("H8"), *pack[:3]), "jink").unfinished
    told = preview(chase(rabbit("H8"), *pack), "jink")
    assert (told.unfinished, told.affected) == (True, {1, 2, 3, 4})


def test_a_zig_zag_shrinks_the_pounce_range_and_says_so_briefly():
    told = preview(chase(rabbit("H8"), fox("H11")).play("stay"), "zig-zag")
    assert told.results == [(1, "fox is slowed.")]
    assert names(told.opposition[0].plain) == {"H11", "H10", "H9"}
    assert (told.exposure, told.moves, told.survival) == (0, None, 1)


def test_a_twist_shows_where_the_move_could_then_end():
    told = preview(chase(rabbit("H8"), FAR_FOX, minor="I8"), "twist right")
    assert names(told.moves) == {"H8", "I8", "J7", "K7", "I7", "J8"}
    assert not told.pounces


def test_a_cut_shows_that_a_pounce_could_follow():
    story = chase(rabbit("K7"), fox("H8")).turn("twist left", "stay")
    assert [preview(story, f"cut {way}").pounces for way in ("left", "right")] == [False, True]


def test_a_reaction_gives_its_chance_of_getting_away():
    story = chase(rabbit("H8"), fox("H11")).wait().play("FFF")
    assert preview(story, "speed-burst").survival == Fraction(15, 36)
    assert preview(story, "pass").survival == 0


def test_a_last_ditch_may_leave_a_pursuer_to_decide():
    told = preview(chase(rabbit("H1", spd=2, int=2, con=2), fox("H11")), "last-ditch")
    assert told.undecided
    assert {chance for chance, _ in told.results} == {Fraction(1, 3), Fraction(2, 3)}


def test_a_worry_shows_where_the_target_could_then_go():
    told = preview(chase(rabbit("H8"), fox("H10")).wait(), "worry")
    assert names(told.opposition[0].cells) == {"H8", "H7", "H6", "H5", "G7", "I7"}


def test_a_pounce_is_weighed_against_bristle_and_then_the_best_reaction():
    story = chase(rabbit("H8", profession="guardian", con=2), fox("H10")).turn("stay", "bristle")
    pounce = next(route for route in move_routes(story.state) if route.move == "FF")
    assert (pounce.pounce_chance, pounce.catch_chance) == (1, Fraction(21, 36) ** 2)


def test_a_hurl_is_in_the_range_only_if_it_could_catch():
    def reach(hp):
        thrower = bear("H14", age="apex", allowance=1, int=1)
        return names(threat_of(chase(rabbit("H2", hp=hp), thrower).state, 1).with_tactic)

    assert {"H10", "K12", "E12"} <= reach(6)
    assert not {"H9", "H15"} & reach(6)
    assert reach(7) == set()


def test_nobody_has_a_turn_after_the_last_round():
    story = chase(rabbit("H8"), FAR_FOX, rounds=1)
    assert range_of(story.state, 1).plain
    assert not range_of(story.wait().state, 0).cells


def test_a_pounce_range_leaves_out_hexes_where_the_prey_could_not_be():
    story = chase(rabbit("B2"), hawk("H12", int=0), water="H10", refuge="H9")
    assert names(threat_of(story.state, 1).plain) & {"H10", "H9", "H8"} == {"H8"}


@pytest.mark.parametrize(
    ("story", "waits"),
    [
        pytest.param(chase(rabbit("H8"), FAR_FOX), False, id="only a free step is left"),
        pytest.param(chase(rabbit("H8"), FAR_FOX, refuge="H7"), True, id="it would escape"),
        pytest.param(
            chase(rabbit("H8"), fox("H11", "S", allowance=1)), True, id="it could Zig-Zag"
        ),
        pytest.param(chase(rabbit("H8"), fox("H13", int=0)), True, id="it could raise dust"),
        pytest.param(chase(rabbit("H8"), fox("H14", allowance=6)), True, id="it is in danger"),
        pytest.param(chase(rabbit("H8", profession="guardian"), FAR_FOX), True, id="last chance"),
    ],
)
def test_a_turn_waits_after_the_move_only_when_something_matters(story, waits):
    assert should_wait(story.play("stay").state) == waits


def test_a_turn_waits_for_a_tactic_that_affects_another_with_no_roll_and_no_danger():
    assert should_wait(chase(rabbit("H8"), fox("H10")).wait().play("stay").state)
