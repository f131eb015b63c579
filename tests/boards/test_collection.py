"""What the shipped hex boards offer between them. benchmarks/balance.py measures their balance."""

import pytest

from hexchase.core.sides import PURSUERS
from hexchase.pursuit.animals import PROFESSIONS, Kind
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import neighbours
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.pursuit.warnings import contest_warnings
from hexchase.scenario.reader import read_scenario

SCENARIOS = {name: read_scenario(name) for name in shipped_names()}
BOARDS = {name: board for name, board in SCENARIOS.items() if board.system == "pursuit"}
SETUPS = [board.setup() for board in BOARDS.values()]
ANIMALS = [animal for setup in SETUPS for animal in setup.animals]


def has_a_river_bank(setup):
    beside = {near for cell in setup.last_ditch or () for near in neighbours(cell)}
    return Terrain.WATER in map(setup.board.terrain.get, beside)


def has_a_decoy(setup):
    """A fugitive that is faster than the one being hunted."""
    hunted = {setup.animals[who].target for who in setup.pursuers}
    speeds = {who: setup.animals[who].allowance for who in setup.fugitives}
    return max(speeds.values()) > max(speeds[who] for who in hunted)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_has_a_story_and_is_a_contest(name):
    board = BOARDS[name]
    assert board.description
    assert contest_warnings(board.start()) == []


def test_there_are_at_least_sixteen_different_boards():
    assert len({board.map for board in BOARDS.values()}) == len(BOARDS) >= 16


def test_meadow_is_one_rabbit_and_a_fox():
    meadow = BOARDS["meadow"].setup()
    assert [animal.species for animal in meadow.animals] == ["rabbit", "fox"]
    assert (meadow.board.width, meadow.board.height) == (25, 13)


def test_every_class_of_predator_hunts_somewhere():
    hunters = {animal.kind for animal in ANIMALS if animal.side is PURSUERS}
    assert hunters == {Kind.CHASER, Kind.STALKER, Kind.BRUTE, Kind.RAPTOR}


def test_every_tactic_and_so_every_profession_is_on_some_board():
    available = {tactic.name for animal in ANIMALS for tactic in tactics_of(animal)}
    assert available == set(TACTICS)
    assert {animal.profession for animal in ANIMALS} >= set(PROFESSIONS)


@pytest.mark.parametrize(
    "idea",
    [
        pytest.param(lambda setup: len(setup.ground_pursuers) >= 3, id="a pack"),
        pytest.param(lambda setup: setup.ground_pursuers and setup.raptors, id="ground and air"),
        pytest.param(lambda setup: setup.goal == "survive", id="survive"),
        pytest.param(lambda setup: setup.animals[-1].start is None, id="rolled placement"),
        has_a_river_bank,
        has_a_decoy,
    ],
)
def test_some_board_has(idea):
    assert any(map(idea, SETUPS))
