"""Gaits, Strength checks, and how the running ends."""

from fractions import Fraction

import pytest

from hexchase.core.settling import chance_tree
from hexchase.sprint.preview import gait_preview
from hexchase.sprint.setup import Gait
from tests.sprint.helpers import LEVEL_ROUND, catches, lead, runner, sprinted
from tests.stories import play, sprint, told


def test_the_thief_passes_by_3_and_the_fighter_by_5_so_30_feet_become_28():
    state = sprint({"strength": 17, "lead": 30}, quarry={"strength": 11})
    assert lead(play(state, "sprint", "sprint", 8, 12)) == 28


def test_the_log_gives_each_sum_in_its_parts():
    state = sprint({"strength": 17}, quarry={"strength": 13, "condition": "fatigued"})
    log = told(state, "sprint", "sprint", 8, 12)
    assert "Thief rolls 8 against Strength 13 − 2 fatigued = 11: passes by 3." in log
    assert "Fighter rolls 12 against Strength 17: passes by 5." in log
    assert "Lead over Fighter: 30 + (720 − 720) speed + (3 − 5) Strength = 28 feet." in log


@pytest.mark.parametrize(
    ("thief", "fighter", "feet"), [(11, 20, 30), (10, 10, 30), (20, 6, 26), (6, 20, 34)]
)
def test_a_failed_check_is_a_pass_by_0(thief, fighter, feet):
    assert lead(play(sprint(), "sprint", "sprint", thief, fighter)) == feet


@pytest.mark.parametrize(
    ("gait", "feet"), [("sprint", 720), ("run", 540), ("full", 360), ("normal", 120)]
)
def test_movement_12_covers(gait, feet):
    snail = {"movement": 1}
    assert lead(play(sprint(snail), gait, "normal")) == 30 + feet - 10


def test_a_human_gains_360_feet_a_round_on_a_halfling():
    state = sprint({"lead": 500}, quarry={"movement": 6})
    assert lead(play(state, *LEVEL_ROUND)) == 140


def test_strength_is_not_worth_rolling_between_runners_who_are_not_evenly_matched():
    state = sprint({"lead": 500}, quarry={"movement": 6}, evenly_matched=3)
    assert lead(play(state, "sprint", "sprint")) == 140


@pytest.mark.parametrize(("movement", "dice"), [(9, (20,)), (15, (20,)), (8, ()), (16, ())])
def test_runners_are_evenly_matched_up_to_the_scenarios_difference(movement, dice):
    state = sprint({"lead": 500}, quarry={"movement": movement}, evenly_matched=3)
    assert play(state, "sprint", "sprint").dice == dice


def test_the_quarry_picks_first_and_then_each_pursuer():
    state = sprint({}, {"name": "Guard"})
    assert state.to_act == "fugitives"
    assert play(state, "run").to_act == "pursuers"
    assert "Guard" in play(state, "run", "run").prompt()


def test_each_pursuer_has_its_own_lead_and_only_sprinters_roll():
    state = sprint({}, {"name": "Guard", "lead": 50}, {"name": "Cook", "lead": 70})
    state = play(state, "sprint", "sprint", "run", "sprint", 4, 9, 1)
    assert [lead(state, name) for name in ("Fighter", "Guard", "Cook")] == [35, 230, 67]


def test_nobody_rolls_strength_unless_the_quarry_sprints():
    assert lead(play(sprint({"lead": 200}), "run", "sprint")) == 20


def test_running_adds_a_d4_to_a_passed_check_on_either_side():
    state = sprint({"running": True}, quarry={"running": True})
    passed_by_0 = play(state, "sprint", "sprint", 10)
    assert passed_by_0.dice == (4,)
    assert lead(play(passed_by_0, 3, 11)) == 33
    assert lead(play(state, "sprint", "sprint", 11, 8, 4)) == 24


@pytest.mark.parametrize(
    ("pursuer", "steps"),
    [({"lead": 4, "armed": False}, ("sprint", "sprint", 20, 1)), ({}, ("run", "sprint"))],
)
def test_unarmed_or_not_both_sprinting_is_no_engagement(pursuer, steps):
    state = play(sprint(pursuer), *steps)
    assert (state.outcome.winner, state.outcome.kind, lead(state)) == ("pursuers", "caught", 0)
    assert not runner(state, "Fighter")["engaged"]


def test_a_pursuer_is_lost_only_past_lost_at():
    assert play(sprint({"lead": 400}, lost_at=1000), "sprint", "normal").outcome is None
    assert play(sprint({"lead": 401}, lost_at=1000), "sprint", "normal").outcome.kind == "outrun"


