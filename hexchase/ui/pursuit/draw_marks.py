"""What is drawn round the animals: whose turn it is, Targets, conditions and names."""

from collections.abc import Iterable

from pygame import Vector2

from hexchase.ui.board.geometry import ROW_PITCH
from hexchase.ui.board.tokens import Token, draw_name
from hexchase.ui.kit import theme
from hexchase.ui.palette import CREAM, GOLD, INK
from hexchase.ui.pursuit.draw_tools import DARK_RED, Pen
from hexchase.ui.pursuit.scene import Scene
from hexchase.ui.pursuit.text import afflictions

_FEW = 4
"""With more pursuers than this, only the hunts of the animal in question are drawn."""
_SMALLEST_NAMED = 17
_NOTE_REACH = 18


def draw_hunts(pen: Pen, scene: Scene) -> None:
    """A halo under the animal that decides, and a line from a pursuer to its Target."""
    state, tokens = scene.state, scene.tokens
    if (decider := state.actor) is not None and decider in tokens:
        pen.stamp("halo", pen.camera.to_screen(tokens[decider].point), 2.5, GOLD)
    subject = decider if scene.animal is None else scene.animal
    places = {who: pen.camera.to_screen(token.point) for who, token in tokens.items()}
    taken = [*places.values(), *([pen.camera.centre(scene.move.end)] if scene.move else [])]
    for pursuer in state.setup.pursuers:
        target = state.targets[pursuer]
        wanted = len(state.setup.pursuers) <= _FEW or subject in (pursuer, target)
        if wanted and target is not None and pursuer in tokens and target in tokens:
            start, end = places[pursuer], places[target]
            pen.dotted([start, end], INK, size=0.07, gap=0.24)
            if free := _free_spot(pen, start, end, taken):
                pen.note([f"PD {state.pd(pursuer, target)}"], free, CREAM, DARK_RED)
                taken.append(free)


def _free_spot(pen: Pen, start: Vector2, end: Vector2, taken: list[Vector2]) -> Vector2 | None:
    """A place on a line for a note, in view and clear of the tokens and the other notes."""
    room = pen.unit + pen.ui.px(_NOTE_REACH)
    for share in (0.5, 0.35, 0.65):
        spot = start.lerp(end, share)
        if pen.camera.view.collidepoint(spot) and min(map(spot.distance_to, taken)) > room:
            return spot
    return None


def draw_badges(pen: Pen, scene: Scene) -> None:
    near = pen.camera.view.inflate(pen.px(3), pen.px(3))
    named = pen.camera.radius >= _SMALLEST_NAMED * pen.ui.scale
    for who, token in scene.tokens.items():
        at = pen.camera.to_screen(token.point)
        if not near.collidepoint(at) or token.opacity < 1:
            continue
        if scene.state.is_target(who):
            pen.stamp("target", at, 2.4 * token.scale)
        for place, (icon, _) in enumerate(afflictions(scene.state, who)):
            corner = Vector2(0, -0.95 * pen.unit * token.scale).rotate(50 + 45 * place)
            pen.badge(icon, at + corner, 0.85)
        if named and token.scale == 1 and not _stands_under(token, scene.tokens.values()):
            draw_name(pen.surface, pen.camera, token, pen.ui.font_size(theme.SMALL))


def _stands_under(token: Token, everybody: Iterable[Token]) -> bool:
    """Whether somebody is in the hex to the south, where this token's name would hide it."""
    south = token.point + Vector2(0, ROW_PITCH)
    return any(south.distance_to(other.point) < 1 for other in everybody)
