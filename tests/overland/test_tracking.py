"""Following the trail, and what the quarries and the weather do to it."""

from dataclasses import replace

import pytest

from hexchase import IllegalActionError
from hexchase.overland.points import POINT
from hexchase.overland.position import Trap
from tests.overland.helpers import (
    FOREST,
    alone,
    chasing,
    dc,
    hour,
    order,
    overland,
    race,
    texts,
    where,
)
from tests.stories import play

CLOSE = {"progress": 1}
ROAD = {"terrain": "road"}


def at(state, progress):
    return state.apply(f"set progress Hound {progress}")


def walked(hours, *orders, **scenario):
    """The quarry has gone on from 1 on the first tile for so many hours."""
    state = overland(ahead=CLOSE, **scenario)
    for _ in range(hours):
        state = alone(state, *orders)
    return state


def test_firm_ground_two_days_behind_seven_quarries_and_an_obscured_trail_is_dc_20():
    state = overland(
        [{}] * 7, [{"skills": {"Survival": 7}}], ahead={"trail_days": 2, "obscured": True}
    )
    log = []
    chasing(state, 14, log=log)
    assert dc(state) == 20
    sums = "Survival 14 + 7 against DC 15 firm + 2 days − 2 for 7 quarries + 5 obscured"
    assert f"Hound tracks. {sums}: 21 meets 20." in texts(log)


@pytest.mark.parametrize(("face", "expected"), [(15, 1.5), (14, 0)])
def test_a_failed_check_means_no_progress(face, expected):
    assert where(chasing(overland(), face), "Hound") == ("T1", expected)


@pytest.mark.parametrize(("face", "expected"), [(20, 3), (19, 0)])
def test_fast_track_is_at_minus_5(face, expected):
    assert where(chasing(overland(), "fast-track", face), "Hound") == ("T1", expected)


@pytest.mark.parametrize(("aid", "expected"), [(10, 1), (9, 0)])
def test_a_helper_gives_2_on_a_10_and_is_halved_too(aid, expected):
    state = chasing(overland(pursuers=[{}, {"speed": 20}]), "aid Beagle", aid, 13)
    assert where(state, "Hound") == ("T1", expected)


def test_a_tracker_can_try_no_advantage():
    state = play(overland(pursuers=[{}, {}]), "camp", "march", "track Hound", "no fast-track")
    assert all(action.endswith("Beagle") for action in state.legal_actions())


def test_the_trail_is_a_day_older_after_24_hours():
    assert dc(play(overland(), "camp", "camp")) == 16


def test_only_the_obscured_stretch_is_harder():
    state = alone(alone(alone(overland(ahead=CLOSE), "obscure-trail Fox"), "obscure-trail Fox"))
    assert [dc(at(state, progress)) for progress in (0, 1, 3, 4)] == [15, 20, 20, 15]


def test_rain_adds_1_for_each_of_its_hours_between_the_two_marks():
    state = walked(4, weather=[{"kind": "rain", "hour": 2, "hours": 2}], mud_hours=0)
    assert [dc(at(state, progress)) for progress in (3, 4, 7, 10, 11)] == [15, 17, 17, 17, 15]


def test_hours_of_rain_count_though_the_quarry_rests_in_them():
    state = alone(walked(1, weather=[{"kind": "rain", "hours": 3}]), "rest")
    assert dc(at(alone(state, "rest"), 2)) == 18


def test_a_nights_rain_is_no_pursuit_phase():
    state = overland(ahead=CLOSE, weather=[{"kind": "rain", "hour": 17, "hours": 9}])
    assert dc(at(alone(play(state, "camp", "camp")), 2)) == 15 + 1


def test_a_rain_that_spans_the_night_counts_its_phases_on_both_days():
    state = walked(2, weather=[{"kind": "rain", "hours": 25}])
    state = alone(state.apply("camp"))
    assert [dc(at(state, progress)) for progress in (2, 8)] == [15 + 3 + 1, 15 + 3]


def test_snow_adds_10_instead():
    assert dc(at(walked(3, weather=[{"kind": "snow", "hours": 3}]), 5)) == 25


@pytest.mark.parametrize(
    ("kind", "ground", "expected"), [("rain", "firm", 5), ("rain", "hard", 20), ("snow", "hard", 5)]
)
def test_a_trail_laid_afterwards_is_in_mud_or_snow(kind, ground, expected):
    tiles = [FOREST | {"ground": ground}] * 3
    state = walked(3, weather=[{"kind": kind}], tiles=tiles, mud_hours=1)
    assert (dc(at(state, 5)), dc(at(state, 8))) == (expected, {"firm": 15, "hard": 20}[ground])


