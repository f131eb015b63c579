"""The shipped puzzles. `python -m benchmarks.puzzles` proves those that the sample leaves out."""

import json
from random import Random

import pytest

from benchmarks.puzzles import plain_problem_of, problem_of
from hexchase import ScenarioError, load
from hexchase.core.sides import Side
from hexchase.pursuit.tactics import TACTICS
from hexchase.scenario.catalogue import shipped_names
from hexchase.solo.puzzles.catalogue import puzzle_sets, puzzles
from tests.cli.runner import hexchase
from tools.puzzles.publishing import near_copies

SAMPLE = Random(16).sample(puzzles(), 20)


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.name)
def test_a_sample_is_proved_again(puzzle):
    assert problem_of(puzzle) is None


def test_a_second_search_agrees_and_can_disagree():
    short = [puzzle for puzzle in SAMPLE if puzzle.turns <= 2][:6]
    assert [*map(plain_problem_of, short)] == [None] * 6
    for check in (problem_of, plain_problem_of):
        assert check(short[0]._replace(chance=0.123))


def test_there_are_enough_of_each_kind_and_every_tactic_is_a_theme():
    everything = puzzles()
    assert len(everything) >= 200
    assert all(sum(puzzle.side is side for puzzle in everything) >= 70 for side in Side)
    assert sum(p.chance == 1 and p.turns <= 3 for p in everything) > len(everything) / 2
    assert sum(puzzle.chance < 1 for puzzle in everything) >= 20
    assert {theme for puzzle in everything for theme in puzzle.themes} >= TACTICS.keys()


def test_the_sets_hold_them_all_and_rise():
    in_sets = [puzzle for members in puzzle_sets().values() for puzzle in members]
    assert in_sets == sorted(puzzles(), key=lambda puzzle: puzzle.rating)
    assert all(puzzle_sets().values())


def test_each_has_a_name_of_its_own_and_none_is_a_near_copy():
    names = [puzzle.name for puzzle in puzzles()] + shipped_names()
    assert len(set(names)) == len(names)
    first = puzzles()[0]
    assert [*near_copies([*puzzles(), first._replace(name="twin")])] == [(first.name, "twin")]


def test_the_list_for_programs_names_positions_that_load():
    rows = json.loads(hexchase("list", "--puzzles", "--json").out)
    assert len(rows) == len(puzzles())
    for row in rows[::25]:
        assert [*row] == ["name", "side", "turns", "themes", "rating", "solution", "chance"]
        state = load(row["name"])
        assert state.to_act == row["side"]
        for action in row["solution"]:
            state = state.apply(action)
        assert state.to_act != row["side"]
    with pytest.raises(ScenarioError):
        load("no-such-puzzle")


def test_the_list_for_people_says_that_ratings_are_computed():
    assert "Ratings are computed" in hexchase("list", "--puzzles").out
