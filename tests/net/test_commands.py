"""`host` and `join`, each in a process of its own."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from hexchase import Game
from tests.cli.runner import hexchase, start
from tests.game.helpers import play_randomly
from tests.net.helpers import LOOPBACK, PATIENCE


@pytest.mark.parametrize("name", ["meadow", "rooftops"])
def test_two_scripts_play_through_an_unattended_host(name, tmp_path):
    model, save = play_randomly(name, seed=3), tmp_path / "game.json"
    seats = "--fugitives", "guest", "--seed", 3, "--save", save
    with start("host", name, *seats, "--listen", LOOPBACK, "--port", 0, "--text") as host:
        scripts = {host: b""}
        try:
            lines = [host.stdout.readline().decode() for _ in range(3)]
            invitations = dict(line.strip().split(": ") for line in lines)
            assert list(invitations) == ["fugitives", "pursuers", "onlookers"]
            for side in "fugitives", "pursuers":
                typed = [
                    f"{step.action}\n"
                    for before, step in zip(model.states, model.steps, strict=False)
                    if step.by == side and not before.is_forced
                ]
                scripts[start("join", invitations[side], "--text")] = "".join(typed).encode()
            with ThreadPoolExecutor(3) as pool:
                outputs = pool.map(lambda each: each.communicate(scripts[each], PATIENCE), scripts)
                for process, (out, err) in zip(scripts, outputs, strict=True):
                    assert (process.returncode, err) == (0, b"")
                    assert model.state.outcome.reason in out.decode()
        finally:
            for process in scripts:
                process.kill()
    assert Game.open(save).states == model.states


def test_a_bad_invitation_or_address_is_an_error_with_advice():
    assert "Copy all of it" in hexchase("join", "hexchase://127.0.0.1:1/abc", "--text").err
    done = hexchase("host", "meadow", "--listen", LOOPBACK, "--address", "a b:80", "--text")
    assert (done.status, "with no port" in done.err) == (1, True)
