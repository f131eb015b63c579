"""Hazards, Speed 0, abandoning, and picking the trail up again."""

import pytest

from tests.gap.helpers import NO_TRAIL, bands, step
from tests.stories import gap, play, told


def lost_with(**discovery):
    return bands(gap(gap="long", discovery=discovery, pursuer={"skills": {"Intellect": 6}}), *AWAY)


AWAY = "normal", "failure"


def test_together_is_capture_and_lost_is_escape():
    caught = bands(gap(), "failure", "normal").outcome
    assert caught.winner == "pursuers"
    assert "Combat Moment" in caught.reason
    assert bands(gap(), *AWAY).outcome is None
    assert bands(gap(discovery=NO_TRAIL), *AWAY, *AWAY).outcome[::2] == ("fugitives", "lost")


@pytest.mark.parametrize(
    ("band", "steps"), [("failure", -1), ("normal", 0), ("strong", 1), ("devastating", 2)]
)
def test_against_a_hazard_the_quarrys_own_band_moves_the_gap(band, steps):
    state = bands(gap(hazard={}, gap=2, lost_at=6), band)
    assert (state.snapshot()["gap"], state.to_act) == (2 + steps, "fugitives")


def test_the_log_says_what_a_failure_against_a_hazard_cost():
    log = told(gap(hazard={}, gap="long"), "band failure")
    assert "The Gap goes to Close: 2 − 1 for Quarry's failure." in log


def test_a_devastating_success_outruns_a_hazard_from_close_or_long():
    for start in ("close", "long"):
        assert step(bands(gap(hazard={}, gap=start), "devastating")) == "Lost"


def test_a_hazard_can_have_a_consequence_in_place_of_the_step():
    state = bands(gap(hazard={"failure": "slowed"}), "failure")
    assert (step(state), state.snapshot()["speeds"]) == ("Close", {"Quarry": "reduced"})


def test_speed_0_is_caught_or_left_behind_at_once():
    assert play(gap(), "set speed Quarry zero").outcome.winner == "pursuers"
    assert play(gap(discovery=NO_TRAIL), "set speed Pursuer zero").outcome.kind == "left behind"
    assert gap(quarry={"speed": 0}).outcome.winner == "pursuers"


def test_the_game_master_may_let_a_creature_at_speed_0_merely_fail():
    state = play(gap(speed_zero_ends=False), "set speed Quarry zero", "strive")
    assert (state.to_act, state.snapshot()["quarry_band"]) == ("pursuers", "Failure")


def test_no_odds_are_offered_for_a_trial_that_fails_without_a_roll():
    assert play(gap(speed_zero_ends=False), "set speed Quarry zero").offers() == []


def test_either_side_can_abandon():
    assert play(gap(), "abandon").outcome.winner == "pursuers"
    assert play(gap(), "band normal", "give up").outcome.winner == "fugitives"


def test_a_chase_that_never_ends_goes_to_the_quarry():
    assert bands(gap(rounds=2), *["normal"] * 4).outcome[::2] == ("fugitives", "time")


def test_a_discovery_trial_uses_intellect_and_starts_a_new_chase_where_the_scenario_says():
    cold = lost_with(dr=16, restart="close")
    assert (cold.to_act, cold.legal_actions()) == ("pursuers", ["discover", "let-go"])
    found = play(cold, "discover", 10)
    assert (step(found), found.to_act, found.snapshot()["dr"]) == ("Close", "fugitives", 13)
    assert play(cold, "discover", 9).outcome.winner == "fugitives"
    assert play(cold, "let go").outcome.winner == "fugitives"


def test_discovery_attempts_run_out():
    assert bands(lost_with(attempts=1), "normal", *AWAY).outcome.kind == "lost"
    assert bands(lost_with(attempts=2), "normal", *AWAY).outcome is None


def test_by_default_every_lost_trail_may_be_looked_for():
    state = bands(gap(gap="long"), *AWAY, *("normal", *AWAY) * 7)
    assert state.legal_actions() == ["discover", "let-go"]
    assert play(gap(), "set speed Pursuer zero").legal_actions() == ["discover", "let-go"]


def test_a_pursuer_who_never_could_move_looks_for_no_trail():
    assert gap(pursuer={"speed": 0}).outcome.kind == "left behind"


def test_no_trail_is_looked_for_after_the_last_round():
    assert bands(gap(gap="long", rounds=1), *AWAY).outcome.kind == "lost"
    assert bands(gap(gap="long", rounds=2), *AWAY).outcome is None


def test_a_new_chase_starts_with_both_speeds_as_they_first_were():
    state = gap(gap="long", quarry={"reduced": True})
    state = bands(
        play(state, "set speed Quarry full", "set speed Pursuer reduced"), *AWAY, "normal"
    )
    assert state.snapshot()["speeds"] == {"Quarry": "reduced", "Pursuer": "full"}


@pytest.mark.parametrize(
    ("state", "steps", "reason"),
    [
        (gap(), ["abandon"], "Quarry abandons the chase, and is caught."),
        (gap(), ["band normal", "abandon"], "The pursuit is abandoned, and Quarry gets away."),
        (gap(hazard={}), ["band failure"], "Together: Quarry is overtaken by the hazard."),
    ],
)
def test_an_ending_says_who_did_what(state, steps, reason):
    assert told(state, *steps)[-1] == reason


def test_each_discovery_trial_uses_up_one_attempt():
    for band in "normal", "failure":
        assert bands(lost_with(attempts=3), band).snapshot()["discoveries"] == 2


def test_the_log_counts_the_rounds_and_the_gaps_steps():
    log = told(gap(lost_at=5, gap=3, course=[{}, {"dr": 17}]), "band normal", "band strong")
    assert log[-2:] == [
        "The Gap goes to Long: 3 − 1 for Normal against Strong.",
        "Round 2: Open ground, DR 17 (Very Hard).",
    ]
    assert "The Gap stays at Long+1: 3 + 0 for Normal against Normal." in told(
        gap(lost_at=5, gap=3), "band normal", "band normal"
    )
