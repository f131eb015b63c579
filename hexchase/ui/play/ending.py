"""The end of a game: who won and why, how the dice ran, and the score of a match."""

from collections.abc import Callable
from functools import partial

from hexchase.core.sides import Side
from hexchase.game.game import Game
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback

_WIDTH = 680


def headline(game: Game) -> str:
    winner = game.state.outcome.winner if game.state.outcome else None
    if winner is None:
        return "A dead heat"
    name = game.players[winner].name
    return f"{name} wins" if name else f"The {winner} win"


def standing(game: Game) -> str:
    """The score of a match, in a sentence."""
    score = game.score()
    ahead, behind = sorted(Side, key=lambda side: -score[side])
    points = f"{score[ahead]:g}–{score[behind]:g}"
    name = game.players[ahead].name or game.label(ahead)
    if game.match_game == 1:
        lead = "It is level at" if score[ahead] == score[behind] else f"{name} leads"
        return f"{lead} {points}. Now swap sides for the second game."
    if score[ahead] == score[behind]:
        return f"The match is drawn, {points}."
    return f"{name} takes the match, {points}."


class EndDialog(Dialog):
    def __init__(
        self,
        app: App,
        game: Game,
        play: Callable[[Game], object],
        review: Callback,
        leave: Callback,
    ) -> None:
        super().__init__(app)
        assert game.state.outcome is not None
        self._game, self._outcome, self._luck = game, game.state.outcome, game.luck()
        self._play, self._review, self._leave = play, review, leave
        self.title = game.scenario.name
        if game.match_game:
            self.title += f": game {game.match_game} of 2"

    def measure(self, ui: Ui) -> tuple[float, float]:
        reason = ui.text_height(self._outcome.reason, _WIDTH - 50, theme.STORY)
        return _WIDTH, 408 + reason + (46 if self._game.match_game else 0)

    def draw_body(self, ui: Ui, box: Box) -> None:
        game, winner = self._game, self._outcome.winner
        colour = theme.SIDE_COLOURS[winner] if winner else theme.INK
        stars = box.top(44, gap=0).centred(140, 44).columns([3, 4, 3])
        for star in stars:
            ui.icon(star, "star", theme.GOLD)
        ui.label(
            box.top(50, gap=2), headline(game), theme.TITLE._replace(size=38), colour, "centre"
        )
        ui.paragraph(box, self._outcome.reason, theme.STORY, align="centre", gap=14)
        if game.match_game:
            ui.label(box.top(32, gap=14), standing(game), theme.HEADING, align="centre")
        again, review, leave = box.bottom(48, gap=14).columns(3, gap=8)
        for side, card in zip(Side, box.columns(2, gap=10), strict=True):
            self._draw_luck(ui, ui.card(card, pad=12), side)
        label = "Next game" if game.match_game == 1 else "Rematch"
        ui.button(again, label, lambda: self._play(game.rematch()), "swap", "r", primary=True)
        ui.button(review, "Review", self._review, "eye", "v")
        ui.button(leave, "Leave", partial(self.answer, self._leave), "quit")

    def _draw_luck(self, ui: Ui, box: Box, side: Side) -> None:
        luck, colour = self._luck[side], theme.SIDE_COLOURS[side]
        ui.label(box.top(24), self._game.label(side), theme.STRONG, colour)
        if not luck.rolls:
            ui.paragraph(box, "No roll was theirs to pass, so luck played no part.", theme.SMALL)
            return
        for title, count in ("Passed", luck.passed), ("Expected", luck.expected):
            row = box.top(18, gap=5)
            ui.label(row.left(76), title, theme.SMALL)
            ui.meter(
                row.inset(0, 2), count / luck.rolls, colour if title == "Passed" else theme.FAINT
            )
        ui.paragraph(box, luck.text[:1].upper() + luck.text[1:], theme.SMALL)
