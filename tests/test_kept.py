"""Files that earlier releases wrote must open whole. Add to tests/kept; never change it."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from hexchase import Game
from hexchase.scenario.reader import read_scenario, scenario_from
from hexchase.solo.lessons import completed
from hexchase.ui.settings import load_settings
from hexchase.ui.tutorial.course import chapters
from tests.game.helpers import EXAMPLES, play_on, play_randomly

KEPT = sorted(Path(__file__).parent.glob("kept/*/*.toml"))
FIRST = Path(__file__).parent / "kept" / "0.1.0"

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


@pytest.mark.parametrize("system", ["pursuit", "gap"])
def test_a_game_that_was_given_up_ends_in_todays_word(system):
    game = Game.open(FIRST / "ended" / f"{system}-given-up.json")
    assert (game.state.outcome.winner, game.state.outcome.kind) == ("pursuers", "gave up")
    assert game.events()[-1].kind == "end"


def test_the_same_seed_and_actions_give_the_same_game():
    kept = json.loads((FIRST / "ended" / "warren.json").read_bytes())
    game = Game(scenario_from(kept["scenario"]), kept["seed"])
    for step in kept["steps"]:
        # A turn with nothing left to choose ends by itself, unless a newer tactic is on offer.
        if step["by"] != "chance":
            if step["action"] not in game.state.legal_actions():
                game.play("end" if "end" in game.state.legal_actions() else "pass")
            game.play(step["action"])
    rolls = [step["action"] for step in kept["steps"] if step["by"] == "chance"]
    assert [step.action for step in game.steps if step.by == "chance"] == rolls != []
    assert list(game.state.outcome) == kept["position"]["outcome"]


def test_settings_and_lesson_progress_open_whole(home):
    shutil.copytree(FIRST / "home", home)
    written = json.loads((home / "settings.json").read_bytes())
    del written["format"]
    assert holds(load_settings().model_dump(mode="json"), written)
    done = [chapter.name for chapter in chapters() if chapter.name in completed()]
    assert done == ["1-facing", "2-pounce", "6-raptors"]


@pytest.mark.parametrize(("name", "tactic"), [("decoy", "bristle"), ("berry-patch", "spray")])
def test_a_save_plays_on_when_its_profession_has_since_gained_a_tactic(name, tactic):
    path = FIRST / "professions" / f"{name}.json"
    written, game = json.loads(path.read_bytes()), Game.open(path)
    again = json.loads(game.encoded())
    assert holds(again["position"], written["position"])
    assert [step["action"] for step in again["steps"]] == [s["action"] for s in written["steps"]]
    assert tactic in [each.name for animal in game.state.abilities for each in animal.tactics]
    assert play_on(game, seed=1).state.outcome