def test_no_rain_falls_underground():
    state = walked(2, weather=[{"kind": "rain"}], tiles=[{"terrain": "underground"}] * 3)
    assert (dc(at(state, 2)), dc(at(state, 5))) == (20, 20)


def test_hardships_slow_the_pursuers_and_open_two_advantages_even_on_a_plain():
    tiles = [{"terrain": "plain", "progress": 20}] * 3
    state = overland([{"speed": 90}], [{}, {}], tiles, CLOSE)
    state = at(hour(state, "hardships"), 1)
    assert where(hour(state, "hustle", "fast-track", 20), "Hound") == ("T1", 1 + 4)
    assert where(hour(state, 20), "Hound") == ("T1", 1 + 0.5)
    helped = hour(state, "fast-track", "try Notice Shortcut Beagle", 20, 20)
    assert where(helped, "Hound") == ("T1", 1 + 2)


def test_pursuers_follow_the_branch_that_was_taken():
    tiles = [FOREST | {"next": ["T2", "T3"]}, FOREST, FOREST, FOREST]
    state = hour(overland(tiles=tiles, ahead={"progress": 15}, behind={"progress": 14}), "hustle")
    assert where(hour(state.apply("go T3"), "fast-track", 20), "Hound") == ("T3", 1)


@pytest.mark.parametrize(("face", "then"), [(15, "pursuers"), (14, "chance")])
def test_two_hours_of_asking_buy_one_of_travel_without_tracking(face, then):
    state = chasing(overland(tiles=[ROAD] * 3), "gather-information")
    assert state.to_act == "pursuers"
    state = order(hour(state, "gather-information", face))
    assert state.to_act == then
    if face == 15:
        assert where(state, "Hound") == ("T1", 3)
        assert order(state).to_act == "chance"


def trapped():
    state = overland(ahead=CLOSE, traps={"hours": 2, "damage": "2d6", "delay": 1, "count": 1})
    state = hour(hour(hour(state, "set-trap"), "rest"), "set-trap")
    return hour(hour(hour(state, "rest"), "hustle"), "fast-track", 20)


def test_a_trap_stops_pursuers_in_the_middle_of_a_stretch():
    state = hour(hour(hour(overland(ahead=CLOSE), "hustle"), "rest"), "rest")
    state = state.at(replace(state.position, traps=(Trap(0, 2 * POINT),)))
    state = hour(state, "fast-track", 20)
    assert (where(state, "Hound"), "trap" in state.prompt()) == (("T1", 2), True)


def test_a_trap_that_is_seen_costs_nothing():
    assert where(play(trapped(), 20), "Hound") == ("T1", 3)


def test_a_trap_that_is_sprung_hurts_and_delays():
    state = play(trapped(), 19, "roll 3 4")
    assert (where(state, "Hound"), state.snapshot()["members"]["Hound"]["hit_points"]) == (
        ("T1", 1),
        13,
    )
    assert "set-trap" not in state.legal_actions()
    assert hour(state).to_act == "fugitives"
    assert hour(hour(state)).to_act == "pursuers"


def test_own_tactics_change_the_dc_or_the_check():
    tactics = [
        {"name": "Pepper", "side": "quarries", "tracking": 4},
        {"name": "Dogs", "side": "pursuers", "tracking": 6},
    ]
    state = at(hour(overland(ahead=CLOSE, tactics=tactics), "use Pepper"), 1)
    assert dc(state) == 19
    assert [where(hour(state, "use Dogs", face), "Hound")[1] for face in (13, 12)] == [2.5, 1]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["gather information"], "for the pursuers"),
        (["camp", "set-trap"], "for the quarries"),
        (["camp", "gather-information"], "nobody here to ask"),
        (["split-up"], "takes two"),
        (["remove advantage Fox Craft or Modify Tools", "craft-tools"], "no tools"),
    ],
)
def test_refusals_give_the_cause(steps, cause):
    with pytest.raises(IllegalActionError, match=cause):
        play(overland(), *steps)


def test_tactics_for_one_role_are_barred_in_a_race():
    state = race(tile=ROAD, tactics=[{"name": "Dogs", "side": "pursuers"}])
    for side in ("fugitives", "pursuers"):
        assert (state.to_act, state.legal_actions()) == (side, ["march", "hustle", "rest", "camp"])
        state = state.apply("march")
    assert where(state, "Fox") == where(state, "Hound") == ("T1", 3)
