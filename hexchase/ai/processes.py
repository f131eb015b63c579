"""Other processes to think in: so that a window never waits for the AI, and to use every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing import connection, resource_tracker
from typing import Any, TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]
"""Is told the share of some long work that is done, often. It cancels the work by raising."""


def unwatched(share: float) -> None:
    """The progress of work that nobody is watching."""


class WorkerDiedError(RuntimeError):
    """The process ended before it answered."""


class Worker:
    """Runs functions one at a time. The process lives on between them, and so do its caches."""

    def __init__(self) -> None:
        self._child: _Child | None = None

    def submit(
        self, function: Callable[..., T], *args: object, progress: Progress | None = None
    ) -> Future[T]:
        """`progress` is called, on another thread, with what the function gives its own."""
        if self._child is None or self._child.mourned:
            self.close()
            self._child = _Child()
        return self._child.courier.submit(self._child.call, function, args, progress)

    def close(self) -> None:
        """End the process at once. The next `submit` starts another."""
        if self._child:
            self._child.courier.shutdown(wait=False, cancel_futures=True)
            self._child.process.kill()
            self._child.process.join()
            self._child = None


class _Child:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with ctrl_c_held():
            self.process.start()
        far_end.close()
        self.courier = ThreadPoolExecutor(max_workers=1)
        self._has_started = False
        self.mourned = False
        """Its death has been reported, as it is once even if it died with nothing to do."""

    def call(
        self, function: Callable[..., Any], args: tuple[object, ...], progress: Progress | None
    ) -> Any:
        try:
            self._await_start()
            self._pipe.send((function, args, progress is not None))
            while isinstance(message := self._pipe.recv(), float):
                assert progress
                progress(message)
            result, error = message
        except (EOFError, OSError) as cause:
            self.mourned = True
            raise WorkerDiedError("the AI's process has stopped") from cause
        if error:
            raise error
        return result

    def _await_start(self) -> None:
        """On Windows the pipe stays open for ever if the process dies before taking its end."""
        if not self._has_started:
            if self._pipe not in connection.wait([self._pipe, self.process.sentinel]):
                raise EOFError
            self._has_started = self._pipe.recv()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent alone to answer.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    pipe.send(True)
    while True:
        try:
            function, args, is_watched = pipe.recv()
        except EOFError:
            return
        try:
            result = function(*args, progress=_reporter(pipe)) if is_watched else function(*args)
        except Exception as error:
            pipe.send((None, error))
        else:
            pipe.send((result, None))


def _reporter(pipe: Any) -> Progress:
    """It sends each whole percent once."""
    send = lru_cache(1)(lambda percent: pipe.send(percent / 100))
    return lambda share: send(int(100 * share))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A process started in here is deaf to Ctrl-C even while it loads. We hear it afterwards."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    resource_tracker.ensure_running()  # Starting it would lift the mask.
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
        if heard:
            signal.raise_signal(signal.SIGINT)
