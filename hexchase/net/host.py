"""Hosting: the session runs on the network's thread, and this screen is one more of its clients."""

import secrets
import socket
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Literal, NamedTuple

from hexchase.ai.bots import choose
from hexchase.ai.processes import Worker
from hexchase.core.actions import Action
from hexchase.core.state import State
from hexchase.game.autosave import Autosave
from hexchase.game.client import LocalClient
from hexchase.game.game import Game
from hexchase.game.players import MASTER, ONLOOKERS, Player, Seat
from hexchase.game.session import Request, Session, Think
from hexchase.game.view import SeatView
from hexchase.net.addresses import own_addresses
from hexchase.net.background import Background
from hexchase.net.errors import NetworkError
from hexchase.net.invitation import Invitation, is_address
from hexchase.net.keyring import Keyring
from hexchase.net.room import Room, hosted_policy
from hexchase.net.server import Server
from hexchase.scenario.folders import explain

_MOST_FAILURES = 3


class HostOptions(NamedTuple):
    """None keeps what this game had when it was last hosted, or else the default."""

    listen: str | None = None
    port: int | None = None
    address: str | None = None
    hints: bool | None = None


class Host(LocalClient):
    """It listens from when it is made until it is closed. Raises NetworkError if it cannot."""

    is_networked = True

    def __init__(self, game: Game, path: Path | None, options: HostOptions) -> None:
        game.hosting_id, game.manual_dice = game.hosting_id or secrets.token_hex(8), False
        self._keyring = keyring = Keyring(game.hosting_id)
        chosen = {key: value for key, value in options._asdict().items() if value is not None}
        if options.address:
            chosen["address"] = _checked(options.address)
        wanted = keyring.stored.model_copy(update=chosen)
        listener = _listen(wanted.listen, wanted.port)
        keyring.change(**chosen | {"port": listener.getsockname()[1]})

        game.assisted |= wanted.hints  # A guest's computer gives its own.
        super().__init__(Session(game, Autosave(game, path), hosted_policy(wanted.hints)))
        self.session.save(even_unchanged=True)
        self._room, self._lock = Room(self.session), RLock()
        self._worker, self._failures, self._paused = Worker(), 0, False
        self._thought: tuple[tuple[State, str], Future[Action]] | None = None
        self._saw_the_end: set[Seat] = set()
        self._server = Server(self._room, keyring, self._lock, self._move_on)
        self._background = Background(lambda: self._server.listen(listener))
        self._background.call(self._move_on)

    # Invitations

    @property
    def addresses(self) -> list[str]:
        """The first is the one that invitations name."""
        stored = self._keyring.stored
        return [*dict.fromkeys(filter(None, [stored.address, *own_addresses(stored.listen)]))]

    def name_address(self, address: str) -> None:
        with self._lock:
            self._keyring.change(address=_checked(address))

    def invitations(self) -> dict[Seat, Invitation]:
        with self._lock:
            room, keyring, address = self._room, self._keyring, self.addresses[0]
            host = address, keyring.stored.port, keyring.fingerprint
            seats = *room.guest_seats, ONLOOKERS
            return {seat: Invitation(*host, keyring.key_for(room.seated(seat))) for seat in seats}

    def withdraw(self, seat: Seat) -> None:
        """Whoever has come by that invitation is sent away, and the seat gets a new one."""
        with self._changing():
            self._keyring.withdraw(self._room.seated(seat))

    def guests_at(self, seat: Seat) -> int:
        return self._room.present[self._room.seated(seat)]

    @property
    def is_done(self) -> bool:
        """Whether nothing is left to play, and every guest has seen the end and gone."""
        with self._lock:
            game, seats = self.session.game, self._room.guest_seats
            over = game.state.outcome is not None and game.match_game != 1
            return over and self._saw_the_end >= set(seats) and not any(map(self.guests_at, seats))

    # The client at this screen

    @property
    def seats(self) -> list[Seat]:
        own = [seat for seat in self.session.people if seat not in self._room.guest_seats]
        return [*own, *[MASTER] * self.session.game.has_master] or [ONLOOKERS]

    @property
    def view(self) -> SeatView:
        with self._lock:
            return super().view

    @property
    def away(self) -> list[str]:
        with self._lock:
            return self._room.away

    @property
    def question(self) -> str | None:
        with self._lock:
            return next(filter(None, map(self._room.question, self.seats)), None)

    def answer(self, agrees: bool) -> None:
        with self._changing():
            self._room.answer(next(filter(self._room.question, self.seats), self.seat), agrees)

    def objection(self, request: Request) -> str | None:
        with self._lock:
            return self._room.objection(self.seat, request)

    def submit(self, text: str) -> None:
        with self._changing():
            self._room.submit(self._seat_for(text), text)

    def undo(self) -> None:
        with self._changing():
            self._room.propose(self.seat, "undo")

    def rematch(self) -> None:
        with self._changing():
            self._room.propose(self.seat, "rematch")

    def consult(self, request: Literal["hint", "review"]) -> SeatView:
        with self._changing():
            return super().consult(request)

    def set_player(self, seat: Seat, player: Player | None) -> None:
        with self._changing():
            self._failures = 0
            super().set_player(seat, player)

    def set_master(self, present: bool) -> None:
        with self._changing():
            super().set_master(present)

    def copy(self, steps: int | None = None) -> Game:
        with self._lock:
            return super().copy(steps)

    def save(self) -> None:
        with self._lock:
            super().save()

    def advance(self, think: Think | None, script: str | None = None) -> bool:
        """The game goes on by itself, whatever this screen is doing, unless it pauses the bots."""
        if self._background.error:
            raise self._background.error
        if self._paused != (think is None):
            with self._changing():
                self._paused = think is None
        return False

    def take_notices(self) -> list[str]:
        with self._lock:
            return super().take_notices()

    def close(self) -> None:
        self._background.stop()
        with self._lock:
            self._paused = True
            self._worker.close()
            super().close()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
        self._background.call(self._move_on)

    # On the network's thread

    def _move_on(self) -> None:
        """Nobody is told of a step before it is saved."""
        with self._lock:
            session, room = self.session, self._room
            stalled = self._paused or self._failures >= _MOST_FAILURES
            while session.advance(None if stalled else self._think):
                pass
            session.save()
            self._server.update()
            here = {*filter(self.guests_at, room.guest_seats)}
            self._saw_the_end = self._saw_the_end | here if session.game.state.outcome else set()
            session.notices += [text for seat, text in room.notices if seat in self.seats]
            room.notices = []
        self.on_change()

    def _think(self, state: State, level: str, seed: int) -> Action | None:
        if self._thought is None or self._thought[0] != (state, level):
            self._thought = (state, level), self._worker.submit(choose, state, level, seed, None)
            self._thought[1].add_done_callback(lambda _: self._background.call(self._move_on))
        future = self._thought[1]
        if not future.done():
            return None
        self._thought = None
        if error := future.exception():
            self._failures += 1
            self.session.notices.append(f"The AI has failed: {error}. You can change the players.")
            self._background.call(self._move_on)
            return None
        self._failures = 0
        return future.result()


def _checked(address: str) -> str:
    address = address.strip().strip("[]").lower()
    if not is_address(address):
        raise NetworkError("An address is a name or a number, such as 192.168.1.20, with no port.")
    return address


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server(
            (address, port), family=family, dualstack_ipv6=address == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        cause = explain(error).partition(" (while")[0] if isinstance(error, OSError) else error
        raise NetworkError(
            f"Cannot listen on {address}, port {port}: {cause}. "
            "Choose another port, or one of this computer's own addresses."
        ) from None
    # Connections inherit this. Without it, an update's second message waits 40 ms for the first.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
