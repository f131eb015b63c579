"""The end of a game: who won and why, how the dice ran, and the score of a match."""

from functools import partial

from hexchase.core.sides import Side
from hexchase.game.history import History
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.kit.text import capital
from hexchase.ui.play.portraits import draw_faces
from hexchase.ui.play.text import fortune, headline, is_defeat, match_score_text, seat_name
from hexchase.ui.systems import cast

_WIDTH = 680


class EndDialog(Dialog):
    def __init__(
        self,
        app: App,
        game: History,
        rematch: Callback,
        review: Callback,
        leave: Callback,
    ) -> None:
        super().__init__(app)
        assert game.state.outcome is not None
        self._game, self._outcome, self._luck = game, game.state.outcome, game.luck()
        self._rematch, self._review, self._leave = rematch, review, leave
        self.title = game.scenario.name
        if game.match_game:
            self.title += f": game {game.match_game} of 2"

    def measure(self, ui: Ui) -> tuple[float, float]:
        reason = ui.text_height(self._outcome.reason, _WIDTH - 50, theme.STORY)
        return _WIDTH, 456 + reason + (46 if self._game.match_game else 0)

    def draw_body(self, ui: Ui, box: Box) -> None:
        game, winner = self._game, self._outcome.winner
        colour = theme.SIDE_COLOURS[winner] if winner else theme.INK
        self._draw_winners(ui, box.top(92, gap=0))
        ui.label(
            box.top(50, gap=2),
            headline(game, self._outcome),
            theme.TITLE._replace(size=38),
            colour,
            "centre",
        )
        ui.paragraph(box, self._outcome.reason, theme.STORY, align="centre", gap=14)
        if game.match_game:
            ui.label(box.top(32, gap=14), match_score_text(game), theme.HEADING, align="centre")
        again, review, leave = box.bottom(48, gap=14).columns(3, gap=8)
        for side, card in zip(Side, box.columns(2, gap=10), strict=True):
            self._draw_luck(ui, ui.card(card, pad=12), side)
        label = "Next game" if game.match_game == 1 else "Rematch"
        ui.button(again, label, self._rematch, "swap", "r", primary=True)
        ui.button(review, "Review", self._review, "eye", "v")
        ui.button(leave, "Leave", partial(self.answer, self._leave), "quit")

    def _draw_winners(self, ui: Ui, box: Box) -> None:
        sides = [self._outcome.winner] if self._outcome.winner else Side
        members = [member for side in sides for member in cast(self._game.state, side)]
        faces = box.centred(min(380, len(members) * (box.height + theme.GAP)), box.height)
        draw_faces(ui, faces, members)
        if not is_defeat(self._game, self._outcome):
            row = box.centred(faces.width + 160, box.height)
            for size in 24, 40:
                ui.icon(row.left(size), "star", theme.GOLD)
                ui.icon(row.right(size), "star", theme.GOLD)

    def _draw_luck(self, ui: Ui, box: Box, side: Side) -> None:
        luck, colour = self._luck[side], theme.SIDE_COLOURS[side]
        head = box.top(24)
        if luck.rolls:
            ui.label(head.right(90), fortune(luck), theme.STORY, align="right")
        ui.label(head, seat_name(self._game, side), theme.STRONG, colour)
        if not luck.rolls:
            ui.paragraph(box, "No roll was theirs to pass, so luck played no part.", theme.SMALL)
            return
        for title, count in ("Passed", luck.passed), ("Expected", luck.expected):
            row = box.top(18, gap=5)
            ui.label(row.left(76), title, theme.SMALL)
            ui.meter(
                row.inset(0, 2), count / luck.rolls, colour if title == "Passed" else theme.FAINT
            )
        ui.paragraph(box, f"{capital(luck.text)}.", theme.SMALL)
