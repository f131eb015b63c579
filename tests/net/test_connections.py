"""Coming back, being turned away, and staying within the limits."""

import os
import socket
from contextlib import ExitStack
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed

from hexchase import Game
from hexchase.game.players import ONLOOKERS
from hexchase.net import server
from hexchase.net.errors import NetworkError
from hexchase.net.invitation import Invitation
from hexchase.net.messages import LARGEST_FROM_GUEST, MOST_A_SECOND
from tests.game.helpers import small_game
from tests.net.helpers import HUNTERS, LOOPBACK, RUNNERS, TWO_GUESTS, until, wire

SAMPLE = Invitation("192.168.1.20", 47473, "ab" * 32, "cd" * 16)


@pytest.fixture
def ours(host):
    return host(small_game(players=TWO_GUESTS))


@pytest.mark.parametrize("address", ["192.168.1.20", "fd00::1", "den.example"])
@pytest.mark.parametrize("form", ["{}", "  pursuers: <{}>. ", "{:.40}\n{}"])
def test_an_invitation_is_read_as_people_paste_it(address, form):
    invitation = replace(SAMPLE, address=address)
    text = invitation.text
    assert (
        Invitation.read(form.format(text, text[40:]) if "\n" in form else form.format(text))
        == invitation
    )


@pytest.mark.parametrize("text", ["", SAMPLE.text[:-1], SAMPLE.text.replace("47473", "99999")])
def test_part_of_an_invitation_is_refused(text):
    with pytest.raises(NetworkError, match="Copy all of it"):
        Invitation.read(text)


def test_a_guest_comes_back_by_itself_when_the_save_is_hosted_again(ours, host, join):
    invitation = ours.invitations()[RUNNERS]
    guest = join(invitation)
    guest.submit("F")
    until(lambda: guest.can_act, guest)
    ours.close()
    until(lambda: guest.away == ["the host"])
    path = ours.session.saver.path
    again = host(Game.open(path), path, port=None)
    assert again.invitations()[RUNNERS] == invitation
    until(lambda: guest.can_act, guest)
    assert [step.action for step in guest.view.steps] == ["F"]


def test_the_same_invitation_takes_the_seat_over(ours, join):
    first, second = (join(ours.invitations()[RUNNERS]) for _ in range(2))
    assert "somewhere else" in until(lambda: first.failure)
    assert second.can_act


def test_a_withdrawn_invitation_ends_its_visit_and_lets_nobody_in(ours, join):
    old = ours.invitations()[HUNTERS]
    guest = join(old)
    ours.withdraw(HUNTERS)
    assert "withdrawn" in until(lambda: guest.failure)
    assert "Ask the host for a new one" in join(old).failure
    assert join(ours.invitations()[HUNTERS]).seat == HUNTERS


def test_another_host_is_never_shown_the_key(ours, join, monkeypatch):
    heard = []
    monkeypatch.setattr(server.Server, "_admit", lambda _, __, hello: heard.append(hello) or "")
    guest = join(replace(ours.invitations()[HUNTERS], fingerprint="0" * 64))
    assert ("not the one that invited you" in guest.failure, heard) == (True, [])


def test_a_closed_port_and_a_taken_one_say_what_to_do(ours, host, join):
    invitation = ours.invitations()[HUNTERS]
    with pytest.raises(NetworkError, match="Choose another port"):
        host(small_game(), port=invitation.port)
    ours.close()
    assert "Ask the host to start hosting" in join(invitation).failure


def test_another_release_is_named(ours):
    with wire(ours.invitations()[HUNTERS], version="9.9.9/7", novelty=1) as guest:
        assert "you have 9.9.9. Install the same one" in guest.next("notice")["text"]


def test_keys_are_in_no_save_and_only_their_owner_reads_them(ours, home):
    keys = [invitation.key for invitation in ours.invitations().values()]
    written = ours.session.saver.path.read_text("utf-8") + repr(ours.invitations())
    assert not [key for key in keys if key in written]
    if os.name != "nt":
        assert {path.stat().st_mode & 0o077 for path in home.glob("hosting/*")} == {0}


@pytest.mark.parametrize(
    "messages",
    [
        ["{"],
        ['{"type":"step"}'],
        ["x" * (LARGEST_FROM_GUEST + 1)],
        ['{"type":"no","at":""}'] * 3 * MOST_A_SECOND,
    ],
    ids=["no json", "a field missing", "too large", "too many"],
)
def test_a_guest_past_a_limit_is_cut_off_and_the_game_goes_on(ours, join, messages):
    with wire(ours.invitations()[ONLOOKERS]) as guest, pytest.raises(ConnectionClosed):
        for message in messages:
            guest.connection.send(message)
        guest.next("never")
    assert join(ours.invitations()[RUNNERS]).can_act


def test_onlookers_are_limited_and_silent_callers_hold_nobody_up(ours, join, monkeypatch):
    monkeypatch.setattr(server, "MOST_ONLOOKERS", 2), monkeypatch.setattr(server, "MOST_UNKNOWN", 2)
    watching = ours.invitations()[ONLOOKERS]
    with ExitStack() as stack:
        stack.enter_context(socket.create_connection((LOOPBACK, watching.port)))
        silent = [stack.enter_context(wire(watching, hello=False)) for _ in range(3)]
        with pytest.raises(ConnectionClosed):
            silent[0].next("never")
        assert [join(watching).failure is None for _ in range(3)] == [True, True, False]
        guest = join(ours.invitations()[RUNNERS])
        guest.submit("F")
        until(lambda: ours.view.steps)
