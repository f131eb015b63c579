"""Small boards to mine: new ones, and parts of those that ship."""

from functools import cache
from random import Random
from typing import Any

from hexchase.core.appearance import Landscape, Season
from hexchase.pursuit.board import OFF_BOARD, Board, Terrain
from hexchase.pursuit.grid import (
    Cell,
    column_row,
)
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.generator.countryside import Countryside
from hexchase.scenario.pursuit import PursuitScenario
from hexchase.scenario.reader import read_scenario
from tools.puzzles.wish import Wish

GENERATED = "generated"
WIDTH, HEIGHT = 11, 8
NEED_COVER = {
    "flash-tail": Terrain.MINOR,
    "vault": Terrain.MAJOR,
    "tree-dash": Terrain.TREE,
    "scramble": Terrain.MINOR,
    "bound": Terrain.MINOR,
}


def new_land(wish: Wish, rng: Random) -> tuple[str, dict[str, Any]]:
    land = Countryside(WIDTH, HEIGHT, rng)
    land.grow()
    for cell in rng.sample(land.cells, rng.randint(2, 6)):
        usual = rng.choice([Terrain.MINOR, Terrain.MAJOR, Terrain.TREE])
        land.terrain[cell] = NEED_COVER.get(wish.tactic or "", usual)
    land.terrain[rng.choice(open_hexes(Board(land.rows())))] = Terrain.REFUGE
    looks = {"season": rng.choice([*Season]).value, "landscape": rng.choice([*Landscape]).value}
    return GENERATED, {"map": [*land.rows()], **looks}


@cache
def _shipped() -> dict[str, PursuitScenario]:
    scenarios = {name: read_scenario(name) for name in shipped_names()}
    return {
        name: each
        for name, each in scenarios.items()
        if isinstance(each, PursuitScenario) and Board(each.map).refuges
    }


def shipped_land(rng: Random) -> tuple[str, dict[str, Any]]:
    """The part of a shipped board round one of its refuges."""
    name, scenario = rng.choice([*_shipped().items()])
    board = Board(scenario.map)
    column, row = column_row(rng.choice(sorted(board.refuges)))
    # An even first column keeps every hex's neighbours.
    left = max(0, min(column - rng.randrange(WIDTH - 1), board.width - WIDTH + 1)) // 2 * 2
    top = max(0, min(row - rng.randrange(HEIGHT), board.height - HEIGHT))
    rows = [line[left : left + WIDTH].ljust(WIDTH, OFF_BOARD) for line in board.rows[top:][:HEIGHT]]
    looks = {"season": scenario.season.value, "landscape": scenario.landscape.value}
    return name, {"map": rows, **looks}


def open_hexes(board: Board) -> list[Cell]:
    return [cell for cell, terrain in board.terrain.items() if terrain is Terrain.OPEN]
