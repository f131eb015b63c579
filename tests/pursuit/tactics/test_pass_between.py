import pytest

from tests.pursuit.story import chase, fox, hawk, rabbit, squirrel


def crossing(decoy, hunter=None):
    """The rabbit, which is the Target, has stayed at H8. The squirrel is to move."""
    return chase(rabbit("H8"), decoy, hunter or fox("H12", target="rabbit")).wait()


def test_on_four_to_six_the_pursuer_is_drawn_off_and_loses_a_use():
    story = crossing(squirrel("G10", "SE")).play("FF", "pass-between fox")
    assert story.faces_where(lambda end: end.animal("fox").target == "squirrel") == [4, 5, 6]
    assert [story.play(f"roll {face}").animal("fox").uses for face in (3, 4)] == [3, 2]


def test_a_pursuer_with_no_uses_is_drawn_off_all_the_same():
    story = crossing(squirrel("G10", "SE"), fox("H12", target="rabbit", int=0))
    drawn = story.play("FF", "pass-between fox", "roll 6").animal("fox")
    assert (drawn.target, drawn.uses) == ("squirrel", 0)


@pytest.mark.parametrize(("start", "between"), [("I9", True), ("I10", True), ("I11", False)])
def test_any_shortest_route_counts(start, between):
    # Both I8 and I9 are halfway from J8 to H8, and I10 is not.
    story = crossing(squirrel(start), fox("J8", target="rabbit"))
    assert ("pass-between fox" in story.play("F").actions) == between


def test_terrain_does_not_bend_the_route():
    story = chase(rabbit("H8"), squirrel("G10", "SE"), fox("H12", target="rabbit"), water="H9 H11")
    assert "pass-between fox" in story.wait().play("F").actions


@pytest.mark.parametrize(
    ("decoy", "move"),
    [
        (squirrel("G11"), "FF"),  # beside the route
        (squirrel("H10", "NE"), "F"),  # it started there, and did not enter
        (squirrel("G8", "SE"), "F"),  # the Target's own hex
        (squirrel("G7", "SE"), "F"),  # beyond the Target
    ],
)
def test_it_must_enter_a_hex_between_the_two(decoy, move):
    assert "not passed between" in crossing(decoy).play(move).refusal("pass-between fox")


def test_a_free_step_enters_a_hex_too():
    story = crossing(squirrel("G10", "SE")).play("speed-burst", "F")
    assert "pass-between fox" in story.actions


def test_the_pursuer_must_have_another_target():
    story = chase(rabbit("H8", "S"), fox("H12")).play("FF")
    assert "another Target" in story.refusal("pass-between fox")


def test_the_pursuers_own_hex_is_not_between():
    story = crossing(squirrel("G12", "SE"), hawk("H12", target="rabbit")).play("FF")
    assert "not passed between" in story.refusal("pass-between red-tailed-hawk")
