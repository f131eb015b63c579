"""Odds that are shown, and the corners of the rules."""

from dataclasses import replace

import pytest

from hexchase import IllegalActionError
from hexchase.core.amounts import Amount
from hexchase.core.sides import PURSUERS
from hexchase.overland.orders import Orders
from hexchase.overland.points import POINT, points
from hexchase.overland.preview import successes, tracking_chance
from tests.overland.helpers import (
    FOREST,
    alone,
    body,
    chasing,
    dc,
    ending,
    hour,
    order,
    overland,
    race,
    texts,
    where,
)
from tests.stories import play

CLOSE = {"progress": 1}
PLAIN, ROAD, WATER = {"terrain": "plain"}, {"terrain": "road"}, {"terrain": "water"}


def rules(state):
    return {offer.name: offer.rule for offer in state.offers() if offer.actions}


def test_the_chances_of_so_many_successes():
    assert successes([0.5, 0.2]) == pytest.approx([0.4, 0.5, 0.1])


def test_the_chance_to_find_the_trail_counts_the_helpers():
    """Each helps 55% of the time, and each aid adds 10% to the tracker's 30%."""
    state = order(overland(pursuers=[{}] * 3).apply("camp"), "aid Beagle", "aid Collie")
    at = state.position
    chance = tracking_chance(state.setup, at, at.group, Orders.of(at.given), at.tally, at.agenda)
    assert chance == pytest.approx(0.3 + 2 * 0.55 * 0.1)


def test_orders_show_their_odds_and_costs():
    tactics = [{"name": "Run", "progress": 2, "nonlethal": 1}]
    state = race({"skills": {"Perception": 4}}, tactics=tactics).apply("march")
    assert rules(state) == {"use Run": "An hour of it gives +2 progress and 1 nonlethal."}
    shown = rules(state.apply("skip Run"))
    assert shown["try Notice Shortcut Fox"].startswith("Perception +4 against DC 15: 50% to gain 1")
    assert shown["walk Fox"] == "Just keep up."


def test_the_ninth_hour_shows_its_dc():
    state = race(tile=PLAIN | {"progress": 99})
    for _ in range(8):
        state = alone(state)
    assert rules(state)["forced-march"].endswith("The DC is 10.")
    assert "DC" not in rules(state)["camp"]
    assert state.apply("forced-march").legal_actions() == ["march", "hustle"]
    assert state.apply("set hp Fox 0").to_act == "fugitives"
    assert state.apply("set hp Fox 0").snapshot()["day"] == 2


def test_prompts_and_choices_at_a_fork_a_parting_and_an_encounter():
    tiles = [FOREST | {"next": ["T2", "T3"]}, PLAIN | {"encounter": "Bees."}, ROAD]
    start = overland(tiles=tiles, ahead={"progress": 15})
    assert start.prompt() == "The quarries, your orders"
    assert start.apply("march").prompt() == "The quarries, your orders. Obscure Trail?"
    fork = hour(start)
    assert rules(fork)["go T2"] == "Plain, firm ground. 16 progress to go."
    assert rules(fork.apply("go T2")) == {"go-on": "Restart the clock."}
    assert fork.usual_step() is None and fork.apply("go T2").usual_step() == "go-on"
    split = hour(hour(hour(overland([{}] * 3, ahead=CLOSE), "split-up")), "hardships")
    shown = rules(hour(split, "fast-track", 20))
    assert (shown["follow 1"], shown["follow 2"]) == (
        "2 sets of tracks.",
        "1 set of tracks, hardships.",
    )
    assert shown["halt"].startswith("Stop here")


@pytest.mark.parametrize(
    ("fortieths", "text"), [(0, "0"), (10, "¼"), (60, "1½"), (110, "2¾"), (44, "1.1")]
)
def test_progress_in_words(fortieths, text):
    assert points(fortieths) == text


def test_dice_have_a_mean_and_can_be_called_by_their_total():
    assert Amount((8, 8), 3).mean == 12
    state = order(race({"skills": {"Perception": 4}}), "try Notice Shortcut Fox")
    assert state.read("total 15") == "roll 11"


