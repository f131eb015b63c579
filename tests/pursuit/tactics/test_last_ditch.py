import pytest

from tests.pursuit.story import FAR_FOX, chase, fox, hawk, rabbit, skunk, squirrel, wolf

FAIL = "last-ditch", "roll 1", "roll 1"
SUCCEED = "last-ditch", "roll 1", "roll 6"


@pytest.mark.parametrize(
    ("first", "passing"),
    [(1, [4, 5, 6]), (2, [4, 5, 6]), (3, [5, 6]), (4, [5, 6]), (5, [6]), (6, [6])],
)
def test_one_die_picks_the_rating_and_the_next_must_beat_six(first, passing):
    story = chase(rabbit("H1", spd=3, int=2, con=1), FAR_FOX).play("last-ditch", f"roll {first}")
    assert story.faces_where(lambda end: end.winner == "fugitives") == passing


def test_it_needs_an_edge_hex():
    story = chase(rabbit("H2"), FAR_FOX)
    assert "not on an edge hex" in story.refusal("last-ditch")
    assert story.play("F", *SUCCEED).animal("rabbit").status == "escaped"


def test_a_hole_in_the_board_makes_an_edge_and_water_does_not():
    assert "last-ditch" in chase(rabbit("H8"), FAR_FOX, hole="G9").actions
    assert "last-ditch" not in chase(rabbit("H8"), FAR_FOX, water="G9").actions


def test_a_scenario_may_limit_it_to_some_hexes_or_none():
    assert "last-ditch" in chase(rabbit("H1"), FAR_FOX, last_ditch=["H1"]).actions
    for places in ["G1"], []:
        story = chase(rabbit("H1"), FAR_FOX, last_ditch=places)
        assert "where this board allows it" in story.refusal("last-ditch")


def test_only_a_target_may_try():
    story = chase(rabbit("H8"), squirrel("H1"), fox("H20")).wait()
    assert "only a Target" in story.refusal("last-ditch")


def test_fugitives_within_one_hex_escape_too():
    story = chase(rabbit("H1"), squirrel("H2"), skunk("H3"), fox("H20", target="rabbit"))
    story = story.play(*SUCCEED)
    fates = [story.animal(name).status for name in ("rabbit", "squirrel", "skunk")]
    assert fates == ["escaped", "escaped", "running"]
    assert story.actions == ["target skunk"]
    assert story.play("target skunk").whose_turn == "skunk"


def test_after_a_failure_the_pursuer_may_seize_from_any_distance():
    story = chase(rabbit("H1"), FAR_FOX).play(*FAIL)
    assert (story.to_act, story.actions) == ("pursuers", ["seize", "pass"])
    assert story.play("seize").winner == "pursuers"


def test_it_ends_the_turn_even_before_the_move():
    assert chase(rabbit("H1"), FAR_FOX).play(*FAIL, "pass").whose_turn == "fox"


def test_the_nearest_seizes_whatever_the_terrain_and_its_target_and_keeps_its_turn():
    hunters = fox("H9", target="rabbit"), hawk("H5", "SE", target="squirrel")
    story = chase(rabbit("H1"), squirrel("B20"), *hunters, tree="H1", catches=2)
    story = story.play(*FAIL, "seize", "target squirrel")
    seizer = story.animal("red-tailed-hawk")
    assert (seizer.pose, seizer.uses, story.animal("rabbit").status) == ("H1 SE", 3, "caught")
    assert (story.wait(2).whose_turn, story.wait(2).round) == ("red-tailed-hawk", 1)


def test_on_a_tie_the_first_in_the_scenario_seizes():
    story = chase(rabbit("H1"), wolf("F1"), fox("J1")).play(*FAIL, "seize")
    assert (story.animal("wolf").at, story.animal("fox").at) == ("H1", "J1")


@pytest.mark.parametrize(("at", "pounce", "reacts"), [("H2", "FFF", False), ("H3", "FF", True)])
def test_a_failure_takes_the_reactions_of_all_within_one_hex(at, pounce, reacts):
    story = chase(rabbit("H1"), squirrel(at), fox("H5", target="rabbit")).play(*FAIL, "pass")
    story = story.wait().play("switch-target squirrel", pounce)
    assert (story.winner is None) == reacts


def test_reactions_come_back_in_the_next_round():
    story = chase(rabbit("H1", "S"), fox("H4")).play(*FAIL, "pass")
    assert story.play("FFF").winner == "pursuers"
    assert story.wait(2).play("FFF").actions == ["speed-burst", "pass"]
