"""The search's values and the hints' reasons."""

from functools import cache
from random import Random

import pytest

from hexchase.ai.analysis import analyse
from hexchase.ai.search import Search
from hexchase.scenario.generator import random_chase
from tests.pursuit.story import chase, fox, rabbit

SMALL = {"size": (11, 12), "last_ditch": []}


def test_a_reaction_into_the_refuge_is_worth_its_exact_odds():
    # With SPD equal to INT, one d6 beats another 15 times in 36.
    story = chase(rabbit("H6"), fox("H11"), refuge="H5", **SMALL).wait().play("FFFFF")
    chance, _, action, _, reason = analyse(story.state, nodes=100)
    assert action == "speed-burst"
    assert chance == pytest.approx(15 / 36)
    assert "5/12" in reason


def test_a_run_through_a_bush_in_the_last_round_is_worth_the_obstacle_roll():
    story = chase(rabbit("H8", spd=0), fox("B2", int=0), minor="H7", refuge="H5", rounds=1, **SMALL)
    analysis = analyse(story.state, nodes=5000)
    assert (analysis.action, analysis.chance) == ("FFF", pytest.approx(3 / 6))
    assert analysis.reason == "rabbit can run into the refuge at H5, if the dice allow."


def test_a_finished_game_and_a_roll_have_no_best_action():
    pounced = chase(rabbit("H6"), fox("H11"), refuge="H5", **SMALL).wait().play("FFFFF")
    assert analyse(pounced.play("pass").state)[:3] == (0, True, None)
    assert analyse(pounced.play("speed-burst").state)[:3] == (pytest.approx(15 / 36), True, None)


@cache
def expectiminimax(state):
    if state.outcome:
        return state.outcome.score
    if state.to_act == "chance":
        return sum(p * expectiminimax(state.apply(roll)) for roll, p in state.chance_outcomes())
    best = max if state.to_act == "fugitives" else min
    return best(expectiminimax(state.apply(action)) for action in state.legal_actions())


@pytest.mark.parametrize(("goal", "fox_at"), [("survive", "B5"), ("escape", "C5")])
def test_a_search_played_out_agrees_with_plain_expectiminimax(goal, fox_at):
    state = chase(
        rabbit("B3", "SE", spd=1, allowance=2),
        fox(fox_at, int=0, allowance=4),
        size=(5, 5), minor="C4 C3", refuge="E1", rounds=2, goal=goal,
    ).state  # fmt: skip
    truth = float(expectiminimax(state))
    root = Search(state, lambda states: [0.5] * len(states)).run()
    assert 0 < truth < 1
    assert root.exact
    assert root.value == pytest.approx(truth)


@pytest.mark.parametrize("predator", ["wolf", "harrier", "bear"])
def test_every_hint_is_a_legal_action_with_one_line_of_reason(predator):
    state, random = random_chase(1, (12, 9), predator, fugitives=2).start(), Random(1)
    while not state.outcome:
        chance, _, action, _, reason = analyse(state, nodes=30)
        assert 0 <= chance <= 1
        assert reason.endswith((".", "!")) and "\n" not in reason
        if state.check:
            state = state.apply(random.choice(state.chance_outcomes())[0])
        else:
            state = state.apply(random.choice([action, random.choice(state.legal_actions())]))
