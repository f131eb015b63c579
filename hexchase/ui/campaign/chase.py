"""An outing's chase: the usual game, with what is at stake above it."""

from hexchase.game.client import Client
from hexchase.pursuit.food import carried
from hexchase.pursuit.state import PursuitState
from hexchase.solo.campaign import text
from hexchase.solo.campaign.year import Year
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.result import Choice, Note
from hexchase.ui.play.screen import PlayScreen


class OutingScreen(PlayScreen):
    def __init__(self, app: App, client: Client, year: Year) -> None:
        super().__init__(app, client)
        self._year = year
        # The year moves on as soon as the chase is decided, before that has been acted out.
        self._stakes = text.date_text(year), text.stakes(year)

    def draw_above_field(self, ui: Ui, field: Box) -> None:
        state, card = self.playback.state, field.top(36)
        assert isinstance(state, PursuitState)
        ui.cover(card)
        box = ui.card(card, theme.CREAM, pad=5)
        date, stakes = self._stakes
        ui.icon(box.left(26), "campaign", theme.WOOD)
        ui.label(box.left(ui.text_width(date, theme.STRONG) + 8), date, theme.STRONG)
        if total := sum(worth for _, worth in state.setup.food):
            found = f"Found {sum(carried(state, who) for who in state.setup.fugitives)} of {total}"
            ui.label(box.right(ui.text_width(found, theme.STRONG) + 8), found, theme.STRONG)
            ui.icon(box.right(26), "food", theme.WOOD)
        ui.label(box, stakes, theme.SMALL)

    def result_notes(self) -> list[Note]:
        return [Note(news.icon, news.text) for news in self._year.news]

    def result_choices(self) -> list[Choice]:
        return [
            Choice("Back to the warren", self.app.pop, "burrow"),
            Choice("Review", self._review, "eye", "v"),
        ]
