"""The whole field of a Gap chase: the road, the track, the round, both Bands and the odds."""

from collections.abc import Iterable
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.core.preview import odds_text
from hexchase.core.sides import Side
from hexchase.gap.checks import Band, difficulty
from hexchase.gap.position import Searching
from hexchase.gap.preview import Endings, band_odds, gap_odds, likely_trial
from hexchase.gap.setup import Hazard, SpeedState
from hexchase.gap.state import GapState
from hexchase.gap.text import HAZARD_RULE, failure_text, speed_text
from hexchase.ui import art
from hexchase.ui.gap.scene import draw_scene, draw_track
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.text import capital
from hexchase.ui.side_view.cards import BOLD_SMALL, MUTED, draw_head, draw_note, percent
from hexchase.ui.side_view.moment import Moment
from hexchase.ui.side_view.stage import Tag

_IDLE = {SpeedState.ZERO: "Speed 0", SpeedState.OUT: "out"}


class Shown(NamedTuple):
    """A side's latest Band, and whether the round that it belongs to is still in hand."""

    band: Band
    fresh: bool


Bands = dict[str, Shown]
"""By the creature's name."""


def latest_bands(events: Iterable[Event]) -> Bands:
    bands: Bands = {}
    for event in events:
        if event.kind == "band" and event.actor and event.detail:
            bands[event.actor] = Shown(Band[event.detail.upper()], fresh=True)
        elif event.kind in ("round", "trail"):
            bands = {name: Shown(band, False) for name, (band, fresh) in bands.items() if fresh}
    return bands


def draw_page(
    ui: Canvas,
    box: Box,
    moment: Moment[GapState],
    bands: Bands | None = None,
    choice: Action | None = None,
) -> None:
    """With a `choice`, the odds are those that would follow it."""
    state, line, bands = moment.state, ui.line_height(theme.SMALL), bands or {}
    setup, coming = state.setup, state.advance(choice) if choice else state
    ui.surface.fill(theme.PAPER, box.rect)
    if coming.has_exact_odds or coming.outcome:
        _draw_endings(ui, box.bottom(line + 28, gap=0).inset(10, 8), coming.endings())
    else:
        box.bottom(theme.GAP, gap=0)
    height = ui.line_height(theme.STRONG) + 6 * line + 34
    behind, middle, ahead = box.bottom(height, gap=4).inset(8, 0).columns(3)
    tried = coming if coming.check else state
    for side, cell in zip(setup.sides, (ahead, behind), strict=False):
        first, *others = setup.team(side)
        if others:
            _draw_party(ui, cell, tried, side, bands)
        else:
            _draw_creature(ui, cell, tried, first, bands.get(setup.creatures[first].name))
    if setup.hazard:
        _draw_hazard(ui, behind, setup.hazard)
    _draw_round(ui, middle, state)
    odds = {} if coming.outcome else gap_odds(setup, tried.position)
    draw_track(ui, box.bottom(line + 40, gap=6), moment, odds)
    with ui.clipped(box):
        stage, places = draw_scene(ui, box, moment)
        stage.tags([_tag(state, who, place, bands) for who, place in places.items()])
    ui.surface.fill(theme.WOOD, box.bottom(2).rect)


def _tag(state: GapState, who: int, place: float, bands: Bands) -> Tag:
    name = state.setup.creatures[who].name
    shown = bands.get(name)
    text = f"{shown.band.word} · {name}" if shown and shown.fresh else name
    return Tag(place, text, theme.SIDE_COLOURS[state.setup.side_of(who)])


def _draw_party(ui: Canvas, cell: Box, state: GapState, side: Side, bands: Bands) -> None:
    """A line for each member, with its Band or else the Trial that it will make."""
    setup, position, colour = state.setup, state.position, theme.SIDE_COLOURS[side]
    card = ui.card(cell, theme.CREAM, edge=colour if state.actor in setup.team(side) else None)
    line = ui.line_height(theme.SMALL)
    ui.label(card.top(line, gap=2), f"The {setup.group_band} Band counts", BOLD_SMALL, MUTED)
    for who in setup.team(side):
        creature, row = setup.creatures[who], card.top(line, gap=1)
        shown, trial = bands.get(creature.name), likely_trial(setup, position, who)
        ui.tip(row.copy(), f"{creature.name}: {speed_text(setup, position, who)}.")
        if who == state.actor:
            ui.plate(row.inset(-3, 0), PlateStyle(theme.GOLD, theme.INK, radius=6, line=1))
        ui.picture(row.left(line), art.sprite(f"faces/{creature.look}", ui.px(line)))
        if shown and shown.fresh:
            draw_note(ui, row, shown.band.word, BOLD_SMALL)
        elif trial or not state.outcome:
            pace = position.paces[who]
            draw_note(ui, row, trial.title if trial else _IDLE.get(pace, ""), colour=MUTED)
        ui.label(row, creature.name, theme.SMALL)


