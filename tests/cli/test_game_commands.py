"""play, resume and replay."""

import json

import pytest

from hexchase import Game
from hexchase.game.saved_games import saved_games
from tests.cli.runner import hexchase
from tests.game.helpers import EXAMPLES, play_randomly

HOT_SEAT = "--text", "--fugitives", "human", "--pursuers", "human"


def actions_in(path):
    return [step.action for step in Game.open(path).steps]


@pytest.mark.parametrize("name", EXAMPLES.values())
def test_a_typed_game_left_half_way_resumes_and_replays(name):
    model = play_randomly(name, seed=3)
    typed = [step.action for step in model.steps if step.by != "chance"]
    half = len(typed) // 2
    first = hexchase("play", name, *HOT_SEAT, "--seed", 3, typed=typed[:half])
    second = hexchase("resume", "--text", typed=typed[half:])
    assert (first.status, second.status) == (0, 0)
    assert "Refused" not in first.out + second.out
    assert "Game over." in second.out

    [saved] = saved_games()
    assert Game.open(saved.path).states == model.states
    before = saved.path.read_bytes()
    replay = hexchase("replay", saved.path, "--text").out
    assert all(event.text in replay for event in model.events())
    assert saved.path.read_bytes() == before


@pytest.mark.parametrize("name", EXAMPLES.values())
def test_the_ai_can_play_both_sides(name):
    done = hexchase("play", name, "--text", "--fugitives", "random", "--pursuers", "random")
    assert (done.status, "Game over." in done.out) == (0, True)


def test_leaving_and_resuming_changes_neither_the_dice_nor_the_ai(field, tmp_path):
    whole, halves = tmp_path / "whole.json", tmp_path / "halves.json"
    order, turn = ("play", field, "--text", "--pursuers", "random", "--seed", 2), ["stay", "end"]
    hexchase(*order, "--save", whole, typed=turn * 3)
    hexchase(*order, "--save", halves, typed=turn)
    hexchase("resume", halves, "--text", typed=turn * 2)
    assert actions_in(halves) == actions_in(whole)
    assert len(actions_in(whole)) >= 9


def test_a_new_game_destroys_no_unfinished_one(field, tmp_path):
    for move in ("F", "L"):
        hexchase("play", field, *HOT_SEAT, typed=[move])
        done = hexchase("play", field, *HOT_SEAT, "--save", tmp_path / "a.json", typed=[move])
    assert sorted(actions_in(game.path) for game in saved_games()) == [["F"], ["L"]]
    assert (actions_in(tmp_path / "a-1.json"), actions_in(tmp_path / "a.json")) == (["F"], ["L"])
    assert "is kept as" in done.err


def test_saves_are_listed_and_resumed_by_name(field):
    hexchase("play", field, *HOT_SEAT, typed=["F", "save Tuesday Night", "end", "give up"])
    rows = {row["name"]: row for row in json.loads(hexchase("list", "--saves", "--json").out)}
    assert (len(rows), rows["Tuesday Night"]["steps"]) == (2, 1)
    assert "finished" in hexchase("list", "--saves").out
    assert "Clover may play a tactic" in hexchase("resume", "tuesday night", "--text").out


def test_a_damaged_autosave_is_refused_and_kept_and_the_one_before_is_offered(field):
    for _ in range(2):
        hexchase("play", field, *HOT_SEAT)
    last, earlier = (game.path for game in saved_games())
    last.write_bytes(torn := last.read_bytes()[:200])
    done = hexchase("resume", "--text")
    assert (done.status, last.read_bytes()) == (1, torn)
    assert "cut short" in done.err
    assert f'hexchase resume "{earlier.stem}"' in done.err
