"""The Gap chase in the play frame: the Trials to choose among, and the rounds to come."""

from functools import partial
from types import MappingProxyType

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.gap.actions import DISCOVER, LET_GO, EnterBand
from hexchase.gap.checks import Band
from hexchase.gap.position import Racing
from hexchase.gap.preview import band_odds
from hexchase.gap.state import GapState
from hexchase.ui.gap.page import draw_page, latest_bands
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.side_view.cards import BOLD_SMALL, MUTED, draw_note, percent
from hexchase.ui.side_view.view import RoadView

_TITLES = {DISCOVER: "Look for the trail", LET_GO: "Let it go"}
_ROUNDS_LISTED = 4


class GapView(RoadView[GapState]):
    stride = "gap"
    moves = frozenset({"gap", "ruling", "end"})
    seconds = MappingProxyType(
        dict.fromkeys(moves, 0.6) | {"gap": 1.4, "band": 0.6, "consequence": 0.9, "trail": 0.6}
    )

    def action_text(self, state: GapState, action: str) -> str:
        return _TITLES.get(Action(action)) or capital(action)

    def draw_field(self, ui: Ui, box: Box) -> None:
        beat = self.playback.beat
        bands = latest_bands([*self.playback.events, *([beat.event] if beat else [])])
        draw_page(ui, box, self.moment, bands, self.preview)

    def draw_choices(self, ui: Ui, box: Box, state: GapState) -> None:
        ui.heading(box, state.setup.creatures[state.trying].name)
        if check := state.check:
            ui.paragraph(box, check.purpose, theme.STRONG, gap=0)
            ui.paragraph(box, f"Success is {odds_text(check.chance())}.", theme.SMALL)
        for action in state.legal_actions():
            self._draw_trial(ui, box, state, action)
        if self.playback.can_act:
            self._draw_band_entry(ui, box)
            if len(state.legal_actions()) == 1:
                only = state.legal_actions()[0]
                ui.key("enter", self.action_text(state, only), partial(self.playback.play, only))
        if isinstance(state.position.phase, Racing):
            _draw_course(ui, box, state)

    def _draw_trial(self, ui: Ui, box: Box, state: GapState, action: Action) -> None:
        trial = state.trial(action)
        room = self.draw_choice(ui, box, state, action, trial.terms if trial else "", 1)
        odds = [f"success {percent(1 - band_odds(trial)[Band.FAILURE])}"] if trial else []
        if state.has_exact_odds:
            odds.append(f"quarry away {percent(state.advance(action).endings().escape)}")
        ui.label(room, capital(" · ".join(odds)), theme.SMALL)

    def _draw_band_entry(self, ui: Ui, box: Box) -> None:
        box.top(2)
        words = "Rolled at the table? Enter the Band"
        ui.label(box.top(ui.line_height(theme.SMALL), gap=3), words, BOLD_SMALL, MUTED)
        for band, cell in zip(Band, box.grid(len(Band), 2, 34, gap=4), strict=True):
            enter = partial(self.playback.play, EnterBand(band))
            ui.button(cell, band.word, enter, key=band.word[0].lower())


def _draw_course(ui: Ui, box: Box, state: GapState) -> None:
    setup, line = state.setup, ui.line_height(theme.SMALL)
    rounds = range(state.position.round + 1, setup.rounds + 1)[:_ROUNDS_LISTED]
    if rounds:
        box.top(2)
        ui.label(box.top(line, gap=2), "The rounds to come", BOLD_SMALL, MUTED)
    for round_ in rounds:
        leg, row = setup.leg(round_), box.top(line, gap=2)
        ui.tip(row.copy(), f"{leg.name}: {' or '.join(leg.skills) or 'a Strive'}.")
        ui.icon(row.left(line), "warning" if leg.skills else "run")
        draw_note(ui, row, f"DR {leg.dr}", BOLD_SMALL)
        ui.label(row, f"{round_}. {leg.name}", theme.SMALL)
