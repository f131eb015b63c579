"""The overland page: the clock and the sky, the map, and a card for each group."""

from hexchase.core.sides import FUGITIVES, Side
from hexchase.overland.position import Condition, Group, Position, Status
from hexchase.overland.setup import PHASES_A_DAY, WAKING_HOURS, Setup
from hexchase.overland.state import OverlandState
from hexchase.overland.text import day_text, dc_text, hurt_text, member_text, place_text, time_text
from hexchase.overland.weather import Weather
from hexchase.overland.working_position import name_of
from hexchase.ui import art
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.text import capital
from hexchase.ui.kit.theme import Colour, mix
from hexchase.ui.overland.map import MARKS, TRAIL, Chart
from hexchase.ui.side_view.cards import BOLD_SMALL, MUTED, WARNING, draw_note
from hexchase.ui.side_view.moment import Moment

_DAY, _DUSK, _OVERCAST = (176, 214, 234), (74, 78, 130), (140, 150, 164)
_LAND = mix(theme.PAPER, (196, 210, 150), 0.45)
_ICONS = {Weather.CLEAR: "sun", Weather.RAIN: "rain", Weather.SNOW: "snow", Weather.STORM: "wind"}
_CARDS_HEIGHT = 176
_MEMBER_HEIGHT = 25


def draw_scene(ui: Canvas, box: Box, moment: Moment[OverlandState]) -> None:
    ui.surface.fill(_LAND, box.rect)
    Chart(ui, box.inset(box.width / 100), moment.state.setup).draw(moment)


def draw_page(ui: Canvas, box: Box, moment: Moment[OverlandState]) -> None:
    setup, position = moment.state.setup, moment.state.position
    ui.surface.fill(theme.PAPER, box.rect)
    _draw_sky(ui, box.top(48, gap=0), setup, position)
    cards = box.bottom(_CARDS_HEIGHT, gap=0).inset(8)
    if not setup.race:
        _draw_key(ui, box.bottom(24, gap=0))
    draw_scene(ui, box, moment)
    for side, column in zip(Side, cards.columns(2, gap=8), strict=True):
        edge = mix(theme.SIDE_COLOURS[side], theme.CREAM, 0.3)
        with ui.scroll(ui.card(column, theme.CREAM, edge=edge), f"{side} cards") as inner:
            _draw_side(ui, inner, setup, position, side)


def _draw_sky(ui: Canvas, strip: Box, setup: Setup, position: Position) -> None:
    weather, hour = position.sky.weather, position.hour_of_day
    lateness = max(0, hour - PHASES_A_DAY) / (WAKING_HOURS - PHASES_A_DAY)
    sky = mix(_DAY if weather is Weather.CLEAR else _OVERCAST, _DUSK, lateness)
    ink = theme.CREAM if sum(sky) < 400 else theme.INK
    ui.surface.fill(sky, strip.rect)
    row = strip.inset(14, 6)
    ui.label(row.left(190), time_text(position), theme.HEADING, ink)
    ui.label(row.right(110), capital(weather), theme.STRONG, ink)
    icon = "moon" if weather is Weather.CLEAR and lateness > 0.5 else _ICONS.get(weather, "storm")
    ui.icon(row.right(32, gap=20), icon, ink)
    ui.label(
        row.right(130),
        f"{setup.days - position.day + 1} of {setup.days} days left",
        theme.SMALL,
        ink,
    )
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


def _draw_side(ui: Canvas, box: Box, setup: Setup, position: Position, side: Side) -> None:
    colour = mix(theme.SIDE_COLOURS[side], theme.INK, 0.3)
    if side is FUGITIVES and position.blind:
        ui.label(box.top(24, gap=2), setup.quarries.name, theme.STRONG, colour)
        text = "Somewhere ahead. You see only the trail that you have followed."
        ui.paragraph(box, text, theme.STORY, MUTED)
    for group in position.groups_of(side):
        title = box.top(ui.line_height(theme.STRONG), gap=0)
        draw_note(ui, title, capital(day_text(group)), colour=MUTED)
        ui.label(title, name_of(setup, group), theme.STRONG, colour)
        _draw_group(ui, box, setup, position, group)
    grouped = {who for group in position.groups for who in group.members}
    for who in setup.members_of(side):
        if who not in grouped and (fate := position.bodies[who].fate) is not Status.RUNNING:
            ui.paragraph(box, f"{setup.members[who].name}: {fate}.", theme.SMALL, MUTED, gap=0)


def _draw_group(ui: Canvas, box: Box, setup: Setup, position: Position, group: Group) -> None:
    ui.paragraph(box, place_text(setup, group), theme.SMALL, gap=0)
    if setup.tracks(group.side) and not position.outcome:
        ui.paragraph(box, dc_text(setup, position, group), BOLD_SMALL, gap=0)
    box.top(3, gap=0)
    for who in group.members:
        member, body, row = setup.members[who], position.bodies[who], box.top(_MEMBER_HEIGHT, gap=1)
        ui.tip(row.copy(), member_text(member))
        face = row.left(_MEMBER_HEIGHT)
        ui.picture(face, art.sprite(f"faces/{member.look}", face.rect.height))
        health = max(0, body.hit_points - body.nonlethal) / member.hit_points
        ui.meter(row.right(170).inset(0, 2), health, theme.GREEN, hurt_text(member, body))
        if body.condition is not Condition.FRESH:
            draw_note(ui, row, body.condition, BOLD_SMALL, WARNING)
        ui.label(row, member.name)
    box.top(2, gap=0)
