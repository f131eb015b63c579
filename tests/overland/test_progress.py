"""How far a group gets in an hour."""

import pytest

from tests.overland.helpers import FOREST, alone, chasing, hour, overland, race, texts, where
from tests.stories import play


@pytest.mark.parametrize(
    ("condition", "orders", "expected"),
    [
        ("fresh", [], 1.5),
        ("fatigued", [], 1),
        ("exhausted", [], 0.75),
        ("fresh", ["fast-track"], 3),
        ("fresh", ["hustle"], 3),
    ],
)
def test_a_tracker_at_speed_30(condition, orders, expected):
    state = chasing(overland(pursuers=[{"condition": condition}]), *orders, 20)
    assert where(state, "Hound") == ("T1", expected)


@pytest.mark.parametrize(
    ("condition", "orders", "expected"),
    [
        ("fresh", [], 3),
        ("fatigued", [], 2),
        ("exhausted", [], 1.5),
        ("fresh", ["hustle"], 6),
        ("fatigued", ["hustle"], 4),
        ("exhausted", ["hustle"], 3),
        ("fresh", ["hustle", "hardships"], 4),
        ("fresh", ["hardships"], 1),
        ("fatigued", ["hardships"], 0.5),
        ("fresh", ["obscure-trail Fox"], 1.5),
    ],
)
def test_a_quarry_at_speed_30(condition, orders, expected):
    assert where(hour(overland([{"condition": condition}]), *orders), "Fox") == ("T2", expected)


def test_a_group_goes_at_the_pace_of_its_slowest():
    assert where(hour(overland([{}, {"speed": 20}])), "Fox") == ("T2", 2)


def test_an_unconscious_member_stops_the_group():
    assert where(hour(overland([{}, {"condition": "unconscious"}])), "Fox") == ("T2", 0)


def test_progress_is_never_below_0():
    assert where(hour(overland([{"speed": 5, "condition": "fatigued"}])), "Fox") == ("T2", 0)


def test_surplus_carries_into_the_next_tile():
    assert where(hour(overland(ahead={"start": "T2", "progress": 15})), "Fox") == ("T3", 2)


def test_a_fork_is_chosen_on_reaching_it_and_the_surplus_goes_on():
    tiles = [FOREST, FOREST | {"next": ["T3", "T4"]}, FOREST, FOREST]
    state = hour(overland(tiles=tiles, ahead={"start": "T2", "progress": 14}))
    assert state.legal_actions() == ["go T3", "go T4"]
    assert where(state.apply("go T4"), "Fox") == ("T4", 1)


def test_an_encounter_stops_the_clock_for_rulings():
    tiles = [FOREST, FOREST, FOREST | {"encounter": "Wolves."}, FOREST]
    log = []
    state = hour(overland(tiles=tiles, ahead={"start": "T2", "progress": 15}), log=log)
    assert (state.legal_actions(), where(state, "Fox")) == (["go-on"], ("T3", 0))
    assert texts(log)[-1].endswith("Wolves.")
    state = play(state, "set hp Fox 7", "go-on")
    assert where(state, "Fox") == ("T3", 2)
    assert state.snapshot()["members"]["Fox"]["hit_points"] == 7


def test_a_boost_lasts_an_hour_and_has_so_many_a_day():
    state = alone(race({"boost": 10, "boost_hours": 1}), "boost Fox")
    assert where(state, "Fox") == ("T1", 4)
    assert "boost Fox" not in state.apply("march").legal_actions()
    assert "boost Fox" in play(state, "camp", "march").legal_actions()


@pytest.mark.parametrize(
    ("terrain", "member", "expected"),
    [("forest", {"fly": 60}, 6), ("water", {"swim": 50}, 5), ("water", {"fly": 40}, 4)],
)
def test_special_movement_and_it_needs_no_swim_check(terrain, member, expected):
    state = hour(race(member, tile={"terrain": terrain}), "special-movement Fox")
    assert (where(state, "Fox"), state.to_act) == (("T1", expected), "pursuers")


@pytest.mark.parametrize(
    ("terrain", "member"), [("underground", {"fly": 60}), ("hill", {"swim": 60})]
)
def test_special_movement_needs_the_right_tile(terrain, member):
    state = race(member, tile={"terrain": terrain}).apply("march")
    assert "special-movement Fox" not in state.legal_actions()


def test_a_boat_sets_the_speed_on_water_alone():
    afloat = hour(race(tile={"terrain": "water"}, ahead={"boat": 20}))
    assert (where(afloat, "Fox"), afloat.to_act) == (("T1", 2), "pursuers")
    assert where(hour(race(ahead={"boat": 20})), "Fox") == ("T1", 3)


@pytest.mark.parametrize("condition", ["fatigued", "exhausted", "unconscious"])
def test_no_passenger_slows_a_boat(condition):
    state = race({}, {"condition": condition}, tile={"terrain": "water"}, ahead={"boat": 20})
    assert where(hour(state), "Fox") == ("T1", 2)


def test_a_boat_with_nobody_awake_in_it_goes_nowhere():
    members = {"fly": 60}, {"condition": "unconscious"}
    state = race(*members, tile={"terrain": "water"}, ahead={"boat": 20})
    assert where(hour(state, "special-movement Fox"), "Fox") == ("T1", 0)


def test_a_storm_takes_1_off_while_it_lasts_but_not_underground():
    weather = [{"kind": "storm", "hours": 2}]
    state = race(weather=weather)
    for expected in (2, 4, 7):
        state = alone(state)
        assert where(state, "Fox") == ("T1", expected)
    assert where(hour(race(tile={"terrain": "underground"}, weather=weather)), "Fox") == ("T1", 3)


def test_a_tactic_of_ones_own_with_its_cost_and_its_uses():
    tactic = {"name": "Run light", "progress": 2, "nonlethal": 3, "uses": 1}
    state = alone(race(tactics=[tactic]), "use Run light")
    assert where(state, "Fox") == ("T1", 5)
    assert state.snapshot()["members"]["Fox"]["nonlethal"] == 3
    assert "use Run light" not in state.apply("march").legal_actions()


def test_the_log_has_the_working():
    log = []
    hour(overland([{"condition": "fatigued"}]), "hustle", "hardships", log=log)
    working = "2 progress (Fox: 3 at speed 30, −1 fatigued, ×2 hustling, −2 hardships)."
    assert texts(log)[-1] == f"The quarries: {working}"


def test_again_repeats_the_standing_orders_but_not_a_hustle():
    state = alone(overland(), "hustle", "hardships")
    assert where(state.apply("again"), "Fox") == ("T2", 4 + 1)


def test_the_usual_action_is_the_next_standing_order_alone():
    state = alone(overland(), "hardships")
    assert state.usual_action() == "march"
    assert play(state, "march", "no obscure-trail").usual_action() == "hardships"


def test_an_order_that_a_hustle_bars_stands_again_after_it():
    state = alone(overland(), "try Notice Shortcut Fox", 15)
    state = play(state, "hustle", "again", "again", 15)
    assert where(state, "Fox") == ("T2", 4 + 6 + 4)
