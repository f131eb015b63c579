"""The host's end of the connections. No guest can hold up another, or the game."""

import asyncio
import socket
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from time import monotonic

from pydantic import ValidationError
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from hexchase.core.actions import IllegalActionError
from hexchase.game.players import ONLOOKERS, Seat
from hexchase.game.view import SeatView
from hexchase.net.background import PING_SECONDS, QUIET
from hexchase.net.keyring import Keyring
from hexchase.net.messages import (
    LARGEST_FROM_GUEST,
    MOST_A_SECOND,
    VERSION,
    Ask,
    Hello,
    Notice,
    Status,
)
from hexchase.net.room import Room
from hexchase.net.views import changes

MOST_ONLOOKERS = 32
MOST_UNKNOWN = 32
"""Connections that have shown no key yet. The oldest makes room for a new one."""
HELLO_SECONDS = 5
_SEND_SECONDS = 20
_LAST_WORDS_SECONDS = 1

_WITHDRAWN = (
    "This invitation has been withdrawn, or is for another game. Ask the host for a new one."
)
_TAKEN = "The host has given your seat to somebody else. Ask for it back, and then join again."
_REPLACED = "Your seat has been joined from somewhere else, with the same invitation."
_FULL = f"The game already has {MOST_ONLOOKERS} onlookers. Try again when one has left."


class _Line:
    """One guest. It is sent only the newest view, so nothing piles up for a slow one."""

    def __init__(self, connection: ServerConnection, key: str, invited: Seat) -> None:
        self.connection, self.key, self.invited = connection, key, invited
        self.view: SeatView | None = None
        self.status: Status | None = None
        self.notices: deque[Notice] = deque(maxlen=8)
        self.answered = 0
        self.dismissed = False
        self.due = asyncio.Event()
        self.due.set()

    def tell(self, text: str, final: bool = False) -> None:
        if not self.dismissed:
            self.notices.append(Notice(text=text[:2000], final=final))
        self.dismissed |= final
        self.due.set()


class Server:
    """It runs on the network's thread, and touches the room only with the `lock`."""

    def __init__(
        self,
        room: Room,
        keyring: Keyring,
        lock: AbstractContextManager[object],
        changed: Callable[[], None],
    ) -> None:
        self._room, self._keyring, self._lock, self._changed = room, keyring, lock, changed
        self._lines: list[_Line] = []
        self._unknown: list[ServerConnection] = []
        self._statuses: dict[Seat, tuple[SeatView, Status]] = {}
        """Worked out once for all the onlookers."""

    async def listen(self, listener: socket.socket) -> None:
        """Until it is cancelled."""
        async with serve(
            self._attend,
            sock=listener,
            ssl=self._keyring.tls,
            origins=[None],  # No web page may call.
            compression=None,
            server_header=None,
            open_timeout=HELLO_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=_LAST_WORDS_SECONDS,
            max_size=LARGEST_FROM_GUEST,
            logger=QUIET,
        ):
            try:
                await asyncio.Future()
            finally:
                self._changed()
                await asyncio.sleep(0.1)  # The last move goes out before the lines close.

    def update(self) -> None:
        """The game or the company has changed. Call it with the lock."""
        room, self._statuses = self._room, {}
        for line in self._lines:
            seat = room.seated(line.invited)
            if line.key not in self._keyring.stored.seats:
                line.tell(_WITHDRAWN, final=True)
            elif not room.is_open(seat):
                line.tell(_TAKEN, final=True)
            for reader, text in room.notices:
                if reader == seat:
                    line.tell(text)
            line.due.set()

    async def _attend(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError, ValidationError):
            line = self._admit(connection, await self._hello(connection))
            if isinstance(line, str):
                await connection.send(Notice(text=line, final=True).model_dump_json())
                return
            tasks = [asyncio.create_task(work) for work in (self._read(line), self._write(line))]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                self._lines.remove(line)
                with self._lock:
                    self._room.present[line.invited] -= 1
                self._changed()

    async def _hello(self, connection: ServerConnection) -> Hello:
        self._unknown.append(connection)
        if len(self._unknown) > MOST_UNKNOWN:
            self._unknown.pop(0).transport.abort()
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                return Hello.model_validate_json(await connection.recv())
        finally:
            with suppress(ValueError):
                self._unknown.remove(connection)

    def _admit(self, connection: ServerConnection, hello: Hello) -> _Line | str:
        """The guest's line, or why it has none."""
        with self._lock:
            invited = self._keyring.seat_for(hello.key)
            if invited is None:
                return _WITHDRAWN
            if hello.version != VERSION:
                ours, theirs = (each.partition("/")[0] for each in (VERSION, hello.version))
                return f"The host has hexchase {ours} and you have {theirs}. Install the same one."
            if not self._room.is_open(self._room.seated(invited)):
                return _TAKEN
            same = [line for line in self._lines if line.invited == invited]
            if invited == ONLOOKERS and len(same) >= MOST_ONLOOKERS:
                return _FULL
            for earlier in same if invited != ONLOOKERS else ():
                earlier.tell(_REPLACED, final=True)
            self._lines.append(line := _Line(connection, hello.key, invited))
            self._room.present[invited] += 1
        self._changed()
        return line

    async def _read(self, line: _Line) -> None:
        times: deque[float] = deque(maxlen=MOST_A_SECOND)
        async for message in line.connection:
            if len(times) == MOST_A_SECOND and monotonic() - times[0] < 1:
                return
            times.append(monotonic())
            ask = Ask.model_validate_json(message)
            with self._lock:
                seat = self._room.seated(line.invited)
                if line.dismissed or not self._room.is_open(seat):
                    continue
                try:
                    self._room.grant(seat, ask)
                except IllegalActionError as error:
                    line.tell(f"Refused: {error}.")
                line.answered += 1
            self._changed()
            await asyncio.sleep(0)  # A burst from one guest must not keep the others waiting.

    async def _write(self, line: _Line) -> None:
        while True:
            await line.due.wait()
            line.due.clear()
            is_last = line.dismissed
            messages = [notice.model_dump_json() for notice in line.notices]
            line.notices.clear()
            if not is_last:
                messages += self._news(line)
            for message in messages:
                async with asyncio.timeout(_SEND_SECONDS):
                    await line.connection.send(message)
            if is_last:
                return

    def _news(self, line: _Line) -> list[str]:
        with self._lock:
            room, seat = self._room, self._room.seated(line.invited)
            view, number = room.session.view(seat), room.session.game_number
            if seat not in self._statuses or self._statuses[seat][0] is not view:
                self._statuses[seat] = view, room.status(seat)
            status = self._statuses[seat][1].model_copy(update={"answered": line.answered})
        news = [message.model_dump_json() for message in changes(line.view, view, number)]
        if news or status != line.status:
            news.append(status.model_dump_json())
        line.view, line.status = view, status
        return news
