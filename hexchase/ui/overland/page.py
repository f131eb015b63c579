"""The overland page: the clock and the sky, the map, and each side's card."""

from hexchase.core.text import counted
from hexchase.overland.position import Position
from hexchase.overland.setup import PHASES_A_DAY, WAKING_HOURS, Setup
from hexchase.overland.state import OverlandState
from hexchase.overland.text import time_text
from hexchase.overland.weather import Weather
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.text import capital
from hexchase.ui.kit.theme import Colour, mix
from hexchase.ui.overland.cards import draw_cards
from hexchase.ui.overland.map import MARKS, TRAIL, Map
from hexchase.ui.side_view.cards import MUTED, draw_note
from hexchase.ui.side_view.moment import Moment

_DAY, _DUSK, _OVERCAST = (176, 214, 234), (74, 78, 130), (140, 150, 164)
_LAND = mix(theme.PAPER, (196, 210, 150), 0.45)
_ICONS = {Weather.CLEAR: "sun", Weather.RAIN: "rain", Weather.SNOW: "snow", Weather.STORM: "wind"}


def draw_scene(ui: Canvas, box: Box, moment: Moment[OverlandState]) -> None:
    ui.surface.fill(_LAND, box.rect)
    Map(ui, box.inset(box.width / 100), moment.state.setup).draw(moment)


def draw_page(ui: Canvas, box: Box, moment: Moment[OverlandState]) -> None:
    setup, position = moment.state.setup, moment.state.position
    ui.surface.fill(theme.PAPER, box.rect)
    _draw_sky(ui, box.top(48, gap=0), setup, position)
    draw_cards(ui, box, setup, position)
    if not setup.race:
        _draw_key(ui, box.bottom(24, gap=0))
    draw_scene(ui, box, moment)


def _draw_sky(ui: Canvas, strip: Box, setup: Setup, position: Position) -> None:
    weather, hour = position.sky.weather, position.hour_of_day
    lateness = max(0, hour - PHASES_A_DAY) / (WAKING_HOURS - PHASES_A_DAY)
    sky = mix(_DAY if weather is Weather.CLEAR else _OVERCAST, _DUSK, lateness)
    ink = theme.CREAM if sum(sky) < 400 else theme.INK
    ui.surface.fill(sky, strip.rect)
    row = strip.inset(14, 6)
    ui.label(row.left(190), time_text(position), theme.HEADING, ink)
    draw_note(ui, row, capital(weather), theme.STRONG, ink)
    icon = "moon" if weather is Weather.CLEAR and lateness > 0.5 else _ICONS.get(weather, "storm")
    ui.icon(row.right(32, gap=20), icon, ink)
    draw_note(ui, row, f"{counted(setup.days - position.day + 1, 'day')} left", colour=ink)
    hours = row.centred(min(row.width - 30, 380), 12).columns(WAKING_HOURS, gap=4)
    for nth, pip in enumerate(hours, 1):
        fill = theme.GOLD if nth == hour else ink if nth < hour else mix(sky, theme.CREAM, 0.4)
        ui.plate(pip.inset(0, -3 * (nth == hour)), PlateStyle(fill, mix(sky, theme.INK, 0.6), 4, 1))


def _draw_key(ui: Canvas, strip: Box) -> None:
    ui.surface.fill(_LAND, strip.rect)
    row = strip.inset(14, 3)
    entries: dict[str, tuple[Colour, str | None]] = {"trail": (TRAIL, None), **MARKS}
    for name, (colour, icon) in entries.items():
        swatch = row.left(26, gap=5)
        ui.plate(swatch, PlateStyle(colour, colour, radius=3))
        if icon:
            ui.icon(swatch.inset(1), icon, theme.CREAM)
        ui.label(row.left(ui.text_width(name, theme.SMALL) + 2, gap=14), name, theme.SMALL, MUTED)
