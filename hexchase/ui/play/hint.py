"""The AI's advice on the decision at hand."""

from functools import partial
from typing import Any

from hexchase.ai.analysis import Analysis, analyse
from hexchase.ai.verdict import chance_text
from hexchase.core.sides import Side
from hexchase.game.client import Client
from hexchase.ui import places
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.play.ai_request import AIRequest
from hexchase.ui.play.playback import Playback

_PAD = 13
_ROW = 27


class Hint:
    def __init__(self, playback: Playback[Any], client: Client) -> None:
        self._playback, self._client = playback, client
        self._thinker: AIRequest[Analysis] = AIRequest(playback.app)
        self._advice: Analysis | None = None
        self.wanted = False

    def toggle(self) -> None:
        if self.wanted:
            self.drop()
        else:
            self._client.consult("hint")
            self.wanted = True

    def drop(self) -> None:
        self.wanted, self._advice, self._playback.suggestion = False, None, None
        self._thinker.forget()

    def fetch(self) -> None:
        if self.wanted and self._advice is None:
            playback, state = self._playback, self._playback.game.state
            self._advice = self._thinker.answer(analyse, state, None, playback.app.ai_nodes)
            if self._advice and self._advice.action:
                playback.suggestion = state.read(self._advice.action)

    def _words(self) -> tuple[str, str, str]:
        """The title, the reason and the chance."""
        playback, side = self._playback, self._playback.state.to_act
        title, reason, chance = "Thinking of a hint…", "", ""
        if self._advice and playback.suggestion and isinstance(side, Side):
            title = capital(playback.view.action_text(playback.state, playback.suggestion))
            reason = capital(self._advice.reason)
            if self._advice.chance is not None:
                how = "exactly" if self._advice.exact else "about"
                chance = f"Your chance to win: {how} {chance_text(side, self._advice.chance)}"
        return title, reason, chance

    def _heights(self, ui: Ui, width: float) -> tuple[float, float]:
        """Of the title, and of the whole card."""
        (title, reason, _), inner = self._words(), width - 2 * _PAD
        head = max(_ROW, ui.text_height(title, inner - 2 * _ROW, theme.STRONG))
        return head, 2 * _PAD + head + ui.text_height(reason, inner, theme.SMALL) + 2 * _ROW + 4

    def make_room(self, ui: Ui, panel: Box, log: Box) -> None:
        """It takes the log's place, and what more it needs from the foot of the panel."""
        extra = max(0, ui.px(self._heights(ui, log.width)[1]) - log.rect.height)
        panel.rect.height -= extra
        log.rect.top -= extra
        log.rect.height += extra

    def draw(self, ui: Ui, card: Box) -> None:
        playback, (title, reason, chance) = self._playback, self._words()
        head, _ = self._heights(ui, card.width)
        box = ui.panel(card, theme.CREAM, _PAD)
        foot, words = box.bottom(_ROW + 2, gap=0), box.top(head, gap=2)
        odds = box.bottom(_ROW - 2, gap=0)
        ui.icon(words.left(_ROW - 4, gap=4).top(_ROW - 4), "hint")
        close = words.right(_ROW, gap=0).top(_ROW)
        ui.paragraph(words, title, theme.STRONG)
        ui.paragraph(box, reason, theme.SMALL)
        if playback.suggestion:
            press = partial(playback.play, playback.suggestion)
            ui.button(foot.right(96), "Play it", press, key="shift+h", primary=True)
        if self._advice and len(self._advice.line) > 1 and not playback.game.hidden_from:
            line = places.Line(playback.game, len(playback.game.steps), self._advice.line, reason)
            tip = "See how the AI expects play to go on"
            ui.button(
                foot.left(120), "Watch", partial(playback.app.go, line), "eye", "shift+w", tip
            )
        ui.label(odds, chance, theme.SMALL._replace(bold=True))
        ui.button(close, "Dismiss", self.drop, "close", icon_only=True)
