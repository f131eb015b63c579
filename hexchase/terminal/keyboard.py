"""Reading a line without being deaf to the network meanwhile."""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread

from hexchase.scenario.text import plain
from hexchase.terminal.console import is_interactive


class Keyboard:
    """It reads only when a line is wanted, so a script's lines wait for their turn."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._line: Future[str] | None = None
        # Python could not close the usual one at exit while a thread was waiting on it.
        self._input = open(  # noqa: SIM115
            sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False
        )

    def listen(self) -> None:
        if self._line is None:
            line = self._line = Future()
            line.add_done_callback(lambda _: self._wake())
            Thread(target=lambda: line.set_result(self._input.readline()), daemon=True).start()

    @property
    def has_line(self) -> bool:
        return self._line is not None and self._line.done()

    def take(self) -> str | None:
        """None at the end of input."""
        assert self._line is not None
        line, self._line = self._line.result(), None
        if not (line and is_interactive()):
            print(plain(line))
        return plain(line) if line else None
