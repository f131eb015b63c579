"""Whatever a game master does to a sprint or a Gap chase, it stays a sound one."""

from random import Random

import pytest

from hexchase import load


def meddled_with(state, seed):
    """Each state of a random game, in which the game master makes random rulings too."""
    chance = Random(seed)
    while not state.outcome:
        if chance.random() < 0.15:
            adjustable = chance.choice(state.adjustables())
            step = adjustable.example(lambda values: chance.choice(values[:30]))
        elif state.check:
            step = "roll " + " ".join(str(chance.randint(1, sides)) for sides in state.dice)
        else:
            step = chance.choice(state.legal_actions()[:1] * 6 + state.legal_actions())
        state = state.apply(step, [])
        yield state


@pytest.mark.parametrize("name", ["night-watch", "long-road", "poacher", "rising-tide"])
def test_no_run_of_rulings_leaves_a_position_that_cannot_be_stored_or_told(name):
    start = load(name)
    for seed in range(60):
        for state in meddled_with(start, seed):
            assert start.at(state.position) == state
            assert state.prompt() and state.describe() and state.diagram()
