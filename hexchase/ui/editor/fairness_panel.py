"""The side panel that answers "Is it fair?"."""

from functools import partial

from pygame import Rect

from hexchase.ai.bots import PERFECT, SEARCH_LEVELS
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit.tactics import TACTICS
from hexchase.ui.editor.editor_state import EditorState
from hexchase.ui.editor.fairness import FAIR, GAMES, FairnessRun, verdict
from hexchase.ui.editor.solving import EVEN, SolvingRun
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.skin import PlateStyle

_LEVELS = (*SEARCH_LEVELS, PERFECT)
_TACTICS_SHOWN = 6


def draw_fairness_panel(ui: Ui, box: Box, editing: EditorState) -> None:
    trial, set_level = editing.trial, partial(setattr, editing, "level")
    ui.choice(box.top(theme.ROW), "Players", _LEVELS, editing.level, set_level, str.capitalize)
    row = box.top(44, gap=10)
    if editing.is_trying:
        ui.button(row, "Stop", editing.stop_trial, "pause")
    else:
        barred = editing.objection_to_play()
        ui.button(row, "Is it fair?", editing.start_trial, "scales", why_not=barred, primary=True)
    if editing.solving:
        _draw_solving(ui, box, editing, editing.solving)
    if trial:
        _draw_trial(ui, box, trial, trial.holds_for(editing.draft))
    elif editing.level == PERFECT and not editing.solving:
        text = (
            "A duel is solved exactly while you go on working, and the map shows where a start "
            f"would be even. Any other chase is played {GAMES} times by the hard AI."
        )
        ui.paragraph(box, text, theme.STORY, theme.FAINT)
    elif not editing.solving:
        text = (
            f"The AI plays both sides for {GAMES} games while you go on working. A chase is fair "
            f"if each side wins from {FAIR[0]:.0%} to {FAIR[1]:.0%} of them."
        )
        ui.paragraph(box, text, theme.STORY, theme.FAINT)


def _draw_solving(ui: Ui, box: Box, editing: EditorState, run: SolvingRun) -> None:
    if run.running:
        share = run.job.share or 0
        ui.meter(box.top(20, gap=8), share, theme.GREEN, f"Solving: {share:.0%}")
    elif run.failure:
        text = f"The hard AI plays instead, because {run.failure}."
        ui.paragraph(box, text, theme.SMALL, theme.FAINT, gap=6)
    elif (chance := run.chances(editing.draft, editing.mapped)[0]) is None:
        ui.paragraph(box, "The board has changed since it was solved.", theme.SMALL, theme.RED)
    else:
        _draw_exact(ui, box, editing, chance)


def _draw_exact(ui: Ui, box: Box, editing: EditorState, chance: float) -> None:
    ahead = FUGITIVES if chance > 0.5 else PURSUERS
    words = "A fair chase" if EVEN[0] <= chance <= EVEN[1] else f"It favours the {ahead}"
    ui.label(box.top(30), words, theme.HEADING, align="centre")
    _draw_gauge(ui, box.top(22, gap=8), chance, (chance, chance), EVEN)
    for side, share in zip(Side, (chance, 1 - chance), strict=True):
        words = f"{side.capitalize()} win {share:.1%}"
        ui.label(box.top(22, gap=2), words, theme.STRONG, theme.SIDE_COLOURS[side])
    ui.paragraph(box, "This is exact, for perfect play by both.", theme.SMALL, theme.FAINT, gap=6)
    ui.rule(box)
    animals = editing.draft.setup().animals
    placed = [who for who, animal in enumerate(animals) if animal.start is not None]
    show = partial(setattr, editing, "mapped")
    ui.choice(
        box.top(theme.ROW), "Starts of", placed, editing.mapped, show, lambda who: animals[who].name
    )
    about = (
        "Gold discs are the even starts, facing as it does now, with the fugitive's chance. A dot "
        "has the colour of the side that would be ahead. Move an animal, and it all follows."
    )
    ui.paragraph(box, about, theme.SMALL, theme.FAINT)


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
    _draw_gauge(ui, box.top(22, gap=8), report.rate(FUGITIVES), report.interval(FUGITIVES), FAIR)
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


def _draw_gauge(
    ui: Ui, box: Box, rate: float, doubt: tuple[float, float], fair: tuple[float, float]
) -> None:
    """The fugitives' win rate and its interval, against the band that counts as fair."""

    def stretch(low: float, high: float) -> Box:
        x, y, across, down = box.rect
        return ui.box(Rect(x + low * across, y, max(1, (high - low) * across), down))

    ui.plate(box, PlateStyle(theme.CREAM, theme.FAINT, radius=4, line=1))
    band = theme.mix(theme.GREEN, theme.CREAM, 0.55)
    ui.plate(stretch(*fair), PlateStyle(band, theme.GREEN, radius=0, line=1))
    colour = theme.SIDE_COLOURS[FUGITIVES]
    interval = stretch(*doubt)
    ui.plate(interval.centred(interval.width, 6), PlateStyle(colour, colour, radius=2))
    ui.plate(stretch(rate, rate).centred(16, 16), PlateStyle(colour, theme.INK, radius=8))
