"""Valid boards on which one side hardly has to play."""

import pytest

from hexchase.scenario.pursuit.warnings import contest_warnings
from hexchase.scenario.reader import read_scenario, scenario_from

FOX = {"name": "Vix", "species": "fox", "at": "A1", "facing": "S"}
HAWK = {"name": "Kee", "species": "goshawk", "at": "A1", "facing": "S"}


def warnings(*rows, at="B2", pursuers=(FOX,), **more):
    rabbit = {"name": "Clover", "species": "rabbit", "at": at, "facing": "S"}
    data = {"map": list(rows), "fugitives": [rabbit], "pursuers": list(pursuers), **more}
    return " ".join(contest_warnings(scenario_from(data).start()))


def test_an_open_field_with_a_burrow_is_a_contest():
    assert warnings(".......", ".....O.", ".......") == ""


def test_other_systems_have_no_such_warnings():
    assert contest_warnings(read_scenario("poacher").start()) == []


def test_an_escape_needs_a_refuge():
    assert "the board has none" in warnings("....", "....")


@pytest.mark.parametrize("barrier", "~-")
def test_a_refuge_can_be_cut_off(barrier):
    rows = (row.replace("|", barrier) for row in ("...|...", "...|.O.", "...|..."))
    assert "No refuge can be reached by Clover" in warnings(*rows)


def test_obstacles_cut_nothing_off():
    assert warnings("...#...", "...T.O.", "...*...") == ""


def test_a_refuge_can_be_too_far_for_the_rounds():
    # Two rounds of 3 hexes, and three Speed Bursts (one of them a Reaction), reach 9 hexes.
    open_row = "." * 13
    assert warnings(open_row, "..........O..", open_row, rounds=2) == ""
    assert "in time" in warnings(open_row, "...........O.", open_row, rounds=2)


def test_a_pursuer_can_park_on_the_only_hex_beside_a_refuge():
    assert "can park on E2" in warnings("....~~~", ".....O~", "....~~~")


def test_two_pursuers_can_park_on_two_approaches():
    rows = "....~~~", ".....O~", ".....~~"
    assert warnings(*rows) == ""
    assert "can park on E2 and E3" in warnings(*rows, pursuers=[FOX, FOX | {"name": "Rust"}])


def test_a_raptor_blocks_no_approach():
    assert warnings("....~~~", ".....O~", "....~~~", pursuers=[HAWK]) == ""


def test_a_ford_is_a_worry_only_if_a_pursuer_gets_there_first():
    rows = ["." * 12 + "~...", "." * 14 + "O.", "." * 12 + "~...", "." * 12 + "~..."]
    assert "can park on M2" in warnings(*rows, at="B2", pursuers=[FOX | {"at": "J4"}])
    assert warnings(*rows, at="L2") == ""


def test_cover_from_raptors_spoils_a_survive_game():
    assert "can sit out the game" in warnings(".....", "...#.", goal="survive", pursuers=[HAWK])


def test_a_ground_pursuer_or_bare_ground_makes_it_a_contest_again():
    both = [HAWK, FOX]
    assert warnings(".....", "...#.", goal="survive", pursuers=both) == ""
    assert warnings(".....", "...*.", goal="survive", pursuers=[HAWK]) == ""


def test_a_ground_pursuer_beyond_a_river_is_no_help_to_a_raptor():
    stranded = [HAWK, FOX | {"at": "G1"}]
    assert "can sit out" in warnings(".....~.", "...#.~.", goal="survive", pursuers=stranded)
