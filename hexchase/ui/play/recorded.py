"""A game whose result goes into the player's record."""

from concurrent.futures import Future

from hexchase.game.client import Client
from hexchase.solo.results import Entered, enter, thrown_away_text, weigh_game
from hexchase.solo.store import StoreError
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.job import own_worker
from hexchase.ui.play.result import Choice, Note
from hexchase.ui.play.screen import PlayScreen


class RecordedScreen(PlayScreen):
    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app, client)
        self._entered: Entered | None = None
        self._points: Future[float | None] | None = None

    def ended(self) -> None:
        self._entered = self._points = None
        try:
            self._entered = enter(self.game)
        except StoreError as error:
            self.app.notify(str(error))
        if self._entered and self._entered.is_to_weigh:
            self._weigh(self._entered)

    def _weigh(self, entered: Entered) -> None:
        """In a process of its own, which goes on though the next game has begun."""
        app, steps = self.app, [step.action for step in self.game.steps]
        worker = own_worker(app)
        self._points = worker.submit(
            weigh_game, entered.result, self.game.start, steps, app.ai_nodes
        )
        app.watch(self._points)
        if worker is not app.worker:
            self._points.add_done_callback(lambda _: worker.close())

    def result_notes(self) -> list[Note]:
        if not (entered := self._entered):
            return []
        notes = [Note(f"medals/{entered.medal}" if entered.medal else "record", entered.text)]
        is_weighed = self._points and self._points.done() and not self._points.exception()
        if self._points and is_weighed and (points := self._points.result()) is not None:
            notes.append(Note("scales", thrown_away_text(points)))
        return notes

    def result_choices(self) -> list[Choice]:
        usual, entered = super().result_choices(), self._entered
        if not (entered and (after := entered.next)):
            return usual
        onward = Choice(after.label, lambda: self.app.go(places.Play(after.game())), "next", "n")
        return [onward, *usual] if entered.result.won else [*usual, onward]
