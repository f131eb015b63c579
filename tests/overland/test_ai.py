"""The overland AI makes the choices that the rules reward."""

import pytest

import hexchase
from hexchase.ai.simulation import simulate
from tests.overland.helpers import FOREST, hour, overland, race
from tests.stories import play


def choice(state):
    return hexchase.bot("hard", seed=1).choose(state)


@pytest.mark.parametrize(("survival", "expected"), [(20, "fast-track"), (-3, "no fast-track")])
def test_it_tracks_fast_only_when_it_can_afford_to(survival, expected):
    state = play(overland(pursuers=[{"skills": {"Survival": survival}}]), "camp", "march")
    assert choice(state) == expected


@pytest.mark.parametrize(("bonus", "expected"), [(12, "try Notice Shortcut Fox"), (0, "walk Fox")])
def test_it_tries_an_advantage_only_at_good_odds(bonus, expected):
    assert choice(race({"skills": {"Perception": bonus}}).apply("march")) == expected


def test_it_hustles_to_the_finish():
    state = overland(tiles=[FOREST] * 2, destination="T2", ahead={"progress": 11})
    assert choice(state) == "hustle"


def test_it_takes_to_the_water_only_with_a_boat():
    onward = {"next": "T4"}
    tiles = [
        FOREST | {"next": ["T2", "T3"]},
        {"terrain": "water", "progress": 14} | onward,
        FOREST,
        FOREST,
    ]
    for boat, expected in ((30, "go T2"), (0, "go T3")):
        state = overland(tiles=tiles, destination="T4", ahead={"progress": 15, "boat": boat})
        assert choice(hour(state)) == expected


def test_it_asks_around_where_it_cannot_track():
    pursuer = {"skills": {"Diplomacy": 10}}
    state = overland([{}], [pursuer], [{"terrain": "urban"}] * 4, {"trail_days": 9})
    assert choice(state.apply("camp")) == "gather-information"


@pytest.mark.parametrize("name", ["stolen-bell", "winter-pass"])
def test_normal_beats_random_on_either_side(name):
    start = hexchase.load(name)
    assert simulate(start, 3, "normal", "random", jobs=1).wins["fugitives"] == 3
    assert simulate(start, 3, "random", "normal", jobs=1).wins["pursuers"] == 3


def test_a_quarry_with_pursuers_at_its_heels_hustles():
    pursuer = {"skills": {"Survival": 20}}
    state = overland([{"speed": 20}], [pursuer], [FOREST] * 9, {"progress": 1})
    assert choice(state) == "hustle"
