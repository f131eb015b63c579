"""Files that earlier releases wrote must open whole. Add to tests/kept; never change it."""

import json
import tomllib
from pathlib import Path

import pytest

from hexchase import Game
from hexchase.scenario.reader import read_scenario
from tests.game.helpers import EXAMPLES, play_on, play_randomly

KEPT = sorted(Path(__file__).parent.glob("kept/*/*.toml"))

every_file = pytest.mark.parametrize("path", KEPT, ids=lambda p: f"{p.parent.name}-{p.stem}")


def holds(now, then):
    """Whether all that was there then is there now. A later release may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_system_has_kept_files():
    assert {path.stem for path in KEPT} == set(EXAMPLES)


@every_file
def test_a_kept_scenario_is_read_whole_and_plays(path):
    written = tomllib.loads(path.read_text("utf-8"))
    if isinstance(written.get("map"), str):
        written["map"] = written["map"].replace(" ", "").split()
    assert holds(read_scenario(path).filled(), written)
    assert play_randomly(path, seed=1).state.outcome


@every_file
def test_a_kept_save_opens_whole_and_plays_on(path):
    written = json.loads(path.with_suffix(".json").read_bytes())
    game = Game.open(path.with_suffix(".json"))
    assert holds(game.state.snapshot(), json.loads(path.with_suffix(".snapshot").read_bytes()))
    again = json.loads(game.encoded())
    for key in ("seed", "players", "scenario", "position"):
        assert holds(again[key], written[key])
    assert [step["action"] for step in again["steps"]] == [s["action"] for s in written["steps"]]
    assert play_on(game, seed=1).state.outcome
