from fractions import Fraction
from functools import cache
from math import sqrt
from random import Random

import pytest

import hexchase
from hexchase.core.settling import chance_tree
from hexchase.gap.preview import gap_odds, likely_trial
from tests.gap.helpers import NO_TRAIL
from tests.stories import gap, play


def after_a_round(state):
    """Every way that the dice can fall, and not the odds module's account of them."""
    return [
        (end, first * second)
        for middle, first in chance_tree(play(state, "strive")).items()
        for end, second in chance_tree(play(middle, "strive")).items()
    ]


@pytest.mark.parametrize("start", ["close", "long"])
def test_a_round_ends_the_default_chase_with_chance_67_in_200(start):
    state = gap(gap=start, discovery=NO_TRAIL)
    assert sum(chance for end, chance in after_a_round(state) if end.outcome) == Fraction(67, 200)
    shown = gap_odds(state.setup, state.position)
    assert sorted(shown.values()) == [Fraction(66, 200), Fraction(67, 200), Fraction(67, 200)]


def test_87_percent_of_default_chases_end_within_5_rounds():
    still_running = gap(rounds=5, discovery=NO_TRAIL).endings().time
    assert still_running == pytest.approx((133 / 200) ** 5)
    assert f"{1 - still_running:.1%}" == "87.0%"


def test_an_even_chase_is_a_gamblers_ruin():
    assert gap(gap="close", discovery=NO_TRAIL).endings() == pytest.approx((2 / 3, 1 / 3, 0))
    assert gap(gap="long", discovery=NO_TRAIL).endings() == pytest.approx((1 / 3, 2 / 3, 0))


def test_each_discovery_trial_is_a_further_chance_of_capture():
    away, missed = 2 / 3, 9 / 20
    for attempts in (1, 2, 3):
        away = 2 / 3 * (missed + (1 - missed) * away)
        state = gap(gap="long", discovery={"attempts": attempts})
        assert state.endings().lost == pytest.approx(away)


def test_with_no_limit_on_discoveries_the_quarry_must_win_one():
    # From Long a = 2/3 (9/20 + 11/20 a), so a = 9/19.
    assert gap(gap="long").endings().lost == pytest.approx(9 / 19)
    cold = play(gap(), "set gap lost")
    assert cold.endings().lost == pytest.approx(9 / 20 + 11 / 20 * 9 / 19)
    assert gap_odds(cold.setup, cold.position) == {3: Fraction(9, 20), 2: Fraction(11, 20)}


@cache
def by_playing(state):
    """The chance of each ending, from every step and roll of the real game."""
    if outcome := state.outcome:
        lost = outcome.score and outcome.kind != "time"
        return 1 - outcome.score, float(lost), float(outcome.kind == "time")
    tries = [action for action in state.legal_actions() if state.trial(action)]
    ways = state.chance_outcomes() or [(best_modifier(state) if tries else state.usual_step(), 1)]
    ends = [(by_playing(state.apply(step)), chance) for step, chance in ways]
    return tuple(sum(end[kind] * chance for end, chance in ends) for kind in range(3))


PAIR = [{"name": "Ann", "modifier": 6, "speed": 35}, {"name": "Bo", "modifier": 1}]
PERILS = [{"skills": ["Climb"], "failure": "slowed"}, {"dr": 9, "failure": "stopped"}]


@pytest.mark.parametrize(
    "scenario",
    [
        {"course": PERILS, "gap": 2, "discovery": {"attempts": 1, "dr": 9}},
        {"course": PERILS[::-1], "speed_zero_ends": False},
        {"course": PERILS, "hazard": {}},
        {"quarries": PAIR, "course": [{"failure": "step"}]},
        {"pursuers": [*PAIR, {"name": "Cy"}], "gap": 2, "rounds": 2},
        {"quarries": PAIR, "hazard": {}, "group_band": "worst"},
    ],
)
def test_the_odds_shown_are_what_playing_every_roll_gives(scenario):
    start = gap(**{"rounds": 3} | scenario)
    first = start.actors[0].name
    for steps in (), (f"add Strain {first}", "set DR 15"), ("band strong",):
        state = play(start, *steps)
        assert state.has_exact_odds
        assert state.endings() == pytest.approx(by_playing(state), abs=1e-9)


