"""Hosts and guests on this computer's loopback address."""

import json
import ssl
import time
from contextlib import contextmanager
from dataclasses import replace

from websockets.sync.client import connect

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.players import GUEST, Player, Seat
from hexchase.net.messages import VERSION

LOOPBACK = "127.0.0.1"
PATIENCE = 60
RUNNERS, HUNTERS = Seat(FUGITIVES), Seat(PURSUERS)
ONE_GUEST = {PURSUERS: Player(GUEST)}
TWO_GUESTS = {FUGITIVES: Player(GUEST), PURSUERS: Player(GUEST)}


def until(holds, *clients):
    deadline = time.monotonic() + PATIENCE
    while True:
        for client in clients:
            client.advance(lambda *_: None)
        if found := holds():
            return found
        assert time.monotonic() < deadline, "what was waited for never happened"
        time.sleep(0.001)


def play_randomly(clients, random, most=10_000):
    """Until all have seen the end, or that many decisions have been made."""
    for _ in range(most):
        until(
            lambda: any(c.can_act for c in clients) or all(c.view.state.outcome for c in clients),
            *clients,
        )
        for client in clients:
            if client.can_act:
                client.submit(random.choice(client.view.state.legal_actions()))
                break
        else:
            return


class Wire:
    """A guest written by hand, that can say anything."""

    def __init__(self, connection):
        self.connection, self.heard = connection, []

    def say(self, **message):
        self.connection.send(json.dumps(message))

    def next(self, kind):
        while True:
            self.heard.append(self.connection.recv(PATIENCE))
            if (message := json.loads(self.heard[-1]))["type"] == kind:
                return message


@contextmanager
def wire(invitation, hello=True, **changes):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    place = replace(invitation, address=LOOPBACK).place
    with connect(
        f"wss://{place}/", ssl=context, proxy=None, max_size=None, close_timeout=0.1
    ) as connection:
        guest = Wire(connection)
        if hello:
            guest.say(**{"type": "hello", "version": VERSION, "key": invitation.key} | changes)
        yield guest
