"""Strives, obstacles, Edge and Strain."""

from itertools import product

import pytest

from hexchase import IllegalActionError
from hexchase.gap.checks import difficulty
from tests.gap.helpers import bands, step
from tests.stories import gap, play, told

BANDS = ["failure", "normal", "strong", "devastating"]
LEAP = {"dr": 15, "skills": ["Acrobatics", "Athletics"]}


def band_of(state, *steps):
    return play(state, *steps).snapshot()["quarry_band"]


@pytest.mark.parametrize(
    ("face", "band"),
    {
        9: "Failure",
        10: "Normal",
        14: "Normal",
        15: "Strong",
        19: "Strong",
        20: "Devastating",
    }.items(),
)
def test_the_bands_at_plus_3_against_dr_13(face, band):
    assert band_of(gap(), "strive", face) == band


def test_the_scenario_can_change_the_die_and_the_bands():
    state = gap(trials={"die": 12, "strong": 1, "devastating": 2})
    assert play(state, "strive").dice == (12,)
    assert [band_of(state, "strive", face) for face in (10, 11, 12)] == [
        "Normal",
        "Strong",
        "Devastating",
    ]


@pytest.mark.parametrize(("quarry", "pursuer"), [*product(range(4), repeat=2)])
def test_the_higher_band_shifts_the_gap_one_step_and_a_tie_leaves_it(quarry, pursuer):
    expected = "Long" if quarry > pursuer else "Together" if quarry < pursuer else "Close"
    assert step(bands(gap(), BANDS[quarry], BANDS[pursuer])) == expected


def test_a_higher_total_in_the_same_band_is_a_tie():
    assert step(play(gap(), "strive", 14, "strive", 10)) == "Close"


def test_the_guideline_drs():
    names = [None, *["Easy"] * 3, *["Moderate"] * 2, *["Hard"] * 2, *["Very Hard"] * 2, None]
    assert [difficulty(dr) for dr in range(9, 20)] == names


def test_the_list_of_rounds_repeats():
    state = gap(course=[{"dr": 11}, {"dr": 17}])
    drs = [bands(state, *["normal"] * 2 * done).snapshot()["dr"] for done in range(4)]
    assert drs == [11, 17, 11, 17]


def test_an_obstacle_replaces_the_strive_and_compares_as_one():
    state = gap(course=[LEAP], quarry={"skills": {"acrobatics": 7}})
    assert state.legal_actions() == ["use Acrobatics", "use Athletics"]
    assert band_of(state, "use Acrobatics", 8) == "Normal"
    assert band_of(state, "athletics", 11) == "Failure"
    assert step(play(state, "use Acrobatics", 8, "use Athletics", 11)) == "Long"
    with pytest.raises(IllegalActionError, match="use Acrobatics"):
        state.apply("strive")


def test_failing_an_obstacle_carries_its_consequence():
    state = gap(course=[LEAP | {"failure": "slowed", "consequence": "An ankle turns."}])
    failed = "band failure", "band failure"
    assert "Quarry fails and has reduced Speed. An ankle turns." in told(state, *failed)
    speeds = bands(state, "normal", "failure").snapshot()["speeds"]
    assert speeds == {"Quarry": "full", "Pursuer": "reduced"}


def test_a_pursuers_fall_costs_it_one_further_step():
    state = gap(lost_at=6, course=[LEAP | {"failure": "step"}])
    assert bands(state, "normal", "failure").snapshot()["gap"] == 1 + 1 + 1


def test_a_fall_can_cost_a_further_step_or_the_chase():
    def failed(effect):
        return bands(gap(gap="long", course=[LEAP | {"failure": effect}]), "failure", "normal")

    assert step(failed("none")) == "Close"
    assert step(failed("step")) == "Together"
    assert failed("stopped").outcome[::2] == ("pursuers", "stopped")


@pytest.mark.parametrize(("speed", "ours", "theirs"), [(35, 2, 1), (34, 1, 1), (25, 1, 2)])
def test_5_feet_more_speed_gives_edge(speed, ours, theirs):
    state = gap(quarry={"speed": speed})
    assert len(play(state, "strive").dice) == ours
    assert len(play(state, "band normal", "strive").dice) == theirs


def test_edge_keeps_the_better_die_and_strain_the_worse():
    assert band_of(gap(quarry={"speed": 35}), "strive", "roll 2 15") == "Strong"
    assert band_of(gap(quarry={"reduced": True}), "strive", "roll 2 15") == "Failure"


def test_edge_and_strain_cancel():
    assert play(gap(quarry={"speed": 35, "reduced": True}), "strive").dice == (20,)


@pytest.mark.parametrize("quarry", [{"speed": 35}, {"reduced": True}])
def test_speed_has_no_bearing_on_an_obstacle(quarry):
    assert play(gap(quarry=quarry, course=[LEAP]), "use Athletics").dice == (20,)


def test_the_log_gives_each_sum_in_its_parts():
    log = told(gap(quarry={"speed": 35}), "strive", "roll 2 15", "strive", 7)
    assert log[:5] == [
        "Quarry rolls Strive 15 (Edge: the better of 2 and 15) + 3 = 18 against DR 13.",
        "Quarry: Strong.",
        "Pursuer rolls Strive 7 + 3 = 10 against DR 13.",
        "Pursuer: Failure.",
        "The Gap goes to Long: 1 + 1 for Strong against Failure.",
    ]


def test_a_band_can_be_entered_before_or_in_place_of_the_dice_but_no_bot_is_offered_one():
    assert gap().legal_actions() == ["strive"]
    assert band_of(gap(), "Band Strong Success") == band_of(gap(), "strive", "band strong")
    with pytest.raises(IllegalActionError, match="failure, normal, strong or devastating"):
        gap().apply("band huge")


def test_a_total_can_be_called_in_place_of_the_dice():
    for state in gap(), gap(quarry={"speed": 35}), gap(quarry={"reduced": True}):
        assert [band_of(state, "strive", f"total {n}") for n in (17, 18)] == ["Normal", "Strong"]
    with pytest.raises(IllegalActionError, match="a total from 4 to 23"):
        play(gap(), "strive", "total 24")


def test_a_consequence_with_no_effect_is_still_told():
    state = gap(course=[LEAP | {"consequence": "A hat is lost."}])
    assert "Quarry fails. A hat is lost." in told(state, "band failure", "band failure")
    assert state.describe()[1].startswith(
        "Round 1: An obstacle, a Trial of Acrobatics or Athletics"
    )
