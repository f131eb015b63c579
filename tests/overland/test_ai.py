"""The overland AI makes the choices that the rules reward."""

import pytest

import hexchase
from hexchase.ai.simulation import simulate
from tests.overland.helpers import FOREST, hour, overland, race, where
from tests.stories import play

PLAIN = {"terrain": "plain", "progress": 200}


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


JUNGLE = {"terrain": "jungle"}


@pytest.mark.parametrize(
    ("craft", "tile", "crafts"),
    [(14, JUNGLE, True), (0, JUNGLE, False), (14, FOREST | {"progress": 4}, False)],
)
def test_it_makes_tools_only_if_they_save_more_time_than_they_take(craft, tile, crafts):
    state = race({"speed": 20, "skills": {"Craft": craft}}, tile=tile)
    assert (choice(state) == "craft-tools") == crafts


@pytest.mark.parametrize(
    ("scenario", "splits"),
    [
        ({"destination": "T4"}, True),
        ({"must_catch": "Vixen"}, True),
        ({"must_catch": "Fox"}, False),
        ({}, False),
    ],
)
def test_it_leaves_the_slow_behind_only_if_it_can_win_without_them(scenario, splits):
    line = hexchase.analyse(overland([{"speed": 10}, {"speed": 40}], **scenario)).line
    assert (line == ("split-up", "leave Fox")) == splits


def test_it_spends_boosts_that_help_only_together():
    line = hexchase.analyse(race({"boost": 20}, {"boost": 20}, tile=PLAIN)).line
    assert {"boost Fox", "boost Vixen"} <= {*line}


def test_it_has_a_healer_tend_whoever_slows_the_group():
    state = race({"heals": 1}, {"condition": "fatigued"}, tile=PLAIN)
    assert "recover Fox" in hexchase.analyse(state.apply("march")).line


def days_progress(level):
    state = race({"constitution": 60, "hit_points": 99}, tile=PLAIN)
    while state.snapshot()["day"] == 1:
        mine = state.to_act == "fugitives"
        state = play(
            state, 1 if state.dice else hexchase.bot(level).choose(state) if mine else "camp"
        )
    return where(state, "Fox")[1]


def test_each_level_gets_more_out_of_a_day():
    """Eight marches; then a hustle and a ninth hour too; then rests between further hustles."""
    assert (days_progress("easy"), days_progress("normal")) == (24, 30)
    assert days_progress("hard") > 12 * 3 + 3 + 3


def test_a_hint_sets_its_plan_beside_the_next_best_and_gives_no_chance():
    state = overland(tiles=[PLAIN] * 2, destination="T2", ahead={"progress": 195})
    hint = hexchase.analyse(state)
    assert hint.chance is None
    assert hint.reason == "Expect 6.0 progress this hour, against 3.0 with “march”."


@pytest.mark.parametrize("name", ["stolen-bell", "winter-pass"])
def test_normal_beats_random_on_either_side(name):
    start = hexchase.load(name)
    assert simulate(start, 3, "normal", "random", jobs=1).wins["fugitives"] == 3
    assert simulate(start, 3, "random", "normal", jobs=1).wins["pursuers"] == 3


def test_a_quarry_with_pursuers_at_its_heels_hustles():
    pursuer = {"skills": {"Survival": 20}}
    state = overland([{"speed": 20}], [pursuer], [FOREST] * 9, {"progress": 1})
    assert choice(state) == "hustle"