def test_a_roll_is_never_less_than_nothing():
    state = hour(race({"heals": "1d4-3"}).apply("set hp Fox 5"), "recover Fox", 1)
    assert state.snapshot()["members"]["Fox"]["hit_points"] == 5


@pytest.mark.parametrize(
    ("damage", "face", "left"), [("1d4-3", 1, 20), ("1d4+30", 1, 0), ("1d4+2", 3, 15)]
)
def test_a_traps_damage_stays_within_bounds(damage, face, left):
    state = overland(ahead=CLOSE, traps={"damage": damage, "delay": 0})
    state = hour(hour(hour(hour(state, "set-trap"), "rest"), "hustle"), "fast-track", 20, 1)
    seen = state.seen_by(PURSUERS)
    assert seen.prompt() == f"Damage to Hound from the trap: {damage}"
    assert play(state, face).snapshot()["members"]["Hound"]["hit_points"] == left


def test_a_traps_damage_is_unknown_until_it_is_sprung_and_its_delay_is_work():
    state = overland(pursuers=[{}, {"skills": {"Perception": 1}}], ahead=CLOSE, traps={"delay": 2})
    state = hour(hour(hour(hour(state, "set-trap"), "rest"), "hustle"), "fast-track", 20)
    assert state.prompt().startswith("Beagle comes upon a trap")
    assert not state.seen_by(PURSUERS).setup.traps.damage
    state = hour(hour(hour(play(state, 1, "roll 1 1"))))
    assert (state.to_act, state.snapshot()["groups"][1]["hours"]) == ("pursuers", 1 + 2)


def test_asking_around_starts_over_after_an_hour_of_something_else():
    state = chasing(overland(tiles=[ROAD] * 3), "gather-information")
    assert state.usual_action() == "gather-information"
    state = hour(hour(state, 1), "gather-information")
    assert state.to_act == "pursuers"
    state = hour(state, "gather-information", 20)
    assert (state.usual_action(), "gather-information" in state.legal_actions()) == ("march", False)


def test_crafting_stands_as_an_order_until_the_tools_are_made():
    state = alone(race(), "craft-tools", 1)
    assert state.usual_action() == "craft-tools"
    assert "craft-tools" not in alone(state, "craft-tools", 20).legal_actions()


def test_tools_are_shared_out_at_a_split_and_the_days_work_is_kept_at_a_rejoining():
    state = alone(race({}, {}), "craft-tools", 20, 20)
    state = hour(state, "split-up", "stay Fox")
    assert not {"split-up", "rejoin"} & {*state.legal_actions()}
    state = hour(hour(state, "hustle"), "rest")
    assert (where(state, "Fox")[1], state.position.groups[1].tools) == (7, 1)
    group = state.apply("rejoin").position.group
    assert (group.worked, group.hustles, group.tools, group.progress) == (2, 1, 2, 0)
    assert "split-up" not in state.apply("rejoin").legal_actions()


def test_quarries_who_go_back_tread_out_only_their_own_tracks():
    state = hour(hour(overland([{}, {}], ahead=CLOSE)), "rest")
    state = hour(state, "split-up", "stay Fox").apply("set progress Fox 2")
    trail = [(e.start / POINT, e.end / POINT, e.walkers) for e in state.position.trail]
    assert trail == [(0, 1, (0, 1)), (1, 2, (0, 1)), (2, 4, (1,))]


def test_a_move_lays_a_trail_over_every_tile_between_and_loses_the_tools():
    state = alone(overland(ahead=CLOSE), "craft-tools", 20)
    assert state.apply("set progress Fox 2").position.group.tools == 1
    state = state.apply("set tile Fox T3")
    trail = [(e.tile, e.start / POINT, e.end / POINT) for e in state.position.trail]
    assert trail == [(0, 0, 1), (0, 1, 16), (1, 0, 16), (2, 0, 0)]
    assert state.position.group.tools == 0


