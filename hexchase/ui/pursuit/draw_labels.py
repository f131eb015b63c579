"""The words that stay on the board: names, distances, and pointers to what is out of view."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from hexchase.core.events import Event
from hexchase.ui import art
from hexchase.ui.kit import theme
from hexchase.ui.palette import CREAM, GOLD, SIDE_COLOURS, Colour
from hexchase.ui.pursuit import text
from hexchase.ui.pursuit.draw_marks import hunts
from hexchase.ui.pursuit.draw_tools import DARK_RED, Pen, mark
from hexchase.ui.pursuit.framing import nearest_refuge
from hexchase.ui.pursuit.moments import DEPARTURES, index_of
from hexchase.ui.pursuit.scene import Scene

_SMALLEST_NAMED = 15
_NEAREST_MEASURED = 4
"""Fewer hexes than this can be counted at a glance."""
_POINTER = 36


def draw_labels(pen: Pen, scene: Scene, events: Sequence[Event]) -> None:
    _draw_pointers(pen, scene)
    if scene.state.outcome:
        _draw_departed(pen, scene, events)
    if pen.camera.radius >= _SMALLEST_NAMED * pen.ui.scale:
        _draw_names(pen, scene)
    _draw_distances(pen, scene)


def _draw_names(pen: Pen, scene: Scene) -> None:
    size = pen.ui.font_size(theme.SMALL)
    pen.labels.write_names(pen.surface, scene.tokens.values(), size, pen.unit)


def _draw_distances(pen: Pen, scene: Scene) -> None:
    for hunt in hunts(scene):
        start, end = (pen.camera.to_screen(scene.tokens[who].point) for who in hunt)
        apart = scene.state.pd(*hunt)
        lines = [text.hexes(apart)]
        spots = (start.lerp(end, share) for share in (0.5, 0.4, 0.6, 0.3, 0.7))
        seen = filter(pen.camera.view.collidepoint, spots)
        if apart >= _NEAREST_MEASURED and (place := pen.labels.among(pen.note_size(lines), seen)):
            pen.pill(lines, place, CREAM, DARK_RED)


def _draw_pointers(pen: Pen, scene: Scene) -> None:
    state, size = scene.state, pen.ui.px(_POINTER * 0.72)
    runners = sorted(state.running(), key=lambda who: who != state.actor)
    home = nearest_refuge(state, state.pose(runners[0])) if runners else None
    if home is not None:
        _point_to(pen, pen.camera.centre(home), art.icon("burrow", size), GOLD)
    for token in scene.tokens.values():
        face, colour = art.face(token.animal, size), SIDE_COLOURS[token.animal.side]
        _point_to(pen, pen.camera.to_screen(token.point), face, colour)


def _point_to(pen: Pen, there: Vector2, picture: Surface, colour: Colour) -> None:
    view, side = pen.camera.view, pen.ui.px(_POINTER)
    if view.collidepoint(there):
        return
    edge = Rect(0, 0, 1.5 * side, 1.5 * side).move_to(center=there).clamp(view)
    if place := pen.labels.among(edge.size, [Vector2(edge.center)]) or pen.labels.beside(
        edge.size, edge, reach=2 * side
    ):
        way = (there - place.center).normalize()
        bearing = round(Vector2(0, -1).angle_to(way) / 15) * 15 % 360
        pen.put(mark("arrow", side * 5 // 9, colour, bearing), place.center + way * side * 0.52)
        pen.put(mark("badge", side, colour), Vector2(place.center))
        pen.put(picture, Vector2(place.center))


def _draw_departed(pen: Pen, scene: Scene, events: Sequence[Event]) -> None:
    """The final position shows where each fugitive's run ended."""
    state = scene.state
    last = {event.actor: event for event in events if event.kind in DEPARTURES}
    for name, event in last.items():
        known = any(animal.name == name for animal in state.setup.animals)
        if known and index_of(state, name) not in scene.tokens and pen.camera.sees(event.trail[0]):
            caught = event.kind == "caught"
            words = f"{name} was caught here" if caught else f"{name} is safe"
            fill = DARK_RED if caught else theme.BLUE
            pen.note([words], pen.hex_area(event.trail[0]), fill, CREAM)
