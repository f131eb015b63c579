"""The AI's advice on the decision at hand."""

from functools import partial
from typing import Any

from hexchase.ai.analysis import Analysis, analyse
from hexchase.ai.review import chance_text
from hexchase.core.sides import Side
from hexchase.game.client import Client
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.play.ai_request import AIRequest
from hexchase.ui.play.playback import Playback

_SECONDS = 0.6
_PAD = 13
_ROW = 27


class Hint:
    def __init__(self, table: Playback[Any], client: Client) -> None:
        self._table, self._client = table, client
        self._thinker: AIRequest[Analysis] = AIRequest(table.app)
        self._advice: Analysis | None = None
        self.wanted = False

    def toggle(self) -> None:
        if self.wanted:
            self.drop()
        else:
            self._client.consult("hint")
            self.wanted = True

    def drop(self) -> None:
        self.wanted, self._advice, self._table.suggestion = False, None, None
        self._thinker.forget()

    def fetch(self) -> None:
        if self.wanted and self._advice is None:
            table, state = self._table, self._table.game.state
            nodes = table.app.ai_nodes
            self._advice = self._thinker.answer(analyse, state, None if nodes else _SECONDS, nodes)
            if self._advice and self._advice.action:
                table.suggestion = state.read(self._advice.action)

    def draw(self, ui: Ui, place: Box) -> None:
        """It lies over the log, and grows upwards, so that it hides nothing of the field."""
        table, side = self._table, self._table.state.to_act
        title, reason, chance = "Thinking of a hint…", "", ""
        if self._advice and table.suggestion and isinstance(side, Side):
            title = capital(table.view.action_text(table.state, table.suggestion))
            reason = capital(self._advice.reason)
            if self._advice.chance is not None:
                chance = f"Your chance to win: {chance_text(side, self._advice.chance)}"
        width = place.width - 2 * _PAD
        head = max(_ROW, ui.text_height(title, width - 2 * _ROW, theme.STRONG))
        height = 2 * _PAD + head + ui.text_height(reason, width, theme.SMALL) + _ROW + 6
        card = place.centred(place.width, max(place.height, height))
        card.rect.bottom = place.rect.bottom
        ui.cover(card)
        box = ui.panel(card, theme.CREAM, _PAD)
        foot, words = box.bottom(_ROW + 2, gap=0), box.top(head, gap=2)
        ui.icon(words.left(_ROW - 4, gap=4).top(_ROW - 4), "hint")
        close = words.right(_ROW, gap=0).top(_ROW)
        ui.paragraph(words, title, theme.STRONG)
        ui.paragraph(box, reason, theme.SMALL)
        if table.suggestion:
            press = partial(table.play, table.suggestion)
            ui.button(foot.right(96), "Play it", press, key="shift+h", primary=True)
        ui.label(foot, chance, theme.SMALL._replace(bold=True))
        ui.button(close, "Dismiss", self.drop, "close", icon_only=True)
