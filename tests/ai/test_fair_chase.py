"""Fitting a random chase to the chance that was asked for."""

import pytest

from hexchase.ai.pursuit.fair_chase import fitted
from hexchase.ai.pursuit.solver import Solver
from hexchase.pursuit.grid import in_front_arc
from hexchase.scenario.generator import random_chase_data
from hexchase.scenario.pursuit.warnings import contest_warnings
from hexchase.scenario.reader import scenario_from


def assert_pursuers_look_at_their_prey(state):
    for who in state.setup.pursuers:
        assert in_front_arc(state.pose(who), state.pose(state.targets[who]))


def test_a_duel_keeps_its_animals_and_gets_the_chance_asked_for():
    data = random_chase_data(2, (12, 9))
    data["fugitives"][0] |= {"spd": 1, "profession": "storyteller"}
    data["pursuers"][0] |= {"int": 1}
    state = scenario_from(fitted(data, 0.4).data).start()
    assert Solver(state).chance() == pytest.approx(0.4, abs=0.15)
    assert state.uses == (1, 1)
    assert contest_warnings(state) == []
    assert_pursuers_look_at_their_prey(state)


def test_a_team_is_fitted_by_work_and_not_by_the_clock():
    data, shares = random_chase_data(3, (17, 11), "fox", 2, 2), []
    chase = fitted(data, 0.5, shares.append, work=0.3)
    assert fitted(data, 0.5, work=0.3) == chase
    assert shares == sorted(shares)
    assert_pursuers_look_at_their_prey(scenario_from(chase.data).start())


@pytest.mark.parametrize("seed", range(10))
def test_even_before_fitting_pursuers_look_at_their_prey(seed):
    chase = scenario_from(random_chase_data(seed, (17, 11), "wolf", 3, 3))
    assert_pursuers_look_at_their_prey(chase.start())
    assert {table.profession for table in chase.fugitives} == {"fighter"}
