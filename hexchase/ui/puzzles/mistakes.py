"""The wait while a game's mistakes are found."""

from collections.abc import Sequence

from hexchase.ai.verdict import Verdict
from hexchase.core.sides import Side
from hexchase.game.view import SeatView
from hexchase.solo.puzzles.attempt import Attempt
from hexchase.solo.puzzles.mistakes import NONE_FOUND, MistakePuzzle, find_mistakes
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui
from hexchase.ui.play.ai_request import AIGaveUpError, AIRequest
from hexchase.ui.puzzles.play import PuzzleScreen


class MistakesDialog(dialogs.Dialog):
    title = "Try your mistakes again"
    size = (460, 150)

    def __init__(self, app: App, game: SeatView, sides: Sequence[Side]) -> None:
        super().__init__(app)
        self._game, self._sides = game, sides
        self._request: AIRequest[list[Verdict]] = AIRequest(app)

    def update(self, seconds: float) -> None:
        app, game = self.app, self._game
        actions = [step.action for step in game.steps]
        try:
            found = self._request.answer(
                find_mistakes, game.start, actions, self._sides, app.ai_nodes
            )
        except AIGaveUpError as error:
            app.pop()
            app.notify(str(error))
            return
        if found:
            app.replace(PuzzleScreen(app, Attempt(MistakePuzzle(game, found, app.ai_nodes))))
        elif found is not None:
            app.pop()
            dialogs.tell(app, "Nothing to try again", NONE_FOUND)

    def closed(self) -> None:
        self._request.forget()

    def draw_body(self, ui: Ui, box: Box) -> None:
        ui.paragraph(box, "Looking through the game…")
