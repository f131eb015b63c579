"""Random chase."""

import os
import subprocess
import sys
from functools import cache

import pytest

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import distance, named_cell, neighbours
from hexchase.scenario.generator import predators, random_chase, random_chase_data
from hexchase.scenario.pursuit.warnings import contest_warnings
from hexchase.scenario.reader import parse_scenario
from hexchase.scenario.writer import write_document


@cache
def lives_through_round_one(state):
    """Whether the fugitives can be sure to, whatever the dice and the pursuers do."""
    if state.outcome or state.snapshot()["round"] > 1:
        return not state.outcome or state.outcome.winner is FUGITIVES
    steps = state.legal_actions() or [roll for roll, _ in state.chance_outcomes()]
    # Long moves come late in the list, and are the likeliest to settle it.
    results = (lives_through_round_one(state.apply(step)) for step in reversed(steps))
    return any(results) if state.to_act is FUGITIVES else all(results)


def test_a_seed_gives_the_same_chase_in_any_process():
    code = "from hexchase.scenario.generator import *; print(random_chase_data(7))"
    environment = os.environ | {"PYTHONHASHSEED": "99"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == str(random_chase_data(7))


def test_seeds_give_different_chases():
    assert len({random_chase(seed).map for seed in range(12)}) == 12


@pytest.mark.parametrize("predator", predators())
def test_neither_side_wins_at_once(predator):
    chase = random_chase(len(predator), (16, 11), predator)
    assert chase.pursuers[0].species == predator
    assert contest_warnings(chase.start()) == []
    [burrow] = chase.setup().board.refuges
    # Three hexes and a Speed Burst a turn.
    assert distance(named_cell(chase.fugitives[0].at), burrow) > 4
    assert lives_through_round_one(chase.start())


@pytest.mark.parametrize(
    ("size", "fugitives", "pursuers"),
    [((12, 9), 1, 1), ((12, 9), 12, 12), ((60, 40), 8, 4), ((12, 200), 2, 1), ((200, 9), 1, 2)],
)
def test_any_size_and_crowd_is_saved_and_read_back(size, fugitives, pursuers):
    recipe = 3, size, "wolf", fugitives, pursuers
    chase = parse_scenario(write_document(random_chase_data(*recipe)))
    assert (len(chase.map[0]), len(chase.map)) == size
    assert [len(getattr(chase, side)) for side in (FUGITIVES, PURSUERS)] == [fugitives, pursuers]
    assert chase.start() == random_chase(*recipe).start()


def test_water_lies_in_ponds_and_most_ground_is_open():
    terrain = random_chase(1, (60, 40)).setup().board.terrain
    water = {cell for cell, here in terrain.items() if here is Terrain.WATER}
    assert sum(bool(water & {*neighbours(cell)}) for cell in water) > 0.95 * len(water)
    assert 0.7 < list(terrain.values()).count(Terrain.OPEN) / len(terrain) < 0.92


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"size": (11, 13)}, "width must be from 12 to 200"),
        ({"size": (25, 201)}, "height must be from 9 to 200"),
        ({"fugitives": 0}, "number of fugitives"),
        ({"predator": "rabbit"}, "the predator"),
        ({"predator": "wolff"}, 'Did you mean "wolf"'),
    ],
)
def test_an_impossible_order_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        random_chase(1, **arguments)


@pytest.mark.parametrize("seed", [65638, *range(20)])
def test_every_rabbit_can_step_ahead_at_the_start(seed):
    state = random_chase(seed, (25, 13), "fox").start()
    assert any(action.startswith("F") for action in state.legal_actions())


@pytest.mark.parametrize("seed", range(8))
def test_on_the_smallest_board_the_fox_starts_out_of_reach(seed):
    chase = random_chase(seed, (12, 9))
    rabbit = named_cell(chase.fugitives[0].at)
    # The fox has five hexes and a Hurry.
    assert distance(rabbit, named_cell(chase.pursuers[0].at)) > 6


def test_a_pond_ahead_does_not_leave_the_rabbit_without_cover_from_a_raptor():
    assert lives_through_round_one(random_chase(29, (12, 9), "goshawk").start())
