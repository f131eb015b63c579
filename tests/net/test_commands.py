"""`host` and `join`, each in a process of its own."""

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
        try:
            lines = [host.stdout.readline().decode() for _ in range(3)]
            invitations = dict(line.strip().split(": ") for line in lines)
            assert list(invitations) == ["fugitives", "pursuers", "onlookers"]
            guests = []
            for side in "fugitives", "pursuers":
                typed = [
                    step.action
                    for before, step in zip(model.states, model.steps, strict=False)
                    if step.by == side and not before.is_forced
                ]
                guests.append(start("join", invitations[side], "--text"))
                guests[-1].stdin.write("".join(f"{line}\n" for line in typed).encode())
                guests[-1].stdin.flush()
            for process in (*guests, host):
                out, err = process.communicate(timeout=PATIENCE)
                assert (process.returncode, err) == (0, b"")
                assert model.state.outcome.reason in out.decode()
        finally:
            for process in (*guests, host):
                process.kill()
    assert Game.open(save).states == model.states


def test_a_bad_invitation_or_address_is_an_error_with_advice():
    assert "Copy all of it" in hexchase("join", "hexchase://127.0.0.1:1/abc", "--text").err
    done = hexchase("host", "meadow", "--listen", LOOPBACK, "--address", "a b:80", "--text")
    assert (done.status, "with no port" in done.err) == (1, True)
