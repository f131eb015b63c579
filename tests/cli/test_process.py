"""The command as a process: with no display, a closed pipe, Ctrl-C and a narrow encoding."""

import os
import signal
import sys
import time

import psutil
import pytest

from hexchase import Game
from hexchase.game.saved_games import saved_games
from tests.cli.runner import hexchase, start
from tests.scenario.samples import CLEAN, changed

posix_only = pytest.mark.skipif(os.name != "posix", reason="it sends a POSIX signal")


def read_until(process, words):
    assert any(words in line for line in process.stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_the_game_is_played_in_the_terminal():
    process = start(DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None, XDG_RUNTIME_DIR=None)
    out, err = process.communicate(b"quit\n", timeout=60)
    assert process.returncode == 0
    assert b"Playing in the terminal: there is no display" in err
    assert b"Clover to move" in out


def test_a_closed_pipe_ends_the_game_quietly_and_saved(field):
    process = start("play", field, "--text")
    read_until(process, b"Tactics:")
    process.stdout.read(len(b"> "))
    process.stdout.close()
    assert process.communicate(b"F\n", timeout=60)[1] == b""
    assert Game.open(saved_games()[0].path).state.outcome is None


@posix_only
def test_ctrl_c_saves_the_game(field):
    process = start("play", field, "--text")
    process.stdin.write(b"F\n"), process.stdin.flush()
    read_until(process, b"Clover runs one hex")
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 130
    out, err = process.communicate()
    assert (b"Saved." in out, err) == (True, b"Interrupted.\n")
    assert saved_games()[0].steps == 1


@pytest.fixture
def simulation():
    """The command and its two workers, once they are at work."""
    sides = "--fugitives", "random", "--pursuers", "random"
    process = start("simulate", "meadow", "--games", 10**6, "--jobs", 2, *sides)
    while True:
        assert process.poll() is None
        family = psutil.Process(process.pid).children(recursive=True)  # see `start`
        workers = [child for child in family if "spawn_main" in " ".join(child.cmdline())]
        if len(workers) == 2 and all(worker.cpu_times().user > 0.05 for worker in workers):
            break
        time.sleep(0.02)
    yield process, workers
    process.kill()


@posix_only
def test_ctrl_c_stops_a_simulation_and_leaves_no_process(simulation):
    process, workers = simulation
    os.killpg(process.pid, signal.SIGINT)
    err = process.communicate(timeout=60)[1]
    assert (process.returncode, b"Traceback" in err) == (130, False)
    assert not any(worker.is_running() for worker in workers)


def test_a_killed_worker_ends_a_simulation_with_a_message(simulation):
    process, workers = simulation
    workers[0].kill()
    err = process.communicate(timeout=60)[1]
    assert (process.returncode, b"Traceback" in err, b"has stopped" in err) == (1, False, True)
    assert not workers[1].is_running()


def test_a_sum_keeps_its_signs_in_a_narrow_encoding():
    order = "play", "fighter-and-thief", "--text", "--pursuers", "human"
    out, _ = start(*order, PYTHONIOENCODING="ascii").communicate(b"run\nsprint\n", timeout=60)
    assert b"(540 - 720)" in out


def test_a_console_that_lacks_a_names_letters_still_plays(field):
    field.write_text(changed("Clover", "白うさぎ"), "utf-8")
    process = start("play", field, "--text", PYTHONIOENCODING="cp1252")
    out, err = process.communicate(b"\x81\r\nF\r\n", timeout=60)
    assert (process.returncode, err) == (0, b"")
    assert b"???? runs one hex" in out
    assert "白うさぎ runs one hex" in Game.open(saved_games()[0].path).log_text()


@pytest.mark.parametrize("command", [["list"], ["check", "meadow"], ["--help"]])
def test_any_command_is_quiet_about_a_closed_pipe(command):
    process = start(*command)
    process.stdout.close()
    assert process.communicate(timeout=60)[1] == b""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("command", [["play"], ["host", "--listen", "127.0.0.1", "--port", "0"]])
def test_pipes_carry_utf_8(field, command, encoding):
    process = start(*command, field, "--text", "--pursuers", "human")
    out, _ = process.communicate("F\r\nsave Zoë 白\r\nquit\r\n".encode(encoding), timeout=60)
    assert "Zoë 白.json" in out.decode()
    assert {game.path.stem: game.steps for game in saved_games()}["Zoë 白"] == 1


def test_accents_work_where_the_locale_is_ascii(field):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    field.write_text(changed("Test Field", "Été", "Clover", "Zoë"), "utf-8")
    process = start("play", field, "--text", "--seat", "Zoë=human:José", **ascii_only)
    err = process.communicate("F\nsave Renée\n".encode(), timeout=60)[1]
    assert (process.returncode, err) == (0, b"")
    out, _ = start("resume", "Renée", "--text", **ascii_only).communicate(timeout=60)
    assert "Été" in out.decode() and "José" in out.decode()


def test_patterns_are_expanded_where_no_shell_has_done_it(tmp_path, monkeypatch):
    folder = tmp_path / "boards [old]"
    folder.mkdir()
    for name in ("b.toml", "a.toml", "notes.txt"):
        (folder / name).write_text(CLEAN)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    done = hexchase("check", os.path.join("~", folder.name, "*.toml"))  # noqa: PTH118
    assert done.status == 0
    files = dict.fromkeys(line.partition(": ")[0] for line in done.out.splitlines())
    assert [*files] == [str(folder / "a.toml"), str(folder / "b.toml")]
    monkeypatch.chdir(folder)
    assert "no such file" in hexchase("check", "*.tml").err