def test_a_group_moved_to_a_tile_bears_that_tiles_climate():
    state = overland(tiles=[FOREST, FOREST, {"terrain": "cold"}]).apply("set tile Fox T3")
    assert "faces the cold" in order(state).prompt()


def test_a_group_moved_out_of_an_encounter_finishes_its_hour_there():
    state = overland(
        tiles=[FOREST, FOREST | {"encounter": "Gate."}, FOREST], ahead={"progress": 15}
    )
    assert where(hour(state).apply("set tile Fox T3"), "Fox") == ("T3", 2)


def test_a_race_refuses_a_dead_end_and_a_tracking_tactic():
    state = overland(
        tiles=[PLAIN | {"next": ["T2", "T3"]}, PLAIN | {"next": []}, PLAIN], destination="T3"
    )
    for ruling, reason in (
        ("set tile Fox T2", "no way leads"),
        ("add tactic A both 0 1", "nobody tracks"),
    ):
        with pytest.raises(IllegalActionError, match=reason):
            state.apply(ruling)


def test_what_each_ruling_allows():
    hints = {
        each.command: [b.hint.removeprefix("a whole number from ") for b in each.blanks]
        for each in race().adjustables()
    }
    assert hints["add tactic"][2:] == ["-10 to 10", "-20 to 20", "0 to 99", "1 to 16"]
    assert hints["add advantage Fox"][1] == "1 to 60"
    names = (
        "tracking DC change",
        "nonlethal Fox",
        "speed Fox",
        "progress Fox",
        "most advantages Fox",
    )
    expected = "-30 to 30", "0 to 999", "0 to 200", "0 to 15", "0 to 12"
    assert tuple(hints[f"set {name}"][0] for name in names) == expected
    assert race().apply(f"add tactic {'x' * 40} both 1")
    with pytest.raises(IllegalActionError, match="up to 40"):
        race().apply(f"add tactic {'x' * 41} both 1")


def test_new_tactics_and_advantages_have_plain_defaults_and_are_logged_in_words():
    log = []
    state = play(overland(), "add tactic Run both 1", "add advantage Fox Vines 9 Climb", log=log)
    assert texts(log) == [
        "Ruling: add tactic, with name Run, side both, progress 1, tracking 0, nonlethal 0,"
        " uses 16.",
        "Ruling: add advantage Fox, with advantage Vines, DC 9, skill Climb.",
    ]
    assert "try Vines Fox" not in play(state, "hustle", "no hardships", "skip Run").legal_actions()
    assert (
        where(
            hour(state.apply("add advantage Fox Crowd Control"), "try Crowd Control Fox", 15), "Fox"
        )[1]
        == 4
    )


def test_healing_all_nonlethal_by_a_ruling_ends_fatigue():
    state = play(race({"condition": "fatigued"}), "set nonlethal Fox 3", "set nonlethal Fox 1")
    assert body(state, "Fox") == (1, "fatigued")
    assert body(state.apply("set nonlethal Fox 0"), "Fox") == (0, "fresh")


def test_a_tactic_for_some_members_moves_and_hurts_only_them():
    tactic = {"name": "Ride", "members": ["Vixen"], "progress": 1, "nonlethal": 2}
    state = hour(race({}, {"speed": 10}, tactics=[tactic]), "use Ride")
    assert (where(state, "Fox")[1], body(state, "Fox")[0], body(state, "Vixen")[0]) == (2, 0, 2)


@pytest.mark.parametrize(("side", "lost"), [("pursuers", False), ("quarries", True)])
def test_the_pursuers_own_tactics_keep_a_faint_trail_alive(side, lost):
    state = overland(
        ahead={"trail_days": 6}, tactics=[{"name": "Dogs", "side": side, "tracking": 1}]
    )
    assert bool(ending(play(state, "rest", "rest"))) == lost


@pytest.mark.parametrize(("survival", "lost"), [(-10, False), (-11, True)])
def test_only_a_helper_who_could_reach_10_counts_towards_finding_the_trail(survival, lost):
    state = overland([{}], [{}, {"skills": {"Survival": survival}}], ahead={"trail_days": 7})
    assert bool(ending(play(state, "rest", "rest"))) == lost


