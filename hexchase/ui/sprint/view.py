"""The sprint in the play frame: gaits and chances to slip away, each with its consequences."""

from functools import partial
from types import MappingProxyType

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.core.text import listed
from hexchase.sprint.actions import Go, Slip, slips
from hexchase.sprint.position import Choosing, Slipping
from hexchase.sprint.preview import SlipOdds, gait_preview, odds_ahead, slip_odds
from hexchase.sprint.setup import GAIT_WORDS, Gait
from hexchase.sprint.state import SprintState
from hexchase.sprint.text import check_timing, lead_text, openings_ahead
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.side_view.cards import BOLD_SMALL, MUTED, WARNING, WELCOME, draw_note, percent
from hexchase.ui.side_view.view import RoadView
from hexchase.ui.sprint.page import ICONS, draw_page

_GAIT_TITLES = {
    Gait.SPRINT: "Sprint",
    Gait.RUN: "Run",
    Gait.FULL: "Full speed",
    Gait.NORMAL: "Normal",
}
_OPENINGS_LISTED = 3


class SprintView(RoadView[SprintState]):
    stride = "dash"
    moves = frozenset({"dash", "slip", "stumble", "drop-out", "ruling", "end"})
    seconds = MappingProxyType(
        dict.fromkeys(moves, 0.6) | {"dash": 1.4, "gait": 0.3, "condition": 0.8, "seen": 0.5}
    )

    def action_text(self, state: SprintState, action: str) -> str:
        for option in state.legal_actions():
            if option == action and isinstance(option, Slip):
                return f"Try: {state.position.openings(state.setup)[option.opening].name}"
            if option == action and isinstance(option, Go):
                return _GAIT_TITLES[option.gait]
        return capital(action)

    def key_number(self, state: SprintState, action: Action) -> int:
        """Each gait keeps its key, even for a runner too tired for the others."""
        if not isinstance(action, Go | Slip):
            return super().key_number(state, action)
        return [*Gait, *slips(state.setup, state.position)].index(action) + 1

    def draw_field(self, ui: Ui, box: Box) -> None:
        moment, action = self.moment, self.preview
        setup, position, ahead = moment.state.setup, moment.state.position, {}
        if isinstance(action, Go) and isinstance(position.phase, Choosing):
            ahead = gait_preview(setup, position, position.phase.runner, action.gait).each
        draw_page(ui, box, moment, ahead)

    def draw_choices(self, ui: Ui, box: Box, state: SprintState) -> None:
        phase = state.position.phase
        if isinstance(phase, Choosing):
            self._draw_decision(ui, box, state, phase.runner)
        elif state.check:
            _draw_roll(ui, box, state)
        else:
            ui.paragraph(box, state.prompt(), theme.STRONG)
            for action in state.legal_actions():
                self._draw_worded(ui, box, state, action, state.preview(action))
        _draw_openings_ahead(ui, box, state)

    def _draw_decision(self, ui: Ui, box: Box, state: SprintState, chooser: int) -> None:
        setup, position = state.setup, state.position
        row = box.top(ui.line_height(theme.HEADING), 0)
        if self.playback.can_act and position.runners[chooser].gait:
            again = partial(self.playback.play_for_all, state.same_gaits())
            tip = "Everyone at this screen keeps their gait for this round."
            ui.button(row.right(120), "Same again", again, key="a", tip=tip)
        ui.label(row, setup.runners[chooser].name, theme.HEADING)
        note = "If the pursuit goes flat out:"
        if chooser >= position.party:
            going = ((setup.runners[n].name, position.runners[n].gait) for n in position.fugitives)
            note = (
                listed(f"{name} is going {GAIT_WORDS[gait or Gait.NORMAL]}" for name, gait in going)
                + "."
            )
        ui.paragraph(box, note, theme.SMALL, MUTED)
        for action in state.legal_actions():
            if isinstance(action, Go):
                self._draw_gait(ui, box, state, chooser, action)
            elif isinstance(action, Slip):
                self._draw_slip(ui, box, state, action)

    def _draw_gait(self, ui: Ui, box: Box, state: SprintState, chooser: int, action: Go) -> None:
        runner, position = state.setup.runners[chooser], state.position
        timing = check_timing(runner, position.runners[chooser].stamina, action.gait)
        room = self.draw_choice(ui, box, state, action, timing, 1)
        leads = gait_preview(state.setup, position, chooser, action.gait).overall
        if leads.caught or leads.lost:
            fate = "caught up" if leads.caught else "away"
            words = f"{fate} {percent(leads.caught or leads.lost)}"
            colour = WARNING if bool(leads.caught) == (chooser < position.party) else WELCOME
            draw_note(ui, room, words, BOLD_SMALL, colour)
        feet = runner.feet(action.gait)
        ui.label(room, f"{feet:,} ft · lead {lead_text(leads)}", theme.SMALL)

    def _draw_slip(self, ui: Ui, box: Box, state: SprintState, action: Slip) -> None:
        setup, position = state.setup, state.position
        odds = capital(_odds_words(slip_odds(setup, position, action.opening)))
        self._draw_worded(
            ui, box, state, action, position.openings(setup)[action.opening].rule, odds
        )

    def _draw_worded(
        self, ui: Ui, box: Box, state: SprintState, action: Action, rule: str, odds: str = ""
    ) -> None:
        line = ui.line_height(theme.SMALL)
        lines = round(ui.text_height(rule, box.width - 19, theme.SMALL) / line)
        room = self.draw_choice(ui, box, state, action, "", lines + bool(odds))
        if odds:
            ui.label(room.top(line, 0), odds, BOLD_SMALL)
        ui.paragraph(room, rule, theme.SMALL, MUTED)


