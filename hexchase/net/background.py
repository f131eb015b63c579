"""An event loop on a thread of its own, so that no screen ever waits for the network."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any

QUIET = logging.Logger("hexchase.net")
"""For the library, whose own log would show the messages, and the keys in them."""
QUIET.disabled = True

PING_SECONDS = 10
_CLOSING_SECONDS = 3


class Background:
    def __init__(self, main: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda *_: None)  # Strangers' failed handshakes.
        self._task = self._loop.create_task(main())
        self.error: Exception | None = None
        """A fault of ours, for the screen's thread to raise."""
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def call(self, act: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # It has ended.
            self._loop.call_soon_threadsafe(self._attempt, act)

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Exception as error:
            self.error = error

    def stop(self) -> None:
        self.call(self._task.cancel)
        self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.get_loop().run_until_complete(self._task)
        except asyncio.CancelledError:
            pass
        except Exception as error:
            self.error = error
