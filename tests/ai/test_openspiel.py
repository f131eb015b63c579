"""The adapter, under OpenSpiel's own checks."""

import numpy as np
import pytest

import hexchase
from hexchase.ai.simulation import play_game
from hexchase.core.sides import FUGITIVES, PURSUERS

pyspiel = pytest.importorskip("pyspiel")
mcts = pytest.importorskip("open_spiel.python.algorithms.mcts")
adapter = pytest.importorskip("hexchase.ai.openspiel")
adapter.register()


@pytest.mark.parametrize(
    "name", ["meadow", "warren", "stone-to-stone", "poacher", "fighter-and-thief"]
)
def test_it_passes_the_random_simulation_test(name):
    game = pyspiel.load_game("hexchase", {"scenario": name})
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_it_plays_the_same_game_as_we_do():
    ours, rng = hexchase.load("meadow"), np.random.default_rng(1)
    theirs = adapter.as_openspiel(ours).new_initial_state()
    while not theirs.is_terminal():
        steps = ours.legal_actions() or [roll for roll, _ in ours.chance_outcomes()]
        assert [theirs.action_to_string(n) for n in theirs.legal_actions()] == list(map(str, steps))
        assert theirs.current_player() == {"fugitives": 0, "pursuers": 1, "chance": -1}[ours.to_act]
        number = int(rng.integers(len(steps)))
        theirs.apply_action(number)
        ours = ours.apply(steps[number])
    assert theirs.returns() == ([1, -1] if ours.outcome.winner is FUGITIVES else [-1, 1])


def test_an_openspiel_bot_can_take_a_side():
    rng = np.random.RandomState(1)

    def make(game):
        return mcts.MCTSBot(game, 2, 2, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)

    players = {FUGITIVES: adapter.OpenSpielBot(make), PURSUERS: hexchase.bot("normal", 1, nodes=20)}
    assert play_game(hexchase.load("meadow"), players, seed=1).outcome.winner is PURSUERS
