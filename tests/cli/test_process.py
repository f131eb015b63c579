"""The command as a process: with no display, a closed pipe, Ctrl-C and a narrow encoding."""

import os
import signal
import sys
import time

import psutil
import pytest

from hexchase import Game
from hexchase.game.saved_games import saved_games
from tests.cli.runner import start
from tests.scenario.samples import changed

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
        family = psutil.Process(process.pid).children()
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