def test_by_default_a_pursuer_is_lost_5000_feet_past_the_longest_starting_lead():
    assert sprint({"lead": 2000}, {"name": "Guard"}).setup.lost_at == 7000


def test_the_usual_step_is_the_same_gait_again_if_the_runner_still_can():
    assert sprint().usual_step() is None
    state = play(sprint(), "run", "full")
    assert (state.usual_step(), play(state, "run").usual_step()) == ("run", "full")
    assert play(state, "set condition Thief exhausted").usual_step() == "normal"


def test_the_quarry_must_lose_every_pursuer():
    state = play(sprint({"lead": 900}, {"name": "Guard"}, lost_at=1000), "run", "normal", "run")
    assert state.outcome is None
    assert runner(state, "Fighter")["status"] == "outrun"
    assert "Guard" in play(state, "run").prompt()


def test_the_quarry_is_away_when_100_rounds_run_out():
    state = play(sprint(), *("full", "full") * 99)
    assert state.outcome is None
    assert play(state, "full", "full").outcome[::2] == ("fugitives", "time")
    assert play(state, "full", "run").outcome.winner == "pursuers"


def test_giving_up_is_a_command_and_not_a_legal_action():
    state = sprinted(sprint(), 1)
    assert state.legal_actions() == ["sprint", "run", "full", "normal"]
    assert play(state, "give up").outcome.winner == "pursuers"
    assert play(state, "sprint", "give up").outcome.winner == "fugitives"


def test_the_chance_of_being_caught_from_9_feet():
    # The fighter must pass by 9, on a 1, while the thief passes by nothing, on 10 to 20.
    state = sprint({"lead": 9})
    ahead = gait_preview(state.setup, state.position, 0, Gait.SPRINT).overall
    assert ahead[:3] == (0, 18, Fraction(1, 20) * Fraction(11, 20))


def what_playing_gives(state, *pursuers):
    ends = chance_tree(state)
    leads = [min(end.position.runners[n].lead for n in pursuers) for end in ends]
    caught = sum(p for end, p in ends.items() if catches(end))
    lost = sum(p for end, p in ends.items() if end.outcome and not catches(end))
    return min(leads), max(leads), caught, lost


@pytest.mark.parametrize("gait", Gait)
def test_the_quarrys_preview_is_what_playing_every_roll_gives(gait):
    fighter = {"lead": 5, "running": True, "strength": 5}
    state = sprint(fighter, {"name": "Guard", "lead": 3, "strength": 6}, lost_at=8)
    shown = gait_preview(state.setup, state.position, 0, gait).overall
    assert shown == what_playing_gives(play(state, gait, "sprint", "sprint"), 1, 2)


@pytest.mark.parametrize("gait", Gait)
def test_a_pursuers_preview_of_a_party_is_what_playing_every_roll_gives(gait):
    party = [{"name": "Ann", "strength": 4, "ahead": 1}, {"name": "Bo", "strength": 6}]
    state = sprint({"lead": 3, "strength": 7}, quarries=party, lost_at=5)
    state = play(state, "sprint", "sprint")
    shown = gait_preview(state.setup, state.position, 2, gait).overall
    assert shown == what_playing_gives(play(state, gait), 2)


@pytest.mark.parametrize(
    ("steps", "kind", "reason"),
    [
        (["give up"], "gave up", "Thief stops running and gives in."),
        (["run", "give up"], "gave up", "The pursuit is given up, and Thief gets away."),
        (["set status Fighter given-up"], "gave up", "Thief is away, with nobody left in pursuit."),
        (["sprint", "run"], "outrun", "Thief is away, more than 200 feet ahead."),
    ],
)
def test_an_ending_says_how_it_came(steps, kind, reason):
    outcome = play(sprint(lost_at=200), *steps).outcome
    assert (outcome.kind, outcome.reason) == (kind, reason)


def test_the_log_tells_a_whole_round():
    state = sprint({"lead": 2}, quarry={"running": True, "strength": 1})
    assert told(state, "sprint", "sprint", 1, 3, 6) == [
        "Thief goes at a sprint, 720 feet a round.",
        "Fighter goes at a sprint, 720 feet a round.",
        "Thief rolls 1 against Strength 1: passes by 0.",
        "Thief rolls 3 for Running: a burst of 0 + 3 = 3.",
        "Fighter rolls 6 against Strength 10: passes by 4.",
        "Thief covers 720 feet.",
        "Lead over Fighter: 2 + (720 − 720) speed + (3 − 4) Strength = 1 foot.",
        "Round 2 begins.",
    ]


def test_the_same_gaits_last_for_one_round():
    state = play(sprint(), "run", "run")
    next_step = state.same_gaits()
    assert [next_step(play(state, *["run"] * done)) for done in range(3)] == ["run", "run", None]
