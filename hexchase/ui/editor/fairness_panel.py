"""The side panel that answers "Is it fair?"."""

from functools import partial

from pygame import Rect

from hexchase.ai.report import Report
from hexchase.core.sides import FUGITIVES, Side
from hexchase.pursuit.tactics import TACTICS
from hexchase.ui.editor.editor_state import EditorState
from hexchase.ui.editor.fairness import FAIR, GAMES, FairnessRun, verdict
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.skin import PlateStyle

_LEVELS = ("easy", "normal", "hard")
_TACTICS_SHOWN = 6


def draw_fairness_panel(ui: Ui, box: Box, editing: EditorState) -> None:
    trial, set_level = editing.trial, partial(setattr, editing, "level")
    ui.choice(box.top(theme.ROW), "Players", _LEVELS, editing.level, set_level, str.capitalize)
    row = box.top(44, gap=10)
    if trial and trial.running:
        ui.button(row, "Stop", editing.stop_trial, "pause")
    else:
        barred = editing.objection_to_play()
        ui.button(row, "Is it fair?", editing.start_trial, "scales", why_not=barred, primary=True)
    if trial:
        _draw_trial(ui, box, trial, trial.holds_for(editing.draft))
    else:
        text = (
            f"The AI plays both sides for {GAMES} games while you go on working. A chase is fair "
            f"if each side wins from {FAIR[0]:.0%} to {FAIR[1]:.0%} of them."
        )
        ui.paragraph(box, text, theme.STORY, theme.FAINT)


def _draw_trial(ui: Ui, box: Box, trial: FairnessRun, current: bool) -> None:
    report = trial.report
    ui.meter(
        box.top(20, gap=8), report.games / GAMES, theme.GREEN, f"{report.games} of {GAMES} games"
    )
    if trial.failure:
        ui.paragraph(box, trial.failure, theme.SMALL, theme.RED)
    if not current:
        ui.paragraph(box, "The board has changed since these games.", theme.SMALL, theme.RED)
    if not report.games:
        return
    ui.label(
        box.top(30), verdict(report.wins[FUGITIVES], report.games), theme.HEADING, align="centre"
    )
    _draw_gauge(ui, box.top(22, gap=8), report)
    for side in Side:
        row, (low, high) = box.top(22, gap=2), report.interval(side)
        words = f"{side.capitalize()} win {report.rate(side):.0%}"
        ui.label(row.left(170), words, theme.STRONG, theme.SIDE_COLOURS[side])
        ui.label(row, f"{low:.0%} to {high:.0%}", align="right")
    about = "Ranges are 95% intervals. Discs on the board count the catches on each hex."
    ui.paragraph(box, about, theme.SMALL, theme.FAINT, gap=6)
    ui.rule(box)
    facts = {
        "Rounds, on average": f"{report.length()['mean']:.1f}",
        "Ended on time": f"{report.endings['time'] / report.games:.0%}",
        "Games that differ": f"{report.distinct / report.games:.0%}",
    }
    for name, count in report.tactics.most_common(_TACTICS_SHOWN):
        facts[TACTICS[name].title] = f"{count / report.games:.1f} a game"
    for name, value in facts.items():
        row = box.top(20, gap=1)
        ui.label(row.right(100), value, theme.SMALL, align="right")
        ui.label(row, name, theme.SMALL)


def _draw_gauge(ui: Ui, box: Box, report: Report) -> None:
    """The fugitives' win rate and its interval, against the band that counts as fair."""

    def stretch(low: float, high: float) -> Box:
        x, y, across, down = box.rect
        return ui.box(Rect(x + low * across, y, max(1, (high - low) * across), down))

    ui.plate(box, PlateStyle(theme.CREAM, theme.FAINT, radius=4, line=1))
    band = theme.mix(theme.GREEN, theme.CREAM, 0.55)
    ui.plate(stretch(*FAIR), PlateStyle(band, theme.GREEN, radius=0, line=1))
    colour, rate = theme.SIDE_COLOURS[FUGITIVES], report.rate(FUGITIVES)
    interval = stretch(*report.interval(FUGITIVES))
    ui.plate(interval.centred(interval.width, 6), PlateStyle(colour, colour, radius=2))
    ui.plate(stretch(rate, rate).centred(16, 16), PlateStyle(colour, theme.INK, radius=8))