def test_no_odds_are_shown_for_a_party_whose_members_can_be_slowed_one_by_one():
    state = gap(quarries=PAIR, course=PERILS)
    assert "How it will end" in gap(quarries=PAIR).describe()[-1]
    assert "How it will end" not in state.describe()[-1]
    assert sum(gap_odds(state.setup, state.position).values()) == pytest.approx(1)
    stopping = play(state, "set round 2")
    assert gap_odds(stopping.setup, stopping.position) == {}


def test_the_odds_against_a_hazard():
    # Of the 15 faces that move the Gap, 9 lose a step, 5 gain one and 1 gains two.
    # So from Close c = (5 l + 1) / 15, and from Long l = (9 c + 6) / 15.
    assert gap(hazard={}).endings().lost == pytest.approx(1 / 4)


def best_modifier(state):
    tries = [action for action in state.legal_actions() if state.trial(action)]
    return max(tries, key=lambda action: state.trial(action).modifier)


@pytest.mark.parametrize("name", ["rooftops", "poacher", "rising-tide"])
def test_the_exact_odds_agree_with_simulation(name):
    start, dice, games, caught = hexchase.load(name), Random(5), 600, 0
    for _ in range(games):
        state = start
        while not state.outcome:
            faces = " ".join(str(dice.randint(1, sides)) for sides in state.dice)
            state = state.apply(f"roll {faces}" if faces else best_modifier(state))
        caught += state.outcome.winner == "pursuers"
    exact = start.endings().together
    assert abs(caught / games - exact) < 3 * sqrt(exact * (1 - exact) / games)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_ai_uses_its_best_skill_and_looks_for_a_lost_trail(level):
    bot = hexchase.bot(level, seed=1, nodes=50)
    obstacle = gap(course=[{"skills": ["Climb", "Swim"]}], quarry={"skills": {"Swim": 9}})
    assert bot.choose(obstacle) == "use Swim"
    assert bot.choose(play(gap(discovery={}), "set gap lost")) == "discover"


def test_the_odds_follow_the_skill_being_rolled_and_the_others_best():
    skills = {"skills": {"Climb": -7, "Swim": 12}}
    state = gap(course=[{"skills": ["Climb", "Swim"]}], quarry=skills, pursuer=skills)
    state = play(state, "use Climb")
    titles = [likely_trial(state.setup, state.position, who).title for who in (0, 1)]
    assert titles == ["Climb −7", "Swim +12"]
    cold = play(state, "set gap lost")
    assert likely_trial(cold.setup, cold.position, 0) is None
    assert likely_trial(cold.setup, cold.position, 1).title == "Discovery (Intellect) +3"


def test_running_out_of_rounds_is_an_escape_too():
    # Only a round lost from Close is capture.
    assert gap(rounds=1).endings().escape == pytest.approx(1 - 67 / 200)


@pytest.mark.parametrize(
    ("steps", "endings"),
    [
        (["set gap together"], (1, 0, 0)),
        (["set gap lost"], (0, 1, 0)),
        (["band normal"] * 2, (0, 0, 1)),
    ],
)
def test_a_chase_that_is_over_has_one_ending_and_no_round_to_come(steps, endings):
    state = play(gap(rounds=1), *steps)
    assert (state.endings(), gap_odds(state.setup, state.position)) == (endings, {})
    assert (state.actor, likely_trial(state.setup, state.position, 0)) == (None, None)


def test_the_track_counts_a_stopped_creature_at_its_end():
    state = gap(lost_at=6, gap=3, course=[{"failure": "stopped"}])
    odds = gap_odds(state.setup, state.position)
    assert (odds[0], odds[6]) == (Fraction(9, 20), Fraction(11, 20) * Fraction(9, 20))
