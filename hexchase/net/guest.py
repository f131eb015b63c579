"""A seat at somebody else's game. It finds its way back by itself when the line is cut."""

import asyncio
import socket
import ssl
from collections import deque
from time import monotonic
from typing import Literal, NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from hexchase.core.actions import GiveUp, IllegalActionError
from hexchase.core.rulings import Ruling
from hexchase.game.client import Client
from hexchase.game.game import Game
from hexchase.game.history import read_step
from hexchase.game.players import Player, Seat
from hexchase.game.session import Request, Think
from hexchase.game.view import SeatView
from hexchase.net.background import PING_SECONDS, QUIET, Background
from hexchase.net.errors import NetworkError
from hexchase.net.invitation import Invitation, fingerprint_of
from hexchase.net.messages import (
    FROM_HOST,
    LARGEST_FROM_HOST,
    MOST_A_SECOND,
    VERSION,
    Ask,
    Hello,
    Notice,
    Status,
)
from hexchase.net.views import hear

_OPEN_SECONDS = 8
_RETRY_SECONDS = 0.1, 0.3, 0.5, 1, 2
_SPACING_SECONDS = 1.5 / MOST_A_SECOND


class _Told(NamedTuple):
    view: SeatView
    status: Status
    game_number: int


class Guest(Client):
    """It starts to connect at once. Until `is_ready`, ask it nothing else but `failure`."""

    is_networked = True

    def __init__(self, invitation: Invitation) -> None:
        self._invitation = invitation
        self._latest: _Told | None = None
        self._shown: _Told | None = None
        """It catches up only in `advance`, so that nothing changes under a player's hand."""
        self._outbox: asyncio.Queue[Ask] | None = None
        self._asked = 0
        self._notices: deque[str] = deque(maxlen=8)
        self._background = Background(self._stay_connected)

    @property
    def is_ready(self) -> bool:
        return self._latest is not None

    @property
    def _told(self) -> _Told:
        self._shown = self._shown or self._latest
        assert self._shown is not None
        return self._shown

    @property
    def seat(self) -> Seat:
        return self._told.status.seat

    @property
    def seats(self) -> list[Seat]:
        return [self.seat]

    @property
    def view(self) -> SeatView:
        return self._told.view

    @property
    def game_number(self) -> int:
        return self._told.game_number

    @property
    def is_waiting(self) -> bool:
        """For the host: to be reached, or to deal with what it has been asked."""
        is_old = self._told is not self._latest or self._told.status.answered < self._asked
        return self._outbox is None or is_old

    @property
    def can_act(self) -> bool:
        return super().can_act and not self.is_waiting

    @property
    def away(self) -> list[str]:
        return self._told.status.away if self._outbox else ["the host"]

    @property
    def question(self) -> str | None:
        return None if self.is_waiting else self._told.status.question

    def objection(self, request: Request) -> str | None:
        return self._told.status.objections.get(request)

    def submit(self, text: str) -> None:
        action = read_step(self.view.state, text)
        if isinstance(action, GiveUp | Ruling):
            self._require("give up" if isinstance(action, GiveUp) else "ruling")
        elif self.view.awaited != self.seat:
            raise IllegalActionError("it is not your turn")
        self._ask(Ask(type="step", at=self._told.status.at, text=action))

    def roll(self) -> None:
        raise IllegalActionError("the host rolls the dice")

    def undo(self) -> None:
        self._require("undo")
        self._ask(Ask(type="undo", at=self._told.status.at))

    def rematch(self) -> None:
        self._require("rematch")
        self._ask(Ask(type="rematch", at=self._told.status.at))

    def answer(self, agrees: bool) -> None:
        self._ask(Ask(type="yes" if agrees else "no", at=self._told.status.at))

    def consult(self, request: Literal["hint", "review"]) -> SeatView:
        self._require(request)
        return self.view

    def set_player(self, seat: Seat, player: Player | None) -> None:
        raise IllegalActionError("only the host can do that")

    def set_master(self, present: bool) -> None:
        raise IllegalActionError("only the host can do that")

    def copy(self, steps: int | None = None) -> Game:
        raise IllegalActionError("only the host can do that")

    def advance(self, think: Think | None, script: str | None = None) -> bool:
        if self._background.error:
            raise self._background.error
        shown, self._shown = self._shown, self._latest
        return shown is not self._shown

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def close(self) -> None:
        self._background.stop()

    def _require(self, request: Request) -> None:
        if objection := self.objection(request):
            raise IllegalActionError(objection)

    def _ask(self, ask: Ask) -> None:
        if (outbox := self._outbox) is None:
            raise IllegalActionError("the host cannot be reached")
        self._asked += 1
        self._background.call(lambda: outbox.put_nowait(ask))

    # On the network's thread

    async def _stay_connected(self) -> None:
        tries = 0
        try:
            while True:
                try:
                    await self._visit()
                except (OSError, ValueError, WebSocketException) as error:
                    if not self.is_ready:
                        raise NetworkError(_advice(error, self._invitation)) from None
                if self._outbox:
                    self._outbox, tries = None, 0
                    if self._latest and not self._latest.view.state.outcome:
                        self._notices.append("The host cannot be reached. Trying again…")
                    self.on_change()
                await asyncio.sleep(_RETRY_SECONDS[min(tries, len(_RETRY_SECONDS) - 1)])
                tries += 1
        except NetworkError as error:
            self.failure, self._outbox = str(error), None
        finally:
            self.on_change()

    async def _visit(self) -> None:
        invitation = self._invitation
        async with _Connect(
            f"wss://{invitation.place}/",
            ssl=_any_certificate(),
            proxy=None,
            compression=None,
            user_agent_header=None,
            open_timeout=_OPEN_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=0.5,
            max_size=LARGEST_FROM_HOST,
            max_queue=4,
            logger=QUIET,
        ) as connection:
            certificate = connection.transport.get_extra_info("ssl_object").getpeercert(True)
            if fingerprint_of(certificate) != invitation.fingerprint:
                raise NetworkError(
                    f"The game at {invitation.place} is not the one that invited you. "
                    "Ask the host for a new invitation."
                )
            await connection.send(Hello(version=VERSION, key=invitation.key).model_dump_json())
            outbox: asyncio.Queue[Ask] = asyncio.Queue()
            sending = asyncio.create_task(_send(connection, outbox))
            try:
                await self._listen(connection, outbox)
            finally:
                sending.cancel()

    async def _listen(self, connection: ClientConnection, outbox: asyncio.Queue[Ask]) -> None:
        mirror = None
        while True:
            async with asyncio.timeout(None if mirror else _OPEN_SECONDS):
                text = await connection.recv()
            try:
                message = FROM_HOST.validate_json(text)
                mirror, view = hear(message, mirror)
            except (ValueError, ArithmeticError):
                raise NetworkError(
                    "The host sent something that this hexchase cannot read. "
                    "Check that you both have the same release."
                ) from None
            if isinstance(message, Notice):
                if message.final:
                    raise NetworkError(message.text)
                self._notices.append(message.text)
            elif isinstance(message, Status) and view and mirror:
                if self._outbox is not outbox:
                    self._notices += ["You are back in the game."] * self.is_ready
                    self._asked = 0
                self._latest, self._outbox = _Told(view, message, mirror.game_number), outbox
            self.on_change()


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Go only where the invitation says."""
        return exc


def _any_certificate() -> ssl.SSLContext:
    """No authority vouches for a host. Its fingerprint is checked before the key is shown."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


async def _send(connection: ClientConnection, outbox: asyncio.Queue[Ask]) -> None:
    while True:
        ask, began = await outbox.get(), monotonic()
        await connection.send(ask.model_dump_json())
        await asyncio.sleep(_SPACING_SECONDS - (monotonic() - began))


def _advice(error: Exception, invitation: Invitation) -> str:
    place = invitation.place
    if isinstance(error, socket.gaierror):
        return f"No computer called {invitation.address} can be found. Check it with the host."
    if isinstance(error, ConnectionRefusedError):
        return f"Nothing is listening at {place}. Ask the host to start hosting, and try again."
    if isinstance(error, ssl.SSLError | WebSocketException | ConnectionResetError):
        return f"What answers at {place} is not a hexchase game. Check the port with the host."
    return (
        f"There is no answer from {place}. From outside the host's network you need "
        "a forwarded port or a VPN, and the host's firewall must let the game in."
    )
