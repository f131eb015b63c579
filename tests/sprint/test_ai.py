import pytest

import hexchase
from hexchase.ai.analysis import analyse
from hexchase.ai.simulation import simulate
from hexchase.ai.sprint import SprintAI
from tests.stories import play, sprint


def choice(state):
    return hexchase.bot("normal", seed=1, nodes=200).choose(state)


def test_a_quarry_with_a_pursuer_on_its_heels_sprints():
    assert choice(sprint()) == "sprint"


def test_a_pursuer_catches_a_quarry_who_dawdles():
    state = play(sprint({"lead": 150}), "run")
    assert play(state, choice(state)).outcome.winner == "pursuers"


def test_a_doomed_quarry_tries_the_wall_and_a_safe_one_does_not():
    wall = [{"kind": "wall", "round": 1}]
    assert choice(sprint(quarry={"movement": 6}, chances=wall)) == "slip wall"
    assert choice(sprint(quarry={"movement": 18}, chances=wall)) != "slip wall"


def test_the_value_of_a_last_round_is_its_exact_odds():
    # It is caught up with on 11 rolls in 400, and then stopped on 11 in 20.
    state = sprint({"lead": 9}, rounds=1, lost_at=50)
    assert SprintAI().evaluator(state)(state) == pytest.approx(1 - 11 / 400 * 11 / 20, abs=0.002)


def test_a_quarry_risks_a_wall_that_nobody_can_reach():
    state = sprint({"lead": 800}, quarry={"movement": 6}, chances=[{"kind": "wall", "round": 1}])
    assert SprintAI().evaluator(state)(state) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_flees_when_engaged_and_guesses_a_way_not_yet_taken(level):
    player = hexchase.bot(level, seed=1, nodes=20)
    assert player.choose(play(sprint({"lead": 4}, rounds=3), "sprint", "sprint", 20, 6)) == "flee"
    state = play(sprint({}, {"name": "Guard"}, rounds=3), "add corner", "slip corner", 1, 5)
    assert [player.choose(play(state, f"guess {n}", 5)) for n in (1, 2)] == ["guess 2", "guess 1"]


def test_a_hint_gives_its_reason_in_the_games_terms():
    hint = analyse(sprint(), nodes=50)
    assert hint.reason == ("Lead 21 to 39 feet if chased flat out; Con check in 6 rounds.")


def test_normal_beats_random_with_sides_swapped():
    state, games = hexchase.load("fighter-and-thief"), 30
    fleeing = simulate(state, games, "normal", "random", nodes=20, jobs=1).wins["fugitives"]
    chasing = simulate(state, games, "random", "normal", nodes=20, jobs=1).wins["pursuers"]
    assert fleeing + chasing >= 0.7 * 2 * games


def test_no_win_chance_is_shown_where_none_has_been_found_true():
    assert analyse(sprint(rounds=4), nodes=5).chance is not None
    for state in sprint(rounds=4, quarry={"hit_points": 9}), hexchase.load("tomb-robbers"):
        assert analyse(state, nodes=5).chance is None
