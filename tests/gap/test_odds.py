from fractions import Fraction
from math import sqrt
from random import Random

import pytest

import hexchase
from hexchase.core.settling import chance_tree
from hexchase.gap.preview import gap_odds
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
    state = gap(gap=start)
    assert sum(chance for end, chance in after_a_round(state) if end.outcome) == Fraction(67, 200)
    shown = gap_odds(state.setup, state.position)
    assert sorted(shown.values()) == [Fraction(66, 200), Fraction(67, 200), Fraction(67, 200)]


def test_87_percent_of_default_chases_end_within_5_rounds():
    still_running = gap(rounds=5).endings().time
    assert still_running == pytest.approx((133 / 200) ** 5)
    assert f"{1 - still_running:.1%}" == "87.0%"


def test_an_even_chase_is_a_gamblers_ruin():
    assert gap(gap="close").endings() == pytest.approx((2 / 3, 1 / 3, 0))
    assert gap(gap="long").endings() == pytest.approx((1 / 3, 2 / 3, 0))


def test_each_discovery_trial_is_a_further_chance_of_capture():
    away, missed = 2 / 3, 9 / 20
    for attempts in (1, 2, 3):
        away = 2 / 3 * (missed + (1 - missed) * away)
        state = gap(gap="long", discovery={"attempts": attempts})
        assert state.endings().lost == pytest.approx(away)


def test_the_odds_against_a_hazard():
    # Of the 15 faces that move the Gap, 9 lose a step, 5 gain one and 1 gains two.
    # So from Close c = (5 l + 1) / 15, and from Long l = (9 c + 6) / 15.
    assert gap(hazard={}).endings().lost == pytest.approx(1 / 4)


def best_modifier(state):
    tries = [action for action in state.legal_actions() if state.trial(action)]
    return max(tries, key=lambda action: state.trial(action).modifier)


@pytest.mark.parametrize("name", ["rooftops", "poacher", "rising-tide"])
def test_the_exact_odds_agree_with_simulation(name):
    start, dice, games, caught = hexchase.load(name), Random(5), 2500, 0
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
