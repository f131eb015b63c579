"""Hexes, their names, distances, arcs and terrain."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexchase.pursuit import grid
from tests.pursuit.story import FAR_FOX, FAR_RABBIT, chase, fox, hawk, rabbit

FACINGS = ["N", "NE", "SE", "S", "SW", "NW"]
NEAR_H8 = "H7 I8 I9 H9 G9 G8 H6 I7 J7 J8 J9 I10 H10 G10 F9 F8 F7 G7 H8"


@pytest.mark.parametrize(
    ("start", "neighbours"), [("H8", "H7 I8 I9 H9 G9 G8"), ("G8", "G7 H7 H8 G9 F8 F7")]
)
def test_every_other_column_sits_half_a_hex_lower(start, neighbours):
    steps = [chase(rabbit(start, facing), FAR_FOX).play("F") for facing in FACINGS]
    assert [step.animal("rabbit").at for step in steps] == neighbours.split()


def test_column_aa_follows_z():
    story = chase(rabbit("Z2", "NE"), fox("A1"), size=(30, 4))
    assert story.play("FF").animal("rabbit").at == "AB1"


@pytest.mark.parametrize(
    ("there", "pd"), [("H8", 0), ("G9", 1), ("J8", 2), ("H3", 5), ("A8", 7), ("K12", 5), ("A1", 11)]
)
def test_pd_counts_hexes(there, pd):
    assert grid.distance(grid.named_cell("H8"), grid.named_cell(there)) == pd


@pytest.mark.parametrize(
    ("facing", "front", "rear"),
    [
        ("N", "G8 H7 I8 F7 G7 H6 I7 J7", "G9 H9 I9 F9 G10 H10 I10 J9"),
        ("SE", "I8 I9 H9 J7 J8 J9 I10 H10", "G9 G8 H7 F9 F8 F7 G7 H6"),
    ],
)
def test_an_arc_has_its_borders_but_not_the_tokens_own_hex(facing, front, rear):
    pose = grid.pose_of(grid.named_cell("H8"), FACINGS.index(facing))
    for in_arc, expected in (grid.in_front_arc, front), (grid.in_rear_arc, rear):
        inside = {name for name in NEAR_H8.split() if in_arc(pose, grid.named_cell(name))}
        assert inside == set(expected.split())


@given(st.integers(0, 199), st.integers(0, 199), st.integers(0, 5), st.integers(0, 30))
def test_hexes_keep_their_names_and_distances_on_the_largest_board(column, row, facing, steps):
    cell = grid.cell_at(column, row)
    assert grid.named_cell(grid.hex_name(cell)) == cell
    assert grid.distance(cell, cell + steps * grid.STEPS[facing]) == steps


def test_nobody_steps_off_the_board_or_into_a_hole_in_it():
    assert "leave the board" in chase(rabbit("H1"), FAR_FOX).refusal("F")
    assert "leave the board" in chase(rabbit("H8"), FAR_FOX, hole="H6").refusal("FFF")
    assert "leave the board" in chase(FAR_RABBIT, hawk("H8"), hole="H6").wait().refusal("FFF")


@pytest.mark.parametrize(
    ("terrain", "for_rabbit", "for_fox"),
    [
        ("minor", {"F", "FF", "FL"}, {"F", "FF", "FL"}),
        ("major", {"F"}, {"F"}),
        ("tree", {"F"}, {"F"}),
        ("refuge", {"F"}, set()),
        ("water", set(), set()),
    ],
)
def test_what_each_terrain_allows(terrain, for_rabbit, for_fox):
    tries, ahead = {"F", "FF", "FL"}, {terrain: "H7"}
    assert chase(rabbit("H8"), FAR_FOX, **ahead).moves & tries == for_rabbit
    assert chase(FAR_RABBIT, fox("H8"), **ahead).wait().moves & tries == for_fox
    flown = chase(FAR_RABBIT, hawk("H8"), **ahead).wait().play("FFF")
    assert flown.animal("red-tailed-hawk").at == "H5"


def test_a_fugitive_never_enters_the_hex_of_a_ground_pursuer():
    story = chase(rabbit("H8"), fox("H6"))
    assert story.moves == {"stay", "L", "R", "F", "FL", "FR", "FLF", "FRF"}
    assert "ground pursuer" in story.refusal("FFF")


def test_other_tokens_block_nobody():
    story = chase(rabbit("H8"), rabbit("H7", name="friend"), hawk("H6"))
    assert {"F", "FF", "FFF"} <= story.moves
    story = chase(FAR_RABBIT, rabbit("H7", name="friend"), fox("H8"), fox("H6", name="mate"))
    assert {"F", "FF", "FFF"} <= story.wait(2).moves


def test_there_are_37_hexes_within_three_of_one():
    centre = grid.named_cell("H8")
    cells = grid.cells_within(centre, 3)
    assert len(set(cells)) == len(cells) == 1 + 6 + 12 + 18
    assert max(grid.distance(centre, cell) for cell in cells) == 3
