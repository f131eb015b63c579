"""Long work in another process, which tells the window how far it has got."""

from collections.abc import Callable
from typing import Generic, TypeVar

from hexchase.ai.processes import Worker
from hexchase.ui.app import App

T = TypeVar("T")


class Job(Generic[T]):
    """The function is given its arguments and a `progress`. The window wakes at each change."""

    def __init__(self, app: App, worker: Worker, function: Callable[..., T], *args: object) -> None:
        self._app, self._worker = app, worker
        self.share: float | None = None
        """None until the function has found that it has work to do."""
        self.future = worker.submit(function, *args, progress=self._reach)
        app.watch(self.future)

    def _reach(self, share: float) -> None:
        self.share = share
        self._app.wake()

    def stop(self) -> None:
        if not self.future.done():
            self._worker.close()


def own_worker(app: App) -> Worker:
    """For work that must not wait behind the AI's, unless the AI is held to a few nodes."""
    return app.worker if app.ai_nodes else Worker()
