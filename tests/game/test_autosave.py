"""Nothing is lost, whatever the disk and other copies of the game do."""

import errno
import os
from pathlib import Path

import pytest

from hexchase import Game, SaveError
from hexchase.game.autosave import Autosave
from hexchase.game.saved_games import (
    KEPT_FINISHED,
    latest_unfinished,
    named_save,
    saved_games,
    write_save,
)
from hexchase.game.storage import write_atomically
from tests.game.helpers import await_tidying, small_game
from tests.scenario.samples import changed


def actions_in(path):
    return [step.action for step in Game.open(path).steps]


def later_game():
    game = small_game()
    game.play("F")
    return game.encoded()


def failing(error):
    def fail(*_):
        raise error

    return fail


FULL = OSError(errno.ENOSPC, "No space left on device")
DRAFTS = (".hexchase-1.tmp", ".hexchase-2.tmp")


@pytest.mark.parametrize("error", [FULL, KeyboardInterrupt()])
def test_a_write_that_fails_leaves_the_old_file_and_no_litter(error, tmp_path, monkeypatch):
    write_atomically(tmp_path / "file", "old")
    monkeypatch.setattr(os, "fsync", failing(error))
    with pytest.raises(type(error)):
        write_atomically(tmp_path / "file", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    denials, replace = [PermissionError(errno.EACCES, "Access is denied")] * 3, Path.replace

    def held(draft, path):
        if denials:
            raise denials.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    write_atomically(tmp_path / "file", "new")
    assert ((tmp_path / "file").read_text(), denials) == ("new", [])


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    write_atomically(tmp_path / "file", "old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # no mode would stop a superuser
    with pytest.raises(OSError, match="read-only"):
        write_atomically(tmp_path / "file", "new")
    assert (tmp_path / "file").read_text() == "old"


def test_a_full_disk_is_told_once_and_saving_starts_again_when_it_can(monkeypatch):
    game = small_game()
    autosave = Autosave(game)
    assert autosave.save() is None
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", failing(FULL))
        game.play("F")
        assert "no space left on device. Play goes on" in autosave.save()
        assert (autosave.save(), autosave.safe, actions_in(autosave.path)) == (None, False, [])
    assert (autosave.save(), autosave.safe, actions_in(autosave.path)) == (None, True, ["F"])


def test_a_missing_folder_sends_the_game_to_the_autosaves(tmp_path, home):
    autosave = Autosave(small_game(), tmp_path / "unplugged" / "game.json")
    assert f"The game is kept in {home / 'autosaves'}" in autosave.save()
    assert latest_unfinished().path == autosave.path


def test_a_home_that_cannot_be_made_stops_nothing(home):
    home.write_text("a file in the way")
    assert "Play goes on" in Autosave(small_game()).save()
    assert saved_games() == []


def test_two_copies_on_one_file_keep_both_games(tmp_path):
    small_game().save(path := tmp_path / "game.json")
    one, other = (Autosave(Game.open(path), path) for _ in range(2))
    one.game.play("F"), other.game.play("L")
    assert one.save() is None
    assert "Another program has changed" in other.save()
    assert (actions_in(path), actions_in(other.path)) == (["F"], ["L"])


def test_only_the_oldest_finished_games_and_stale_drafts_are_tidied_away(home):
    Autosave(small_game()).save()
    torn, stale, fresh = (home / "autosaves" / n for n in ("a.json", *DRAFTS))
    for path in (torn, stale, fresh):
        path.write_text("{")
    os.utime(stale, (0, 0))
    finished = small_game()
    finished.play("give up")
    for _ in range(KEPT_FINISHED + 2):
        Autosave(finished).save()
        await_tidying()
    assert sum(bool(game.result) for game in saved_games()) == KEPT_FINISHED
    assert latest_unfinished().title == "Test Field"
    assert [game.path for game in saved_games() if game.error] == [torn]
    assert (stale.exists(), fresh.exists()) == (False, True)


def test_a_game_in_the_way_is_moved_aside_and_any_other_file_is_left(tmp_path):
    small_game().save(path := tmp_path / "game.json")
    assert "game-1.json" in write_save(path, later_game())
    assert (actions_in(path), actions_in(tmp_path / "game-1.json")) == (["F"], [])
    path.write_text("my thesis")
    with pytest.raises(SaveError, match="will not be overwritten"):
        write_save(path, later_game())
    assert path.read_text() == "my thesis"


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("../up", "-up"),
        ("a:b?", "a-b-"),
        ("NUL", "_NUL"),
        (" . ", "game"),
        ("Зайка", "Зайка"),
        ("CON .txt", "_CON .txt"),
        ("conin$", "_conin$"),
        ("COM¹", "_COM¹"),
        ("Console", "Console"),
    ],
)
def test_any_name_makes_a_safe_file(name, file, home):
    assert named_save(name) == home / "saves" / f"{file}.json"


def test_a_scenarios_name_cannot_lead_its_autosave_elsewhere(home):
    game = small_game()
    game.scenario = game.scenario.model_copy(update={"name": "../../$(x) `y`"})
    assert Autosave(game).path.parent == home / "autosaves"
    assert Autosave(game).path.name.startswith("x-y-")


def test_a_files_name_leaves_out_letters_that_the_locale_lacks(field, monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "latin-1")
    field.write_text(changed("Test Field", "Été 白"), "utf-8")
    assert Autosave(Game(field)).path.stem.rpartition("-")[0] == "été"
    assert named_save("Zoë 白").name == "Zoë -.json"
