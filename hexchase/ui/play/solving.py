"""The wait while the perfect level solves the board."""

from collections.abc import Callable
from contextlib import suppress

from hexchase.ai.bots import prepare_perfect
from hexchase.core.state import State
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.job import Job
from hexchase.ui.kit import Box, Ui, theme


class Solving:
    """`give_up` is called if the player would rather not wait."""

    def __init__(self, app: App, give_up: Callable[[], object]) -> None:
        self._app, self._give_up = app, give_up
        self._asked: tuple[State, Job[str | None]] | None = None
        self._notice: str | None = None
        self.has_finished = False

    def is_ready(self, state: State) -> bool:
        """Ask again when the window wakes. A failure is left for the AI's own turn to report."""
        app = self._app
        with suppress(OSError):
            if self._asked is None or self._asked[0] is not state:
                self._asked = state, Job(app, app.worker, prepare_perfect, state)
            job = self._asked[1]
            if not job.future.done():
                if job.share is not None and not isinstance(app.screen, SolvingDialog):
                    app.push(SolvingDialog(app, job, self._stop))
                return False
            notice = (
                None if job.future.cancelled() or job.future.exception() else job.future.result()
            )
            if notice and notice != self._notice:
                app.notify(notice)
            self._notice = notice
        self.has_finished = True
        return True

    def close(self) -> None:
        if self._asked:
            self._asked[1].stop()
        self._asked = None

    def _stop(self) -> None:
        self.close()
        self._give_up()


class SolvingDialog(Dialog):
    title = "Solving the board"
    size = (560, 240)

    def __init__(self, app: App, job: Job[str | None], stop: Callable[[], None]) -> None:
        super().__init__(app)
        self._job, self._stop = job, stop

    def update(self, seconds: float) -> None:
        if self._job.future.done():
            self.app.pop()

    def back(self) -> None:
        self.answer(self._stop)

    def draw_body(self, ui: Ui, box: Box) -> None:
        ui.button(box.bottom(40, gap=12).right(260), "Don’t wait: play against hard", self.back)
        share = self._job.share or 0
        ui.meter(box.bottom(24, gap=10), share, theme.GREEN, f"{share:.0%}")
        text = "The perfect level works out every position first. Next time it will remember them."
        ui.paragraph(box, text, theme.STORY)
