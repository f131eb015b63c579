"""One question at a time to the AI's process."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from hexchase.ui.app import App

T = TypeVar("T")

_MOST_FAILURES = 3
_PATIENCE_SECONDS = 60


class AIGaveUpError(Exception):
    """The AI has failed several times running."""


class AIRequest(Generic[T]):
    def __init__(self, app: App) -> None:
        self._app = app
        self._asked: tuple[object, Future[T]] | None = None
        self._deadline = 0.0
        self._failures = 0

    def answer(self, question: Callable[..., T], subject: object, *args: object) -> T | None:
        """None until the answer is ready, when the window wakes. Ask again then."""
        app = self._app
        try:
            # A side's view of a position with secrets is a new object each time.
            if self._asked is None or subject not in self._asked[:1]:
                self.forget()
                self._asked = subject, app.worker.submit(question, subject, *args)
                self._deadline = app.clock() + _PATIENCE_SECONDS
                app.watch(self._asked[1])
            if not self._asked[1].done():
                if app.clock() > self._deadline:
                    raise TimeoutError("it does not answer")
                return None
            answer = self._asked[1].result()
        except Exception as error:
            self._start_again(error)
            return None
        self._asked, self._failures = None, 0
        return answer

    def _start_again(self, error: Exception) -> None:
        self._asked = None
        self._app.worker.close()
        self._failures = (self._failures + 1) % _MOST_FAILURES
        if not self._failures:
            raise AIGaveUpError(f"The AI keeps failing: {error}.") from error
        self._app.notify("The AI stopped unexpectedly. It has been started again.")
        self._app.wake()

    def forget(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None