def _odds_words(odds: SlipOdds) -> str:
    parts = {"works": odds.works, "away": odds.away, "caught": odds.caught}
    if odds.works == odds.away:
        del parts["works"]
    return " · ".join(f"{what} {percent(p)}" for what, p in parts.items() if p) or "cannot work"


def _draw_roll(ui: Ui, box: Box, state: SprintState) -> None:
    setup, position, check = state.setup, state.position, state.check
    if isinstance(position.phase, Slipping):
        opening = position.openings(setup)[position.phase.opening]
        ui.heading(box, opening.name)
        ui.paragraph(box, opening.rule, theme.SMALL)
    else:
        ui.heading(box, f"Round {position.round}")
        for number in position.in_chase:
            runner, gait = setup.runners[number], position.runners[number].gait
            if gait:
                ui.paragraph(box, f"{runner.name} goes {GAIT_WORDS[gait]}.", theme.SMALL, gap=0)
    if check:
        box.top(4)
        ui.paragraph(box, check.purpose, theme.STRONG, gap=0)
        if check.side:
            ui.paragraph(box, f"Success is {odds_text(check.chance())}.", theme.SMALL)


def _draw_openings_ahead(ui: Ui, box: Box, state: SprintState) -> None:
    position, line = state.position, ui.line_height(theme.SMALL)
    ahead = openings_ahead(state.setup, position)
    later = [(n, opening) for n, opening in ahead.items() if opening.round > position.round]
    if later:
        box.top(2)
        ui.label(box.top(line, gap=2), "Chances to slip away, still to come", BOLD_SMALL, MUTED)
    for number, opening in later[:_OPENINGS_LISTED]:
        row, odds = box.top(line, gap=2), odds_ahead(state.setup, position, number)
        ui.tip(row.copy(), f"{opening.rule}\nAs things stand: {_odds_words(odds)}.")
        ui.icon(row.left(line), ICONS[opening.kind])
        best = f"away {percent(odds.away)}" if odds.away else f"works {percent(odds.works)}"
        draw_note(ui, row, best, BOLD_SMALL)
        ui.label(row, f"Round {opening.round}: {opening.name}", theme.SMALL)
