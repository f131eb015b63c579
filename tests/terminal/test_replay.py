"""Stepping through a saved game."""

import re

import pytest

from hexchase import Game
from hexchase.core.sides import FUGITIVES
from hexchase.game.players import Player
from hexchase.game.saved_games import saved_games
from tests.cli.runner import hexchase
from tests.game.helpers import play_on, small_game


@pytest.fixture
def save(tmp_path):
    game = small_game()
    for action in ("FF", "end", "give up"):
        game.play(action)
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def test_it_steps_both_ways_and_stops_at_the_ends(save):
    typed = "", "next 9", "back", "go 1", "back 5", "last", "go x", "quit"
    out = hexchase("replay", save, "--text", typed=typed).out
    assert re.findall(r"Step (\d) of 3", out) == ["0", "1", "3", "2", "1", "0", "3"]
    assert "Refused: give a number of steps" in out


def test_playing_on_from_a_step_leaves_the_save_alone(save):
    before = save.read_bytes()
    hexchase("replay", save, "--text", typed=["go 2", "play", "L"])
    assert [step.action for step in Game.open(saved_games()[0].path).steps] == ["FF", "end", "L"]
    assert save.read_bytes() == before


def test_a_review_has_the_chance_after_every_step(save):
    out = hexchase("replay", save, "--text", typed=["review", "quit"]).out
    rows = re.findall(r"(?m)^ +\d  [#.]{20} +(\d+)%  (.+)$", out)
    assert [step for _, step in rows] == ["FF", "end", "give up pursuers"]
    assert rows[-1][0] == "100"


@pytest.mark.parametrize("quarries", ["easy", "human"])
def test_an_unfinished_hunt_shows_only_what_the_pursuers_know(quarries, tmp_path):
    game = play_on(Game("stolen-bell", 3, {FUGITIVES: Player(quarries)}), seed=3, steps=40)
    secrets = {event.text for event in game.events() if event.secret_to is FUGITIVES}
    assert secrets and not game.state.outcome
    game.save(path := tmp_path / "hunt.json")
    typed = "hint", "describe", "last", "log", "review", "play"
    out = hexchase("replay", path, "--text", typed=typed).out
    assert not [text for text in secrets if text in out]
    assert out.count("Refused") == 3
    review = hexchase("review", path)
    assert (review.status, review.out) == (1, "")
