"""Walls, mazes, crowds and results that are certain."""

import pytest

import hexchase
from hexchase.ai.simulation import play_game
from hexchase.core.sides import FUGITIVES, PURSUERS
from tests.pursuit.story import bear, chase, fox, hawk, rabbit, wolf

RIVER = " ".join(f"H{row}" for row in range(1, 13))
ACROSS = {"size": (15, 12), "water": RIVER, "last_ditch": []}


class Sitter:
    def choose(self, state):
        return next(each for each in ("stay", "end", "pass") if each in state.legal_actions())


@pytest.mark.parametrize(
    ("hunter", "certain"),
    [(wolf("F6"), True), (hawk("F6"), False), (bear("F6", age="apex"), False)],
    ids=["wolf", "hawk", "bear"],
)
def test_a_river_is_certain_safety_only_from_what_cannot_fly_or_throw(hunter, certain):
    state = chase(rabbit("J6", spd=1), hunter, goal="survive", **ACROSS).state
    analysis = hexchase.analyse(state, nodes=30)
    assert (analysis.exact and analysis.chance == 1) == certain


def test_a_refuge_across_a_river_is_a_certain_loss():
    state = chase(rabbit("J6"), wolf("N12"), refuge="A1", **ACROSS).state
    assert hexchase.analyse(state, nodes=30)[:2] == (0, True)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_wolf_walks_round_a_long_wall_to_a_prey_that_sits_still(level):
    wall = " ".join(f"H{row}" for row in range(1, 22))
    story = chase(rabbit("J2", spd=0), wolf("F2"), water=wall, goal="survive", last_ditch=[])
    players = {FUGITIVES: Sitter(), PURSUERS: hexchase.bot(level, 1, nodes=100)}
    assert play_game(story.state, players, seed=1).outcome.winner is PURSUERS


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_rabbit_finds_its_way_through_a_maze(level):
    walls = [f"{column}{row}" for column in "DL" for row in range(1, 19)]
    walls += [f"H{row}" for row in range(4, 22)] + ["B21", "B20", "A20"]
    story = chase(
        rabbit("B2", "S"), fox("A21"), size=(15, 21), water=" ".join(walls), refuge="N1",
        rounds=45, last_ditch=[],
    )  # fmt: skip
    players = {FUGITIVES: hexchase.bot(level, 1, nodes=100), PURSUERS: Sitter()}
    assert play_game(story.state, players, seed=1).outcome.kind == "refuge"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_move_is_weighed_however_short_the_time(level):
    story = chase(rabbit("H8", spd=0), fox("B2"), refuge="G7", rounds=1, last_ditch=[])
    assert hexchase.bot(level, seconds=1e-9).choose(story.state) == "FLF"
