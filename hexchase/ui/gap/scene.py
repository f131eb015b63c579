"""The two sides on the road, and the track from Together to Lost beneath them."""

from collections.abc import Mapping
from fractions import Fraction
from math import pi, sin

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.gap.position import Racing, Searching
from hexchase.gap.setup import TOGETHER, Setup, SpeedState, step_names
from hexchase.gap.state import GapState
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.painter import Painter
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.side_view.cards import MUTED, at_place, draw_line, percent
from hexchase.ui.side_view.moment import Moment
from hexchase.ui.side_view.stage import SideView

_PURSUER, _TOGETHER, _LOST = 0.13, 0.23, 0.9
_LANE, _PARTY_WIDTH, _STAGGER = 0.6, 0.8, 0.03


def place_of(setup: Setup, gap: float) -> float:
    return _TOGETHER + (_LOST - _TOGETHER) * gap / setup.lost


def draw_scene(
    ui: Painter, box: Box, moment: Moment[GapState]
) -> tuple[SideView, dict[int, float]]:
    """Returns where each creature stands, to put words over it where there is room for words."""
    setup, gap = moment.state.setup, moment.between(lambda state: state.position.gap)
    stage = SideView(ui, box, setup.scenery, moment.travelled)
    slid = moment.share if moment.running else 0
    passing = [(moment.before, -slid), (moment.after, 1 - slid)]
    for state, offset in passing if moment.running else [(moment.state, 0)]:
        if isinstance(state.position.phase, Racing):
            prop = "crates" if state.position.leg(setup).skills else "signpost"
            stage.prop(prop, place_of(setup, setup.lost - 0.45) + offset)
    places = {}
    for side in reversed(setup.sides):
        present = setup.present(moment.state.position.paces, side)
        middle = place_of(setup, gap) if side is FUGITIVES else _PURSUER
        for rank, who in enumerate(present):
            offset = rank - (len(present) - 1) / 2
            places[who], lane = (
                middle - _STAGGER * offset,
                _LANE + _PARTY_WIDTH * offset / len(present),
            )
            stage.runner(setup.creatures[who].look, places[who], lane, _pose(stage, moment, who))
    if setup.hazard:
        surge = 0.03 * sin(pi * slid) + 0.03 * max(0, 1 - gap)
        stage.peril(setup.hazard.look, _TOGETHER + 0.03 + surge)
    return stage, places


def draw_track(
    ui: Painter, strip: Box, moment: Moment[GapState], odds: Mapping[int, Fraction]
) -> None:
    """`odds` has the chance of each Gap after the Trials in hand."""
    setup, now = moment.state.setup, moment.state.position.gap
    below = strip.bottom(ui.line_height(theme.SMALL), gap=0)
    draw_line(ui, strip, _TOGETHER, _LOST, 6)
    margin = strip.width * _TOGETHER - 70
    ui.label(strip.copy().left(margin).inset(12, 0), "The Gap", theme.HEADING)
    if odds:
        ui.label(below.copy().left(margin).inset(12, 0), "after this round", theme.SMALL, MUTED)
    width = min(112, strip.width * (_LOST - _TOGETHER) / setup.lost - 12)
    ends = {TOGETHER: theme.RED, setup.lost: theme.BLUE}
    for gap, name in enumerate(step_names(setup.lost)):
        place, here = place_of(setup, gap), gap == now
        stone = at_place(strip, place, width + 8 * here, strip.height - (2 if here else 10))
        fill = theme.GOLD if here else ends.get(gap, theme.CREAM)
        ui.plate(stone, PlateStyle(fill, theme.INK, stone.height / 2, line=3 if here else 1.5))
        ink = theme.CREAM if gap in ends and not here else theme.INK
        ui.label(stone.inset(8, 0), name, theme.STRONG, ink, "centre")
        if odds.get(gap):
            words = at_place(below, place, width, below.height)
            ui.label(words, percent(odds[gap]), theme.SMALL, align="centre")


def _pose(stage: SideView, moment: Moment[GapState], who: int) -> str:
    state = moment.before if moment.running else moment.state
    side = state.setup.side_of(who)
    if state.outcome:
        won = state.outcome.winner is side
        return "winded" if not won else "leap" if side is FUGITIVES else "stand"
    if side is PURSUERS and isinstance(state.position.phase, Searching):
        return stage.stride(who, "walk")
    if state.position.paces[who] is SpeedState.ZERO:
        return "winded"
    return stage.stride(who)
