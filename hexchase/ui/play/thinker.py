"""One question at a time to the AI's process."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from hexchase.core.state import State
from hexchase.ui.app import App

T = TypeVar("T")

_MOST_FAILURES = 3


class ThinkerGaveUpError(Exception):
    """The AI has failed several times running."""


class Thinker(Generic[T]):
    def __init__(self, app: App) -> None:
        self._app = app
        self._asked: tuple[State, Future[T]] | None = None
        self._failures = 0

    def answer(self, question: Callable[..., T], state: State, *args: object) -> T | None:
        """None until the answer is ready, when the window wakes. Ask again then."""
        if self._asked is None or self._asked[0] is not state:
            self.forget()
            self._asked = state, self._app.worker.submit(question, state, *args)
            self._app.watch(self._asked[1])
        future = self._asked[1]
        if not future.done():
            return None
        self._asked = None
        try:
            answer = future.result()
        except Exception as error:
            self._failures += 1
            if self._failures == _MOST_FAILURES:
                self._failures = 0
                raise ThinkerGaveUpError(f"The AI keeps failing: {error}.") from error
            self._app.notify("The AI stopped unexpectedly. It has been started again.")
            self._app.worker.close()
            return None
        self._failures = 0
        return answer

    def forget(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None