def _draw_creature(ui: Canvas, cell: Box, state: GapState, who: int, shown: Shown | None) -> None:
    setup, position, line = state.setup, state.position, ui.line_height(theme.SMALL)
    creature, colour = setup.creatures[who], theme.SIDE_COLOURS[setup.side_of(who)]
    card = ui.card(cell, theme.CREAM, edge=colour if state.actor == who else None)
    draw_head(ui, card, creature.look, creature.name, speed_text(setup, position, who), colour)
    got = shown.band if shown and shown.fresh else None
    trial = likely_trial(setup, position, who) if got is None else None
    row = card.top(line, gap=2)
    if shown and not shown.fresh:
        draw_note(ui, row, f"last: {shown.band.word}", colour=MUTED)
    ui.label(row, trial.title if trial else "" if got is None else "The Band", BOLD_SMALL)
    for band, row in zip(reversed(Band), card.rows(len(Band), gap=1), strict=True):
        if band is got:
            ui.plate(row.inset(-3, 0), PlateStyle(theme.GOLD, theme.INK, radius=6, line=1))
            ui.icon(row.right(line + 4).inset(1), "check")
        if trial:
            ui.tip(row.copy(), f"{band.word}: {odds_text(band_odds(trial)[band])}")
        name = row.left(ui.text_width(Band.DEVASTATING.word, BOLD_SMALL) + 4)
        ink = theme.INK if trial or band is got else theme.FAINT
        ui.label(name, band.word, BOLD_SMALL if band is got else theme.SMALL, ink)
        if trial:
            chance = band_odds(trial)[band]
            ui.label(row.right(2.4 * line), percent(chance), theme.SMALL, align="right")
            ui.meter(row.centred(row.width, 10), float(chance), colour if band else theme.FAINT)


def _draw_hazard(ui: Canvas, cell: Box, hazard: Hazard) -> None:
    card = ui.card(cell, theme.CREAM)
    draw_head(ui, card, hazard.look, capital(hazard.name), "It makes no Trial", theme.RED)
    rule = f"{HAZARD_RULE} {failure_text(hazard.failure)}"
    ui.tip(cell, rule)
    ui.paragraph(card, rule, theme.SMALL)


def _draw_round(ui: Canvas, cell: Box, state: GapState) -> None:
    position, card = state.position, ui.card(cell)
    leg = position.leg(state.setup)
    title, kind = leg.name, "An obstacle" if leg.skills else "A Strive"
    text = f"{' or '.join(leg.skills) or 'Everyone Strives'}. {failure_text(leg.failure)}"
    if len(state.setup.sides) == 1 and not leg.skills:
        text = f"A Strive. {failure_text(leg.failure)}"
    if isinstance(position.phase, Searching):
        title, kind = "The trail has gone cold", "A Discovery Trial"
        text = "Any success starts a new chase. After a Failure the quarry is away."
    ui.tip(cell, f"{title}. {text}")
    heading = f"Round {position.round} · {kind}"
    ui.label(card.top(ui.line_height(theme.SMALL), gap=0), heading, theme.SMALL, MUTED, "centre")
    ui.label(card.top(ui.line_height(theme.HEADING), gap=4), title, theme.HEADING, align="centre")
    words = " · ".join(filter(None, [f"DR {position.dr}", difficulty(position.dr)]))
    seal = card.top(ui.line_height(theme.HEADING) + 8)
    seal = seal.centred(min(seal.width, ui.text_width(words, theme.HEADING) + 32), seal.height)
    ui.plate(seal, PlateStyle(theme.WOOD, theme.INK, radius=seal.height / 2))
    ui.label(seal.inset(8, 0), words, theme.HEADING, theme.CREAM, "centre")
    ui.paragraph(card, text, theme.SMALL, align="centre")


def _draw_endings(ui: Canvas, row: Box, endings: Endings) -> None:
    ui.tip(row.copy(), "How the chase will end, if each side uses its best skills.")
    caught, away = f"Ends Together {endings.together:.1%}", f"Ends Lost {endings.lost:.1%}"
    if round(endings.time, 3):
        away += f" · out of rounds {endings.time:.1%}"
    width = ui.text_width("Ends Together 100.0%", theme.STRONG)
    ui.label(row.left(width), caught, theme.STRONG, theme.mix(theme.RED, theme.INK, 0.3))
    words = row.right(max(width - 30, ui.text_width(away, theme.STRONG) + 2))
    ui.label(words, away, theme.STRONG, theme.mix(theme.BLUE, theme.INK, 0.3), "right")
    bar = row.centred(row.width, 18)
    ui.plate(bar, PlateStyle(theme.mix(theme.BLUE, theme.CREAM, 0.3), theme.INK, radius=9))
    with ui.clipped(bar.copy().left(bar.width * endings.together)):
        ui.plate(bar, PlateStyle(theme.mix(theme.RED, theme.INK, 0.15), theme.INK, radius=9))
