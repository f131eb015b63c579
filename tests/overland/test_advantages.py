"""Advantages, and the terrain that limits them."""

import pytest

from tests.overland.helpers import alone, hour, race, where
from tests.stories import play

SHORTCUT = "try Notice Shortcut"
OPEN = {"terrain": "custom", "progress": 50, "ground": "firm", "max_advantages": 1}


@pytest.mark.parametrize(
    ("terrain", "progress", "dc", "most"),
    [
        ("cold", 12, 10, 2),
        ("desert", 16, 5, 3),
        ("forest", 16, 15, 3),
        ("hill", 16, 15, 3),
        ("jungle", 32, 15, 8),
        ("mountain", 24, 15, 6),
        ("plain", 8, 15, 0),
        ("road", 8, 15, 0),
        ("swamp", 16, 5, 3),
        ("underground", 12, 20, 2),
        ("urban", 16, 15, 3),
        ("water", 16, 20, 3),
    ],
)
def test_the_terrain_table(terrain, progress, dc, most):
    tile = race(tile={"terrain": terrain}).setup.tiles[0]
    assert (tile.length / 40, tile.ground, tile.most_advantages) == (progress, dc, most)


def test_foul_weather_lengthens_a_tile_and_allows_one_more_advantage():
    tile = race(tile={"terrain": "mountain", "foul_weather": 6}).setup.tiles[0]
    assert (tile.length / 40, tile.most_advantages) == (30, 7)


@pytest.mark.parametrize(("face", "expected"), [(12, 4), (11, 2), (8, 2), (7, 1)])
def test_a_lone_attempt_at_plus_3_against_dc_15(face, expected):
    state = hour(race({"skills": {"Perception": 3}}), f"{SHORTCUT} Fox", face)
    assert where(state, "Fox") == ("T1", expected)


@pytest.mark.parametrize(("face", "expected"), [(15, 3), (14, 2), (11, 2), (10, 1)])
def test_a_swift_members_failure_costs_nothing_unless_it_is_by_5(face, expected):
    assert where(hour(race({}, {"speed": 20}), f"{SHORTCUT} Fox", face), "Fox") == ("T1", expected)


def test_gains_stop_at_the_tiles_limit():
    state = hour(race({}, {}, tile=OPEN), f"{SHORTCUT} Fox", f"{SHORTCUT} Vixen", 20, 20)
    assert where(state, "Fox") == ("T1", 4)


ANYWHERE = {"Craft or Modify Tools", "Evade Hazards", "Fancy Footwork", "Know the Area"}
ANYWHERE |= {"Know the Terrain", "Notice Shortcut", "Professional Opinion"}


@pytest.mark.parametrize(
    ("terrain", "own", "skill"),
    [
        ("forest", [], "Knowledge (nature)"),
        ("hill", ["Climbing Lead"], "Profession (guide)"),
        ("urban", ["Crowd Control"], "Knowledge (local)"),
        ("underground", ["Tight Squeeze"], "Knowledge (dungeoneering)"),
        ("water", [], "Profession (sailor)"),
    ],
)
def test_a_tile_offers_those_that_suit_it(terrain, own, skill):
    offered = race(tile={"terrain": terrain}).setup.tiles[0].advantages
    assert {each.name for each in offered} == {*ANYWHERE, *own}
    assert skill in [each.skill for each in offered]


def test_a_plain_offers_none():
    assert race(tile={"terrain": "plain"}).apply("march").to_act == "pursuers"


@pytest.mark.parametrize(("face", "expected"), [(15, 7), (14, 5)])
def test_they_count_after_the_doubling_and_only_two_go_with_a_hustle(face, expected):
    offered = ["Climbing Lead", "Fancy Footwork", "Notice Shortcut"]
    state = race(tile=OPEN | {"advantages": offered}).apply("hustle")
    assert state.legal_actions() == ["walk Fox", "try Climbing Lead Fox", "try Fancy Footwork Fox"]
    assert where(play(state, "try Climbing Lead Fox", face), "Fox") == ("T1", expected)


def test_one_of_ones_own_that_comes_only_in_the_second_hour():
    own = {"name": "Low Tide", "skill": "Sailing", "dc": 10, "gain": 2, "hours": [2]}
    state = race({"skills": {"sailing": 4}}, tile=OPEN | {"advantages": [own]})
    assert state.apply("march").to_act == "pursuers"
    assert where(alone(alone(state), "try Low Tide Fox", 6), "Fox") == ("T1", 3 + 5)


def test_tools_need_a_success_for_each_member_and_last_for_the_tile():
    state = race({}, {}, tile=OPEN | {"progress": 7, "advantages": ["craft tools"]})
    state = alone(state, "craft-tools", 15, 14)
    assert where(state, "Fox") == ("T1", 0)
    assert where(alone(state), "Fox") == ("T1", 3)
    state = alone(state, "craft-tools", "wait Vixen", 15)
    for expected in (("T1", 4), ("T2", 1), ("T2", 4)):
        state = alone(state)
        assert where(state, "Fox") == expected
