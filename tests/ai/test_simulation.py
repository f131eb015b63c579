"""Many games between bots, and what they add up to."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import psutil
import pytest

import hexchase
from hexchase.ai.processes import ctrl_c_held
from hexchase.ai.report import wilson
from hexchase.ai.simulation import SimulationError, simulate
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.pursuit.grid import named_cell
from hexchase.scenario.reader import scenario_from


def cornered(burrow="."):
    """A rabbit with no uses on a strip three hexes long, with a fox at the other end."""
    rabbit = {"name": "Clover", "species": "rabbit", "at": "A2", "facing": "N", "spd": 0}
    fox = {"name": "Vix", "species": "fox", "at": "A3", "facing": "N", "int": 0}
    data = {"map": [burrow, ".", "."], "fugitives": [rabbit], "pursuers": [fox], "last_ditch": []}
    return scenario_from(data).start()


def test_the_interval_is_wilsons():
    # Newcombe (1998), table II: 81 of 263, and 0 of 20.
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_certain_escape_is_reported_as_one():
    report = simulate(cornered(burrow="O"), 5, "normal", "normal", nodes=20, jobs=1).as_json()
    assert report["wins"] == {"fugitives": 5, "pursuers": 0}
    assert report["length"]["longest"] == 1
    assert (report["tactics"], report["catches"], report["distinct_games"]) == ({}, {}, 1)


def test_catches_are_counted_where_they_happen():
    report = simulate(cornered(burrow="~"), 6, "normal", "normal", nodes=20, jobs=1)
    assert report.wins == {PURSUERS: 6}
    assert report.catches == {named_cell("A2"): 6}


def test_a_seed_gives_the_same_result_whatever_the_jobs():
    state = hexchase.load("meadow")
    alone, shared = (simulate(state, 7, "normal", "easy", 5, 30, jobs) for jobs in (1, 3))
    assert alone == shared
    assert alone.tactics
    assert alone != simulate(state, 7, "normal", "easy", 6, 30, 1)


@pytest.mark.parametrize("name", ["poacher", "fighter-and-thief", "long-road"])
def test_every_system_can_be_simulated(name):
    report = simulate(hexchase.load(name), 3, "random", "random", jobs=1)
    assert report.wins[FUGITIVES] + report.wins[PURSUERS] + report.draws == report.games == 3
    assert report.lines()


def test_cancelling_keeps_the_games_played_so_far():
    cancel = threading.Event()
    sides = "random", "random"
    report = simulate(
        cornered(), 10**9, *sides, jobs=1, progress=lambda _: cancel.set(), cancel=cancel
    )
    assert 0 < report.games < 10**9


def test_a_process_that_dies_is_reported_and_the_rest_are_ended():
    others = set(multiprocessing.active_children())

    def kill_one(_report):
        min(set(multiprocessing.active_children()) - others, key=lambda child: child.pid).kill()

    with pytest.raises(SimulationError):
        simulate(cornered(), 10**9, "random", "random", jobs=2, progress=once(kill_one))
    assert set(multiprocessing.active_children()) <= others


def once(act):
    pending = [act]
    return lambda report: pending and pending.pop()(report)


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is sent to a POSIX process group")
def test_ctrl_c_stops_every_process_without_a_traceback():
    command = [sys.executable, "-m", "hexchase", "simulate", "meadow", "--games", "100000"]
    with subprocess.Popen(
        [*command, "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        # Two players and multiprocessing's own tracker.
        while len(children := psutil.Process(run.pid).children()) < 3:
            assert run.poll() is None
            time.sleep(0.01)
        os.killpg(run.pid, signal.SIGINT)
        try:
            output, _ = run.communicate(timeout=60)
        finally:
            run.kill()
    assert run.returncode == 130
    assert "Traceback" not in output
    assert not [child for child in children if is_alive(child)]


@pytest.mark.skipif(os.name == "nt", reason="signal masks are POSIX")
def test_ctrl_c_while_a_process_starts_is_heard_once_it_has_started():
    handler, done = signal.signal(signal.SIGINT, signal.default_int_handler), []
    try:
        with pytest.raises(KeyboardInterrupt), ctrl_c_held():
            signal.raise_signal(signal.SIGINT)
            done.append("started")
    finally:
        signal.signal(signal.SIGINT, handler)
    assert done == ["started"]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE and "spawn_main" in str(process.cmdline())
    except psutil.NoSuchProcess:
        return False
