"""Hustling, forced marches, the climate and healing."""

import pytest

from tests.overland.helpers import alone, body, hour, order, race, where
from tests.stories import play

LONG = {"terrain": "plain", "progress": 200}


def after_hours(hours, *members, tile=LONG):
    state = race(*members, tile=tile)
    for _ in range(hours):
        state = alone(state)
    return state


def test_each_hustle_after_the_first_doubles_the_damage_and_tires_from_the_next_phase():
    state = race(tile=LONG)
    for progress, expected in [
        (6, (0, "fresh")),
        (12, (1, "fatigued")),
        (16, (3, "exhausted")),
        (19, (7, "unconscious")),
    ]:
        state = alone(state, "hustle")
        assert (where(state, "Fox")[1], body(state, "Fox")) == (progress, expected)
    assert state.legal_actions() == ["rest", "camp"]


def test_the_free_hustle_is_not_logged_as_damage():
    log = []
    alone(alone(race(tile=LONG), "hustle", log=log), "hustle", log=log)
    assert [e.text for e in log if e.kind == "damage"] == ["Fox takes 1 nonlethal from hustling."]


def test_the_penalty_lasts_through_the_hour_that_heals_it():
    state = alone(alone(alone(race(tile=LONG), "hustle"), "hustle"))
    assert (where(state, "Fox")[1], body(state, "Fox")) == (14, (0, "fresh"))


def test_a_night_ends_fatigue_heals_by_the_hour_and_frees_a_hustle():
    state = alone(alone(race({"hit_points": 50}, tile=LONG), "hustle"), "hustle")
    state = play(state, "set nonlethal Fox 30", "camp")
    assert (state.snapshot()["day"], body(state, "Fox")) == (2, (30 - 22, "fresh"))
    assert body(hour(state, "hustle"), "Fox") == (8, "fresh")


def test_the_ninth_phase_is_a_forced_march_and_rests_do_not_count():
    assert after_hours(8).legal_actions() == ["camp", "forced-march"]
    assert "march" in alone(after_hours(7), "rest").legal_actions()


@pytest.mark.parametrize(("passed", "need"), [(0, 8), (1, 10), (2, 12)])
def test_its_dc_is_10_and_2_more_each_hour(passed, need):
    state = after_hours(8, {"constitution": 2})
    for _ in range(passed):
        state = alone(state, "forced-march", 20)
    assert body(hour(state, "forced-march", need), "Fox") == (0, "fresh")
    failed = hour(state, "forced-march", need - 1, 4)
    assert (body(failed, "Fox"), where(failed, "Fox")[1]) == ((4, "fatigued"), 27 + 3 * passed)


def test_nothing_heals_on_a_forced_march():
    state = hour(after_hours(8).apply("set nonlethal Fox 3"), "forced-march", 20)
    assert body(state, "Fox")[0] == 3


def test_the_day_ends_after_sixteen_hours():
    state = race(tile=LONG)
    for _ in range(16):
        assert state.snapshot()["day"] == 1
        state = alone(state, "rest") if state.to_act == "fugitives" else state
    assert (state.snapshot()["day"], state.snapshot()["hour"]) == (2, 1)


@pytest.mark.parametrize(("nonlethal", "condition"), [(5, "fresh"), (6, "unconscious")])
def test_nonlethal_above_hit_points_is_unconsciousness(nonlethal, condition):
    state = race({"hit_points": 5}).apply(f"set nonlethal Fox {nonlethal}")
    assert body(state, "Fox") == (nonlethal, condition)


def test_whoever_comes_round_has_made_no_progress_in_that_hour():
    state = hour(race({"hit_points": 5}, {}, tile=LONG).apply("set nonlethal Fox 6"))
    assert (where(state, "Fox")[1], body(state, "Fox")) == (0, (5, "fresh"))


def test_recovery_heals_both_kinds_of_damage_and_does_not_go_with_a_hustle():
    state = play(race({"heals": 4}, {}), "set nonlethal Vixen 9", "set hp Vixen 10")
    healed = hour(state, "recover Fox").snapshot()["members"]["Vixen"]
    assert (healed["hit_points"], healed["nonlethal"]) == (14, 9 - 1 - 4)
    assert "recover Fox" not in state.apply("hustle").legal_actions()


