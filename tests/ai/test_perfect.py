import pytest

import hexchase
from hexchase.ai.bots import prepare_perfect
from hexchase.ai.pursuit.solver import Solver
from hexchase.ai.simulation import simulate
from tests.ai.duels import duel, lane


def choices(state, seeds=12):
    return {hexchase.bot("perfect", seed=seed).choose(state) for seed in range(seeds)}


def test_it_always_finds_the_way_home():
    report = simulate(lane(spd=1).start(), 6, "perfect", "perfect", jobs=1)
    assert report.wins["fugitives"] == 6


def test_it_varies_among_equal_moves_and_plays_no_worse_one():
    fugitive, pursuer = {"at": "B3", "facing": "N", "spd": 0}, {"at": "F3", "facing": "N"}
    start = duel("\n".join(["....~.."] * 5), fugitive, pursuer, goal="survive", rounds=2).start()
    assert len(choices(start)) > 2
    start = lane(spd=1).start()
    values = Solver(start).solution().values(start)
    assert min(values.values()) == 0
    assert {values[action] for action in choices(start)} == {1}


def test_when_lost_it_does_not_wait_to_be_pounced_on():
    """The fox can always head it off, but only three steps take it out of reach of a pounce."""
    fugitive = {"at": "A8", "facing": "N", "spd": 0}
    pursuer = {"at": "A12", "facing": "N", "allowance": 6, "age": "juvenile"}
    start = duel("\n".join("O..........."), fugitive, pursuer, rounds=4).start()
    assert Solver(start).chance() == 0
    assert choices(start) == {"FFF"}


def test_it_solves_again_after_a_ruling_gives_more_uses():
    fugitive = {"at": "A7", "facing": "N", "spd": 1, "uses_spent": 1}
    start = duel("\n".join("O........"), fugitive, {"at": "A9", "facing": "N", "int": 0}).start()
    assert prepare_perfect(start) is None
    report = simulate(start.apply("set uses Clover 1"), 3, "perfect", "perfect", jobs=1)
    assert report.wins["fugitives"] == 3


def test_beyond_the_solver_it_says_so_and_plays_as_hard():
    state = hexchase.load("warren")
    with pytest.warns(UserWarning, match="plays as hard here, because only a duel"):
        action = hexchase.bot("perfect", seed=3, nodes=20).choose(state)
    assert action == hexchase.bot("hard", seed=3, nodes=20).choose(state)