def test_the_weather_is_news_when_it_changes_and_a_ruling_keeps_a_rain_going():
    log = []
    state = alone(race(weather=[{"kind": "rain", "hour": 2}]), log=log)
    alone(alone(state, log=log), log=log)
    assert [e.text for e in log if e.kind == "weather"] == ["It is raining.", "The sky clears."]
    state = alone(overland(ahead=CLOSE).apply("set weather rain")).apply("set weather rainstorm")
    assert dc(alone(state).apply("set progress Hound 2")) == 17


def test_no_mud_lies_on_water_and_snow_counts_where_it_stopped():
    state = overland(
        tiles=[WATER | {"ground": "firm"}] * 3,
        ahead=CLOSE | {"boat": 30},
        weather=[{"kind": "rain"}],
    )
    assert dc(alone(alone(state)).apply("set progress Hound 5")) == 15
    state = alone(alone(overland(ahead=CLOSE, weather=[{"kind": "snow"}], mud_hours=0)))
    assert [dc(state.apply(f"set progress Hound {n}")) for n in (4, 5)] == [25, 15]


def test_pursuers_see_the_trail_half_a_point_ahead_and_their_own_changes():
    state = play(
        overland(ahead={"progress": 9}), "set progress Hound 2", "set speed Hound 45", "camp"
    )
    seen = state.seen_by(PURSUERS)
    assert [(each.start, each.end / POINT) for each in seen.position.trail] == [(0, 2.5)]
    assert (seen.setup.members[1].speed, seen.snapshot()["round"]) == (45, 1)
    assert seen.seen_by(PURSUERS) is seen


def test_pursuers_know_of_a_catch_but_not_of_an_escape():
    for fate, known in (("caught", "caught"), ("escaped", "running")):
        state = overland([{}, {}])
        first, *rest = state.position.bodies
        bodies = (replace(first, fate=type(first.fate)(fate)), *rest)
        seen = state.moved_to(replace(state.position, bodies=bodies)).seen_by(PURSUERS)
        assert seen.snapshot()["members"]["Fox"]["status"] == known


def test_in_the_pursuers_picture_the_country_is_open():
    seen = overland(tiles=[PLAIN] * 2, behind={"progress": 7}).apply("camp").seen_by(PURSUERS)
    assert where(hour(seen, "fast-track", 20), "Hound") == ("T2", 2)


def test_a_races_log_tells_when_in_the_hour_a_side_arrived():
    for start, when in ((14, "after 2/3"), (13, "at the end")):
        log = []
        hour(race(ahead={"start": "T2", "progress": start}), log=log)
        assert texts(log)[-1] == f"The quarries: into T3 {when} of the hour."


def test_the_hours_played_leave_out_the_night():
    assert play(overland(), "rest", "rest", "camp", "camp").snapshot()["round"] == 3


def test_the_way_to_go_is_by_the_shorter_branch():
    tiles = [PLAIN | {"next": ["T2", "T3"]}, FOREST | {"next": "T4"}, PLAIN, PLAIN]
    assert overland(tiles=tiles, destination="T4").setup.to_goal[0] == (8 + 8) * POINT


def test_an_added_advantage_joins_the_tiles_own_or_replaces_its_namesake():
    shown = rules(race().apply("add advantage Fox Notice Shortcut 9").apply("march"))
    assert "DC 9" in shown["try Notice Shortcut Fox"]
    assert "DC 15" in shown["try Evade Hazards Fox"]


def test_a_second_trap_takes_its_full_time():
    state = overland(traps={"hours": 2})
    for _ in range(3):
        state = alone(state, "set-trap")
    assert len(state.position.traps) == 1


def test_asking_again_takes_two_hours_again():
    state = chasing(overland(tiles=[ROAD] * 3), "gather-information")
    assert hour(hour(state, "gather-information", 1), "gather-information").to_act == "pursuers"
