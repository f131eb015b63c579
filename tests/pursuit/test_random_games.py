"""What holds at every step of seeded random games on generated boards."""

import pickle
from random import Random

import pytest

from hexchase.pursuit.animals import PROFESSIONS, Kind
from hexchase.pursuit.moves import Move
from hexchase.pursuit.tactics import TACTICS, teachable
from hexchase.scenario.generator import predators, random_chase_data
from hexchase.scenario.reader import scenario_from

ROUNDS = 8
# A turn is at most 9 tactics, a move and `end`, and each of those can bring a few rolls.
MOST_STEPS = ROUNDS * 6 * 40


def crowded_chase(seed, predator):
    """Four specialists and two apex predators, with uses to burn."""
    data = random_chase_data(seed, (12, 9), predator, fugitives=4, pursuers=2)
    del data["last_ditch"]
    for table, profession in zip(
        data["fugitives"], Random(seed).sample(PROFESSIONS, 4), strict=True
    ):
        table |= {"profession": profession, "spd": 3 + seed % 6, "hp": 3}
    if seed % 3 == 0:
        for table in data["fugitives"]:
            table |= {"tactics": [each.name for each in teachable(Kind.FUGITIVE)], "spd": 11}
    for table in data["pursuers"]:
        table |= {"age": "apex", "int": 9}
    del data["pursuers"][1]["at"], data["pursuers"][1]["facing"]
    data["goal"] = "escape" if seed % 4 else "survive"
    return scenario_from(data | {"rounds": ROUNDS, "catches": 1 + seed % 2}).start()


def pick(state, rng, played):
    """Any legal step, but a tactic that no game has played yet is never passed over."""
    if state.dice:
        return "roll " + " ".join(str(rng.randint(1, sides)) for sides in state.dice)
    actions = state.legal_actions()
    new = [each for each in actions if each.split()[0] in TACTICS.keys() - played]
    moves = [each for each in actions if isinstance(each, Move)]
    # Moving first half the time saves uses for the Reactions and for tactics that need cover.
    return rng.choice(new or rng.choice([moves, actions]) or actions)


@pytest.fixture(scope="module")
def games():
    """Each game is a list of every state with the step that was played in it, and its end."""
    games, played = [], set()
    for seed, predator in enumerate(predators() * 2):
        state, rng, steps = crowded_chase(seed, predator), Random(seed), []
        while not state.outcome and len(steps) < MOST_STEPS:
            steps.append((state, step := pick(state, rng, played)))
            played.add(step.split()[0])
            state = state.apply(step)
        games.append((steps, state))
    return games


@pytest.fixture(scope="module")
def steps(games):
    return [step for steps, _ in games for step in steps]


def test_every_game_ends_and_each_side_wins_some(games):
    for _, end in games:
        assert (end.to_act, end.legal_actions(), end.chance_outcomes()) == (None, [], [])
    assert {end.outcome.winner for _, end in games} == {"fugitives", "pursuers"}


def test_every_tactic_is_reached(steps):
    assert {step.split()[0] for _, step in steps} >= {*TACTICS, "pass", "seize", "target"}


def test_there_is_always_an_action_or_a_roll_and_never_both(steps):
    for state, _ in steps:
        assert bool(state.legal_actions()) == (state.to_act != "chance") == (not state.dice)


def test_chances_sum_to_one_over_distinct_states(steps):
    for state in (state for state, _ in steps if state.dice):
        rolls, chances = zip(*state.chance_outcomes(), strict=True)
        assert sum(chances) == 1
        assert len(set(map(state.apply, rolls))) == len(rolls)


def test_uses_only_fall_but_by_encourage_and_never_below_nothing(steps):
    for state, step in steps:
        after = state.apply(step).snapshot()["animals"]
        for name, animal in state.snapshot()["animals"].items():
            most = animal["uses"] + (step == f"encourage {name}")
            assert max(animal["uses"] - 1, 0) <= after[name]["uses"] <= most


def test_each_action_has_a_text_of_its_own_that_reads_back(steps):
    for state, _ in steps[::11]:
        texts = [str(action) for action in state.legal_actions()]
        assert len(set(texts)) == len(texts)
        assert [state.read(f" {text.swapcase()} ") for text in texts] == texts


def test_apply_leaves_its_state_unchanged_and_a_log_changes_nothing(steps):
    for state, step in steps[::3]:
        before = state.position, state.legal_actions()
        assert state.apply(step, []) == state.apply(step)
        assert (state.position, state.legal_actions()) == before


def test_a_state_is_a_value_that_survives_storage(steps):
    for state, step in steps[::7]:
        for twin in pickle.loads(pickle.dumps(state)), state.at(state.position):
            assert (twin, hash(twin), twin.to_act) == (state, hash(state), state.to_act)
            assert twin.legal_actions() == state.legal_actions()
            assert twin.apply(step) == state.apply(step)


def test_the_offers_are_the_legal_tactics_and_the_rest_say_why_not(steps):
    for state, _ in steps[::3]:
        offered = [action for offer in state.offers() for action in offer.actions]
        assert offered == [each for each in state.legal_actions() if each.split()[0] in TACTICS]
        assert all(bool(offer.actions) != bool(offer.objection) for offer in state.offers())
