"""No command opens the wrong save, or writes over one that a player has named."""

import errno
import os

import pytest

from hexchase import Game
from hexchase.game.autosave import Autosave
from hexchase.game.client import local_client
from hexchase.game.saved_games import KEPT_FINISHED, latest_unfinished, named_save, saved_games
from tests.cli.runner import hexchase
from tests.game.helpers import await_tidying, small_game
from tests.scenario.samples import CLEAN

HOT_SEAT = "--text", "--pursuers", "human"


def actions_in(path):
    return [step.action for step in Game.open(path).steps]


@pytest.fixture
def twins(field):
    for name, move in ("1-12", "F"), ("11-2", "L"):
        hexchase("play", field, *HOT_SEAT, typed=[move, f"save {name}"])


@pytest.mark.parametrize(("name", "move"), [("1-12", "F"), ("11-2", "L"), ("11-2.json", "L")])
def test_the_exact_name_wins(twins, name, move):
    hexchase("resume", name, "--text")
    assert actions_in(latest_unfinished().path) == [move]


def test_a_loose_name_is_taken_only_if_it_is_the_only_one(twins):
    done = hexchase("resume", "112", "--text")
    assert (done.status, '"1-12"' in done.err, '"11-2"' in done.err) == (1, True, True)
    named_save("1-12").unlink()
    assert hexchase("resume", "112", "--text").status == 0


def test_boards_are_named_as_exactly(home):
    (home / "boards").mkdir(parents=True)
    for name in "1-12", "11-2":
        (home / "boards" / f"{name}.toml").write_text(CLEAN.replace("Test Field", f"Map {name}"))
    assert Game("11-2").scenario.name == "Map 11-2"
    assert '"1-12" or "11-2"' in hexchase("check", "112").out + hexchase("play", "112").err


@pytest.mark.parametrize("by_path", [False, True])
def test_a_named_save_stays_as_it_is(field, by_path):
    hexchase("play", field, *HOT_SEAT, typed=["F", "save checkpoint"])
    path = named_save("checkpoint")
    before = path.read_bytes()
    assert (
        "Game over"
        in hexchase("resume", path if by_path else path.stem, "--text", typed=["give up"]).out
    )
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["Mr. Fox", "v1.2", "a: b?"])
def test_any_name_makes_a_named_save(field, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hexchase("play", field, *HOT_SEAT, typed=["F", f"save {name}"])
    assert [*tmp_path.iterdir()] == [field]
    assert [game.path for game in saved_games() if not game.autosave] == [named_save(name)]
    assert hexchase("replay", name, "--text").status == 0


@pytest.mark.parametrize("by_option", [False, True])
def test_on_a_full_disk_the_old_save_keeps_its_name(field, monkeypatch, by_option):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    hexchase("play", field, *HOT_SEAT, typed=["F", "save one"])
    path = named_save("one")
    monkeypatch.setattr(os, "fsync", full)
    option, typed = (["--save", path], ["L"]) if by_option else ([], ["L", "save one"])
    done = hexchase("play", field, *HOT_SEAT, *option, typed=typed)
    assert "no space left" in done.out + done.err
    assert ([*path.parent.iterdir()], actions_in(path)) == ([path], ["F"])


def test_a_match_is_unfinished_until_its_second_game_takes_over():
    client = local_client(small_game(match_game=1))
    client.submit("give up")
    client.close()
    first = client.session.saver.path
    other = small_game()
    other.play("give up")
    for _ in range(KEPT_FINISHED + 1):
        Autosave(other).save()
        await_tidying()
    assert latest_unfinished().path == first

    client.rematch()
    assert [game.path for game in saved_games() if not game.finished] == [client.session.saver.path]
    assert Game.open(latest_unfinished().path).score() == {"fugitives": 1, "pursuers": 0}
