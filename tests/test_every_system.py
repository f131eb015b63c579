"""What holds in every shipped scenario of every system, along seeded random games."""

import json
import pickle
from functools import cache
from random import Random

import pytest

import hexchase
from hexchase import Game, IllegalActionError
from hexchase.core.sides import Side
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.pursuit.warnings import contest_warnings
from hexchase.scenario.reader import read_scenario, scenario_from
from hexchase.solo.difficulty import measures
from hexchase.solo.medals import board_key
from tests.game.helpers import play_on, play_randomly

ENDLESS = 20_000
SAMPLED = 16

pytestmark = pytest.mark.parametrize("name", shipped_names())


@cache
def games_of(name):
    return [play_randomly(name, seed, steps=ENDLESS) for seed in (7, 8)]


def some_states(name):
    states = [state for game in games_of(name) for state in game.states]
    return [states[0], states[-1], *Random(0).sample(states, min(SAMPLED, len(states)))]


def test_it_is_a_contest_with_a_story(name):
    scenario = read_scenario(name)
    assert scenario.description
    assert measures()[name].key == board_key(scenario), "run: python -m tools.measure_boards"
    assert contest_warnings(scenario.start()) == []


def test_written_out_in_full_it_is_the_same_scenario(name):
    filled = read_scenario(name).filled()
    again = scenario_from(json.loads(json.dumps(filled)))
    assert again.start() == hexchase.load(name)
    assert again.filled() == filled


def test_there_is_always_a_step_to_take_until_the_end(name):
    for game in games_of(name):
        *going, last = game.states
        for state in going:
            assert state.outcome is None
            assert state.to_act in ("fugitives", "pursuers", "chance")
            assert bool(state.dice) == (state.to_act == "chance") != bool(state.legal_actions())
        assert (last.to_act, last.legal_actions(), last.chance_outcomes()) == (None, [], [])
        assert last.outcome.winner in ("fugitives", "pursuers", None)
        assert last.outcome.reason


def test_uses_are_never_negative(name):
    for game in games_of(name):
        for state in game.states:
            animals = state.snapshot().get("animals", {})
            assert all(animal["uses"] >= 0 for animal in animals.values())


def test_chances_sum_to_one_and_cover_the_roll_that_came(name):
    for game in games_of(name):
        rolls = [pair for pair in zip(game.states, game.steps, strict=False) if pair[0].dice]
        for state, step in rolls[:SAMPLED]:
            outcomes = state.chance_outcomes()
            results = {state.apply(str(roll)) for roll, _ in outcomes}
            assert sum(chance for _, chance in outcomes) == 1
            assert all(chance > 0 for _, chance in outcomes)
            assert len(results) == len(outcomes)
            assert step.state in results


def test_text_forms_round_trip_and_apply_changes_nothing(name):
    for state in some_states(name):
        before, actions = state.position, state.legal_actions()
        assert len({str(action) for action in actions}) == len(actions)
        for action in actions[:3] + actions[3:][-9:]:
            assert state.apply(f" {action.swapcase().replace(' ', '  ')} ") == state.apply(action)
        for nonsense in ("", "fly to the moon", "roll 0", "set nothing 1", None):
            with pytest.raises(IllegalActionError, match=r"\w+ \w+"):
                state.apply(nonsense)
        assert (state.position, state.legal_actions()) == (before, actions)


def test_states_are_values(name):
    for state in some_states(name):
        for twin in (pickle.loads(pickle.dumps(state)), games_of(name)[0].start.at(state.position)):
            assert (twin, hash(twin)) == (state, hash(state))
            assert twin.legal_actions() == state.legal_actions()
        assert json.loads(json.dumps(state.snapshot())) == state.snapshot()


def test_every_position_can_be_told_and_drawn(name):
    for state in some_states(name):
        for seen in (state, *map(state.seen_by, Side)):
            assert all(seen.describe())
            assert any(seen.diagram())
        assert state.prompt()
        offered = {action for offer in state.offers() for action in offer.actions}
        assert offered <= set(state.legal_actions())


def test_saving_loading_and_playing_on_equals_playing_on(name, tmp_path):
    game = play_randomly(name, seed=7, steps=len(games_of(name)[0].steps) // 2)
    game.save(tmp_path / "game.json")
    reopened = Game.open(tmp_path / "game.json")
    assert reopened.states == game.states
    assert play_on(reopened, seed=9).log_text() == play_on(game, seed=9).log_text()
    reopened.save(tmp_path / "game.json")
    assert Game.open(tmp_path / "game.json").state == game.state


def test_either_side_can_give_up(name):
    for side in Side:
        assert hexchase.load(name).apply(f"give up {side}").outcome.winner == side.other