def test_only_a_member_who_has_healing_heals():
    assert "recover Fox" not in play(race({}, {}), "set hp Vixen 5", "march").legal_actions()


def test_the_healer_chooses_whom_and_may_roll_for_it():
    state = play(race({"heals": "1d8+4"}, {}), "set hp Vixen 2", "set hp Fox 5", "march")
    state = play(state, "recover Fox", "walk Vixen")
    assert state.legal_actions() == ["heal Vixen", "heal Fox"]
    members = play(state, "heal Fox", 3).snapshot()["members"]
    assert [members[name]["hit_points"] for name in ("Fox", "Vixen")] == [5 + 3 + 4, 2]


def test_healing_stops_at_full_hit_points():
    state = hour(race({"heals": 9}).apply("set hp Fox 15"), "recover Fox")
    assert state.snapshot()["members"]["Fox"]["hit_points"] == 20


@pytest.mark.parametrize(
    ("condition", "made", "after"), [("fatigued", 2, "fresh"), ("exhausted", 1.5, "fatigued")]
)
def test_recovery_eases_a_condition_once_the_hour_is_over(condition, made, after):
    state = hour(race({"heals": 1}, {"condition": condition}), "recover Fox")
    assert (where(state, "Fox")[1], body(state, "Vixen")) == (made, (0, after))


@pytest.mark.parametrize(("pace", "after"), [("rest", "fatigued"), ("march", "exhausted")])
def test_an_hours_rest_turns_exhaustion_into_fatigue(pace, after):
    state = race(tile=LONG)
    for _ in range(3):
        state = alone(state, "hustle")
    assert body(alone(state, pace), "Fox") == (2, after)


def test_neither_healing_others_nor_being_fatigued_gains_from_an_hours_rest():
    members = {"heals": 1, "condition": "exhausted"}, {"condition": "fatigued"}
    state = hour(race(*members).apply("set hp Vixen 1"), "rest", "recover Fox", "heal Vixen")
    assert (body(state, "Fox"), body(state, "Vixen")) == ((0, "exhausted"), (0, "fatigued"))


def test_a_failed_forced_march_is_not_logged_as_endured():
    log = []
    hour(after_hours(8), "forced-march", 1, log=log)
    assert log[-1].text.startswith("Fox faces the forced march. Constitution 1 against DC 10")


def test_a_night_starts_the_climates_saves_afresh():
    state = alone(alone(race(tile={"terrain": "cold"}), 15), 16).apply("camp")
    assert order(state).check.purpose.endswith("DC 15")


@pytest.mark.parametrize(("terrain", "die"), [("cold", 6), ("desert", 4)])
def test_the_climate_asks_a_save_each_hour_and_each_is_harder(terrain, die):
    state = alone(race({"fortitude": 3}, tile={"terrain": terrain}), 12)
    assert body(hour(state, 13), "Fox") == (0, "fresh")
    failed = hour(state, 12)
    assert failed.dice == (die,)
    assert body(play(failed, 3), "Fox") == (3, "fatigued")


def test_the_climate_exhausts_but_does_not_drop_anyone():
    state = hour(race({"condition": "exhausted"}, tile={"terrain": "cold"}), 1, 2)
    assert body(state, "Fox") == (2, "exhausted")


@pytest.mark.parametrize(
    ("member", "tile"), [({"protected": "cold"}, {}), ({}, {"climate": "mild"})]
)
def test_gear_or_the_scenario_spares_the_save(member, tile):
    assert order(race(member, tile={"terrain": "cold"} | tile)).to_act == "pursuers"


@pytest.mark.parametrize(("faces", "nonlethal"), [([15], 0), ([14, 5], 5)])
def test_a_swimmer_needs_20_or_takes_1d6(faces, nonlethal):
    state = hour(race({"skills": {"Swim": 5}}, tile={"terrain": "water"}), *faces)
    assert (body(state, "Fox"), state.to_act) == ((nonlethal, "fresh"), "pursuers")
