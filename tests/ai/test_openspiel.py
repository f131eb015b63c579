"""The adapter, under OpenSpiel's own checks."""

import pickle
import random
from pathlib import Path

import numpy as np
import pytest

import hexchase
from hexchase.ai.simulation import play_game
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.pursuit.board import Terrain
from tests.overland.test_secrets import OTHER_SECRETS, PLAIN_SECRETS, two_flights
from tests.test_docs import ROOT, blocks

pyspiel = pytest.importorskip("pyspiel")
mcts = pytest.importorskip("open_spiel.python.algorithms.mcts")
adapter = pytest.importorskip("hexchase.ai.openspiel")
observation = pytest.importorskip("open_spiel.python.observation")
adapter.register()

every_kind = pytest.mark.parametrize(
    "name", ["warren", "stone-to-stone", "poacher", "fighter-and-thief", "winter-pass"]
)


def load(name):
    return pyspiel.load_game("hexchase", {"scenario": str(name)})


def random_game(game, seed):
    """Each state of it, with the number that is played there."""
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        number = rng.choice(state.legal_actions())
        yield state, number
        state = state.child(number)


@every_kind
def test_it_passes_the_random_simulation_test(name):
    pyspiel.random_sim_test(load(name), num_sims=1, serialize=True, verbose=False)


def test_it_plays_the_same_game_as_we_do():
    ours, rng = hexchase.load("meadow"), np.random.default_rng(1)
    theirs = adapter.as_openspiel(ours).new_initial_state()
    while not theirs.is_terminal():
        steps = ours.legal_actions() or [roll for roll, _ in ours.chance_outcomes()]
        numbers = {theirs.action_to_string(n): n for n in theirs.legal_actions()}
        assert sorted(numbers) == sorted(steps)
        assert theirs.current_player() == {"fugitives": 0, "pursuers": 1, "chance": -1}[ours.to_act]
        step = steps[rng.integers(len(steps))]
        theirs.apply_action(numbers[step])
        ours = ours.apply(step)
    assert theirs.returns() == ([1, -1] if ours.outcome.winner is FUGITIVES else [-1, 1])


def test_an_openspiel_bot_can_take_a_side():
    rng = np.random.RandomState(1)

    def make(game):
        return mcts.MCTSBot(game, 2, 2, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)

    players = {FUGITIVES: adapter.OpenSpielBot(make), PURSUERS: hexchase.bot("normal", 1, nodes=20)}
    assert play_game(hexchase.load("meadow"), players, seed=1).outcome.winner is PURSUERS


@pytest.mark.parametrize("game", [load("warren"), adapter.as_openspiel(hexchase.load("warren"))])
def test_games_and_states_play_on_after_pickling(game):
    assert pickle.loads(pickle.dumps(game)).start == hexchase.load("warren")
    for state, number in random_game(game, seed=1):
        copy = pickle.loads(pickle.dumps(state))
        assert str(copy.child(number)) == str(state.child(number))
        assert copy.history() == state.history()


def test_a_deserialized_state_plays_on():
    game = load("warren")
    for state, number in random_game(game, seed=1):
        copy = game.deserialize_state(state.serialize())
        assert str(copy.child(number)) == str(state.child(number))


def test_a_games_string_names_its_scenario(field):
    assert str(pyspiel.load_game("hexchase")) == "hexchase(scenario=meadow)"
    awkward = field.rename(field.with_name("a,b=c (1.toml"))
    for name in ("warren", awkward):
        assert pyspiel.load_game(str(load(name))).start == hexchase.load(name)


def test_a_positions_string_does_not_load_some_other_game():
    with pytest.raises(hexchase.ScenarioError):
        pyspiel.load_game(str(adapter.as_openspiel(hexchase.load("warren"))))


@every_kind
@pytest.mark.parametrize("clashing", [False, True])
def test_a_past_action_keeps_its_name(name, clashing, monkeypatch):
    if clashing:
        monkeypatch.setattr(adapter, "_hashed", lambda text: 0)
    names = {}
    for state, number in random_game(load(name), seed=2):
        assert {past: state.action_to_string(*past) for past in names} == names
        names[state.current_player(), number] = state.action_to_string(number)
    assert state.action_to_string(0, 4095) == "action 4095"


def test_the_tensor_shows_the_board(field):
    game = load(field)
    seen = observation.make_observation(game)
    seen.set_from(game.new_initial_state(), 0)
    assert np.argwhere(seen.dict["animals"]).tolist() == [[0, 1, 3], [1, 2, 0]]  # D2 and A3
    assert np.argwhere(seen.dict["facings"]).tolist() == [[0, 1], [1, 2]]  # NE and SE
    assert np.argwhere(seen.dict["terrain"][[*Terrain].index(Terrain.REFUGE)]).tolist() == [[0, 9]]


@every_kind
def test_positions_that_differ_have_tensors_that_differ(name):
    states = [state for seed in range(3) for state, _ in random_game(load(name), seed)]
    tensors = {tuple(state.observation_tensor(0)) for state in states}
    assert len(tensors) == len({state.observation_string(0) for state in states}) > 5


@pytest.mark.parametrize("pair", [two_flights(), (PLAIN_SECRETS.start(), OTHER_SECRETS.start())])
def test_the_pursuers_observe_no_secret(pair):
    one, other = (adapter.as_openspiel(state).new_initial_state() for state in pair)
    assert one.observation_tensor(1) == other.observation_tensor(1)
    assert one.observation_string(1) == other.observation_string(1)
    assert one.observation_tensor(0) != other.observation_tensor(0)


def test_only_an_overland_chase_has_imperfect_information():
    known = pyspiel.GameType.Information
    assert load("stolen-bell").get_type().information == known.IMPERFECT_INFORMATION
    assert load("meadow").get_type().information == known.PERFECT_INFORMATION


def test_the_stock_q_learner_learns_the_manuals_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, names = ROOT / "docs" / "openspiel.md", {}
    Path("yard.toml").write_text(blocks(page, "toml")[0], "utf-8")
    for code in blocks(page, "py"):
        exec(code, names)
    assert names["before"] < 0.5 and names["after"] > 0.9
    assert names["action"] in hexchase.load("meadow").legal_actions()
