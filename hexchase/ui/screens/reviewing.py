"""A review in the making: estimated step by step, and then exact if it can be."""

from hexchase.ai.processes import Worker
from hexchase.ai.review import exact_review, weigh
from hexchase.ai.verdict import Verdict
from hexchase.game.view import SeatView
from hexchase.ui.app import App
from hexchase.ui.job import Job
from hexchase.ui.play.ai_request import AIGaveUpError, AIRequest


class Reviewing:
    def __init__(self, app: App, game: SeatView, allowed: bool) -> None:
        self.verdicts: list[Verdict] = []
        self._app, self._states = app, game.states
        self._steps = [step.action for step in game.steps] if allowed else []
        self._request: AIRequest[Verdict] = AIRequest(app)
        self._worker = Worker()
        """Its own, so that leaving stops the solver and frees its memory."""
        self._solving: Job[list[Verdict] | None] | None = None
        self._will_solve = bool(self._steps) and not app.ai_nodes

    @property
    def status(self) -> str:
        if len(self.verdicts) < len(self._steps):
            return f"checking, {len(self.verdicts) / len(self._steps):.0%}"
        if self._solving and self._solving.share is not None:
            return f"making exact, {self._solving.share:.0%}"
        if not any(verdict.before is not None for verdict in self.verdicts):
            return ""
        return "exact" if all(verdict.exact for verdict in self.verdicts) else "estimated"

    def update(self) -> None:
        if len(self.verdicts) < len(self._steps):
            self._weigh_next()
        elif self._will_solve:
            self._will_solve = False
            if not all(verdict.exact for verdict in self.verdicts):
                self._solving = Job(
                    self._app, self._worker, exact_review, self._states, self._steps
                )
        if self._solving and (future := self._solving.future).done():
            # If the solver has failed, the estimates still stand.
            self.verdicts = (not future.exception() and future.result()) or self.verdicts
            self.stop()

    def _weigh_next(self) -> None:
        app, index = self._app, len(self.verdicts)
        try:
            verdict = self._request.answer(
                weigh, self._states[index], self._steps[index], index, app.ai_nodes
            )
        except AIGaveUpError as error:
            self._steps, self._will_solve = [], False
            app.notify(f"{error} You can still step through the game.")
            return
        if verdict:
            self.verdicts.append(verdict)
            app.wake()

    def stop(self) -> None:
        self._request.forget()
        self._solving = None
        self._worker.close()
