"""From the end of one chase to the set-up of the next."""

import pytest

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.client import local_client
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.game.saved_games import latest_unfinished
from hexchase.scenario import cast
from hexchase.scenario.reader import read_scenario, scenario_from
from hexchase.ui.play.screen import PlayScreen
from tests.cli.runner import hexchase


def caught_in_a_sprint():
    """The guard is four times as fast as the thief, who stands when he is reached."""
    runners = {
        "quarry": {"name": "Jack", "condition": "fatigued", "movement": 6},
        "pursuers": {"name": "Hale", "movement": 24},
    }
    scenario = scenario_from({"system": "sprint", "scenery": "shore", **runners})
    game = Game(scenario, 1, {PURSUERS: Player("human", "Ann")})
    while not game.state.outcome:
        actions = game.state.legal_actions()
        game.play("stand" if "stand" in actions else actions[0])
    game.has_master, game.actor_players = True, {"Jack": Player("human", "Bo")}
    return game


@pytest.mark.parametrize("system", ["Hex pursuit", "Gap", "Overland"])
def test_a_caught_quarry_is_carried_on_with_its_name_and_its_player(master, system, home):
    master.open(PlayScreen(master.app, local_client(caught_in_a_sprint())))
    master.click("Carry on as…")
    assert "Sprint" not in master.labels()
    master.click(system)
    assert [cast.names(master.draft, side) for side in (FUGITIVES, PURSUERS)] == [
        ["Jack"],
        ["Hale"],
    ]
    master.clicks("Start", "Start")
    game = master.screen.client.copy()
    assert game.has_master and game.players[PURSUERS].name == "Ann"
    assert game.actor_players["Jack"].name == "Bo"
    assert master.screen.client.session.saver
    master.clicks("Menu", "Leave")
    assert "New chase" in master.labels() and not [*home.glob("editor/*")]


def test_what_carries_over_is_not_hidden_under_more(master):
    master.open(PlayScreen(master.app, local_client(caught_in_a_sprint())))
    master.clicks("Carry on as…", "Overland")
    assert master.sees("Condition") and "Less" not in master.texts()


def test_a_chase_that_was_given_up_is_not_carried_on(master):
    master.play("night-watch").client.submit("give up fugitives")
    master.settle()
    assert "Rematch" in master.labels() and "Carry on as…" not in master.labels()


def test_the_terminal_writes_the_set_up_or_plays_on(tmp_path, monkeypatch):
    monkeypatch.setattr("hexchase.terminal.game.is_interactive", lambda: True)
    caught_in_a_sprint().save(save := tmp_path / "caught.json")
    typed = [
        "carry on",
        f"carry on as a gap {tmp_path / 'next'}",
        "carry on hex",
        "describe",
        "quit",
    ]
    done = hexchase("resume", save, "--text", typed=typed)
    assert "The choices are pursuit, gap and overland" in done.out + done.err
    assert read_scenario(tmp_path / "next.toml").scenery == "shore"
    sequel = Game.open(latest_unfinished().path)
    assert (sequel.state.system, sequel.actor_players["Jack"].name) == ("pursuit", "Bo")
    assert Game.open(save).state.outcome
