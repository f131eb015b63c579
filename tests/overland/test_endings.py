"""Catches, escapes, races and split groups."""

import pytest

from tests.overland.helpers import FOREST, alone, chasing, ending, hour, overland, race, where
from tests.stories import play

PLAIN = {"terrain": "plain"}
ROAD = {"terrain": "road"}


@pytest.mark.parametrize(("lead", "caught"), [(2, True), (3, True), (4, False)])
def test_caught_on_reaching_or_passing_the_quarry(lead, caught):
    state = chasing(overland(ahead={"progress": lead}), "fast-track", 20)
    assert ending(state) == (("pursuers", "caught") if caught else None)


def test_caught_even_by_a_stride_that_would_cross_the_whole_tile():
    tiles = [PLAIN, PLAIN | {"progress": 2}, PLAIN]
    state = overland([{}], [{"speed": 200}], tiles, {"start": "T2", "progress": 1})
    assert ending(chasing(state, "fast-track", 20)) == ("pursuers", "caught")


def test_the_quarry_moves_first():
    assert ending(hour(hour(overland(ahead={"progress": 1})), "fast-track", 20)) is None


def test_a_haven_is_safety_on_entering_it():
    state = overland(tiles=[PLAIN, PLAIN | {"haven": True}], ahead={"progress": 5})
    assert ending(hour(state)) == ("fugitives", "haven")


@pytest.mark.parametrize(("progress", "expected"), [(5, ("fugitives", "map's end")), (4, None)])
def test_the_maps_end_is_reached_by_completing_the_last_tile(progress, expected):
    state = overland(tiles=[PLAIN] * 2, ahead={"start": "T2", "progress": progress})
    assert ending(hour(state)) == expected


@pytest.mark.parametrize(("progress", "expected"), [(5, ("fugitives", "lead")), (4, None)])
def test_a_lead_that_the_scenario_names(progress, expected):
    state = overland(tiles=[PLAIN] * 8, ahead={"start": "T5", "progress": progress}, escape_lead=5)
    assert ending(alone(state)) == expected


@pytest.mark.parametrize("scenario", [{}, {"escape_lead": 5}])
@pytest.mark.parametrize(("tile", "expected"), [(6, None), (10, None), (11, ("fugitives", "lead"))])
def test_a_head_start_is_no_escape_until_five_more_tiles_are_gained(scenario, tile, expected):
    state = overland(tiles=[PLAIN] * 12, ahead={"start": "T6"}, **scenario)
    state = state.apply(f"set tile Fox T{tile}") if tile > 6 else state
    assert ending(play(state, "rest", "rest")) == expected


@pytest.mark.parametrize(
    ("days", "pursuers", "tile", "lost"),
    [
        (5, 1, FOREST, False),
        (6, 1, FOREST, True),
        (7, 2, FOREST, False),
        (8, 2, FOREST, True),
        (30, 1, ROAD, False),
    ],
)
def test_the_trail_is_lost_when_no_aided_roll_can_find_it(days, pursuers, tile, lost):
    state = overland([{}], [{}] * pursuers, [tile] * 3, {"trail_days": days})
    assert ending(play(state, "rest", "rest")) == (("fugitives", "trail lost") if lost else None)


def test_the_days_run_out():
    state = play(overland(days=2), "camp", "camp")
    assert ending(state) is None
    assert ending(play(state, "camp", "camp")) == ("fugitives", "time")
    assert ending(play(race(days=1), "camp", "camp")) == (None, "time")


@pytest.mark.parametrize(
    ("start", "expected"),
    [(5, ("pursuers", "arrived")), (4, (None, "dead heat")), (3, ("fugitives", "arrived"))],
)
def test_a_race_goes_to_the_earlier_fraction_of_the_hour(start, expected):
    """The quarry needs 2 of its 3, and the hustling pursuer 3, 4 or 5 of its 6."""
    places = {"ahead": {"progress": 6}, "behind": {"progress": start}}
    state = overland(tiles=[PLAIN] * 2, destination="T2", **places)
    assert ending(play(state, "march", "hustle")) == expected


def test_a_race_offers_no_way_that_misses_the_destination():
    tiles = [PLAIN | {"next": ["T2", "T3"]}, PLAIN | {"next": []}, PLAIN, PLAIN]
    state = overland(tiles=tiles, destination="T4", ahead={"progress": 6})
    assert where(state.apply("march"), "Fox") == ("T3", 1)


def parted(**scenario):
    """Fox has crept from 1 to 2 and camped, Vixen has hustled to 7, and the tracks part at 1."""
    state = overland([{"speed": 10}, {}], [{}, {}], ahead={"progress": 1}, **scenario)
    state = hour(hour(hour(state, "split-up", "stay Fox")), "hustle")
    state = hour(hour(hour(state, "rest"), "camp"), "camp")
    return hour(state, "fast-track", 20)


def test_split_groups_move_separately_and_the_pursuers_choose_a_trail():
    state = parted()
    assert (where(state, "Fox"), where(state, "Vixen")) == (("T1", 2), ("T1", 7))
    assert state.legal_actions() == ["follow 1", "follow 2", "halt"]
    assert where(state.apply("halt"), "Hound") == ("T1", 1)
    assert ending(state.apply("follow 1")) == ("pursuers", "caught")


@pytest.mark.parametrize("must_catch", ["Vixen", "everyone"])
def test_a_decoy_costs_the_rest_of_the_day_and_then_the_hunt_goes_on(must_catch):
    state = parted(must_catch=must_catch).apply("follow 1")
    assert state.snapshot()["members"]["Fox"]["status"] == "caught"
    assert (state.snapshot()["day"], where(state, "Hound")) == (2, ("T1", 1))
    state = chasing(state.apply("set tracking DC change -1"), "hustle", "fast-track", 20)
    assert ending(state) == ("pursuers", "caught")


@pytest.mark.parametrize(
    ("must_catch", "over"), [("anyone", False), ("Vixen", False), ("Fox", True), ("everyone", True)]
)
def test_whether_one_quarrys_escape_ends_the_chase(must_catch, over):
    tiles = [PLAIN, PLAIN | {"haven": True}]
    state = overland([{}, {}], tiles=tiles, ahead={"progress": 5}, must_catch=must_catch)
    assert bool(hour(hour(state, "split-up", "stay Fox")).outcome) == over


def test_groups_rejoin_at_the_hindmost_ones_place():
    state = hour(hour(hour(overland([{}, {"speed": 10}]), "split-up", "stay Fox")))
    state = state.apply("camp").apply("rejoin")
    assert [group["members"] for group in state.snapshot()["groups"]] == [
        ["Fox", "Vixen"],
        ["Hound"],
    ]
    assert where(hour(state), "Fox") == ("T2", 2)


def test_a_scenario_can_forbid_splitting():
    assert "split-up" not in overland([{}, {}], splitting=False).legal_actions()
