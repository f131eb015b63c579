"""A game whose result goes into the player's record."""

from hexchase.game.client import Client
from hexchase.solo.results import Entered, enter
from hexchase.solo.store import StoreError
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.play.result import Choice, Note
from hexchase.ui.play.screen import PlayScreen


class RecordedScreen(PlayScreen):
    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app, client)
        self._entered: Entered | None = None

    def ended(self) -> None:
        self._entered = None
        try:
            self._entered = enter(self.game)
        except StoreError as error:
            self.app.notify(str(error))

    def result_notes(self) -> list[Note]:
        if not (entered := self._entered):
            return []
        return [Note(f"medals/{entered.medal}" if entered.medal else "record", entered.text)]

    def result_choices(self) -> list[Choice]:
        usual, entered = super().result_choices(), self._entered
        if not (entered and (after := entered.next)):
            return usual
        onward = Choice(after.label, lambda: self.app.go(places.Play(after.game())), "next", "n")
        return [onward, *usual] if entered.result.won else [*usual, onward]
