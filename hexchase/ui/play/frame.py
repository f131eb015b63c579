"""The parts of the page that play and review have in common."""

from functools import partial
from typing import Any, NamedTuple

from hexchase.core.sides import Outcome
from hexchase.game.history import History
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import Colour, mix
from hexchase.ui.play.dice import draw_roll
from hexchase.ui.play.playback import Playback
from hexchase.ui.play.text import headline

_BAR_HEIGHT = 46


class Layout(NamedTuple):
    bar: Box
    field: Box
    panel: Box
    log: Box


def lay_out(ui: Ui, playback: Playback[Any]) -> Layout:
    ui.backdrop(around=playback.view.opaque)
    room = ui.window().inset(7)
    bar = room.top(_BAR_HEIGHT, gap=7)
    side = room.right(playback.view.panel_width, gap=9)
    log = side.bottom(playback.view.log_height + max(0, side.height - 660) / 2, gap=8)
    return Layout(bar, room, side, log)


def draw_banner(ui: Ui, box: Box, colour: Colour, icon: str, who: str, what: str) -> None:
    ui.plate(box, PlateStyle(theme.PAPER, mix(colour, theme.INK, 0.5), radius=10))
    room = box.copy()
    tab = room.left(min(box.width / 2.5, ui.text_width(who, theme.HEADING) + 66), gap=12)
    ui.plate(tab, PlateStyle(mix(colour, theme.INK, 0.1), mix(colour, theme.INK, 0.5), radius=10))
    tab = tab.inset(12, 0)
    ui.icon(tab.left(26, gap=10), icon, theme.CREAM)
    ui.label(tab, who, theme.HEADING, theme.CREAM)
    room.right(10)
    if ui.text_width(what, theme.STRONG) * 0.85 <= room.width:
        ui.label(room, what, theme.STRONG)
    else:
        small = theme.Style(12, bold=True)
        height = min(room.height - 4, ui.text_height(what, room.width, small) + 1)
        ui.paragraph(room.centred(room.width, height), what, small)


def draw_outcome(ui: Ui, box: Box, game: History, outcome: Outcome) -> None:
    colour = theme.SIDE_COLOURS[outcome.winner] if outcome.winner else theme.WOOD
    draw_banner(ui, box, colour, "flag", headline(game, outcome), outcome.reason)


def draw_playback(ui: Ui, playback: Playback[Any], field: Box, panel: Box | None) -> None:
    frames_topic, ui.topic = ui.topic, "In the chase"
    with ui.clipped(field):
        playback.view.draw_field(ui, field.copy())
    ui.plate(field.inset(-2), PlateStyle(None, mix(theme.WOOD, theme.INK, 0.9), radius=6, line=3))
    if panel:
        with ui.clipped(panel.inset(-6)):
            playback.view.draw_panel(ui, ui.panel(panel))
    ui.topic = frames_topic
    if playback.beat and playback.beat.event.faces:
        draw_roll(ui, partial(playback.view.card_place, field), playback.beat)
    if playback.moving:
        ui.animate()
