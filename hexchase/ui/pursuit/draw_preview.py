"""What is being considered, drawn on the board: a move, a tactic, or the AI's suggestion."""

from collections.abc import Sequence

from pygame import Vector2

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.core.text import counted
from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import Pose, cell_of
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.preview import Route, TacticPreview
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.geometry import angle_of, point_of
from hexchase.ui.board.tokens import Token, draw_token
from hexchase.ui.kit.theme import mix
from hexchase.ui.palette import CREAM, GOLD, GREEN, INK, RED, Colour
from hexchase.ui.pursuit import text
from hexchase.ui.pursuit.draw_tools import DARK_RED, HARM, Pen
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene


def draw_ghost(pen: Pen, state: PursuitState, who: int, pose: Pose) -> None:
    ghost = Token(state.animal(who), point_of(pose), angle_of(pose), opacity=0.75)
    draw_token(pen.surface, pen.camera, ghost)


def draw_plan(pen: Pen, state: PursuitState, letters: str, colour: Colour) -> None:
    _draw_way(pen, state, trail_of(state.pose(state.queue[0]), letters), colour)


def draw_route(pen: Pen, previews: PreviewCache, route: Route) -> None:
    prize = route.pounce_chance or route.escape_chance
    colour = mix(RED, CREAM, 0.2) if previews.danger_of(route) else GOLD if prize else CREAM
    _draw_way(pen, previews.state, route.trail, colour)


def _draw_way(pen: Pen, state: PursuitState, trail: Sequence[Pose], colour: Colour) -> None:
    pen.path(trail, colour)
    draw_ghost(pen, state, state.queue[0], trail[-1])


def draw_route_notes(pen: Pen, previews: PreviewCache, route: Route) -> None:
    """Each obstacle roll gets a die, and the words go where they hide nothing."""
    for pose in route.stops:
        pen.badge("dice", pen.camera.centre(pose) + Vector2(0.45, 0.3) * pen.unit, 0.8)
    lines, fill = [], INK
    if route.pounce_chance:
        at_the_end = cell_of(route.end) in previews.prizes
        lines, fill = ["Pounce!" if at_the_end else "A pounce if stopped"], DARK_RED
    elif route.escape_chance:
        lines, fill = ["Home!"], mix(GREEN, INK, 0.3)
    elif cautions := previews.cautions(route).found:
        lines = text.threat_lines(previews.state, (caution.threat for caution in cautions))
        fill = DARK_RED if previews.danger_of(route) else HARM
    if plays := [action.tactic.title for action in route.actions if isinstance(action, Play)]:
        lines.append(f"{' + '.join(plays)}: {counted(route.uses, 'use')}")
    if route.food:
        lines.append(f"+{route.food} food")
    if route.stops:
        lines.append(f"Chance to be stopped: {odds_text(1 - route.chance)}")
    if lines:
        pen.labels.keep_hexes_clear(map(cell_of, route.trail))
        pen.note(lines, pen.hex_area(route.end), fill, CREAM)


def draw_pounce(pen: Pen, previews: PreviewCache) -> None:
    """The Target's token hides the mark on its hex, so a pounce is offered above it."""
    if (
        previews.target is not None
        and cell_of(prey := previews.state.pose(previews.target)) in previews.prizes
    ):
        pen.badge("pounce", pen.camera.centre(prey) + Vector2(-0.85, -0.75) * pen.unit, 1.0, GOLD)


def draw_tactic(pen: Pen, scene: Scene, preview: TacticPreview) -> None:
    for who, pose in sorted(preview.poses):
        draw_ghost(pen, scene.state, who, pose)
    for who in preview.affected & scene.tokens.keys():
        pen.hexes("cursor", [cell_of(scene.state.pose(who))], GOLD)
        corner = pen.camera.to_screen(scene.tokens[who].point) - Vector2(0.75, 0.85) * pen.unit
        pen.badge("target", corner, 0.85, GOLD)


def draw_suggested_path(pen: Pen, state: PursuitState, action: Action) -> None:
    if isinstance(action, Move):
        draw_plan(pen, state, action.letters, GOLD)


def draw_suggestion(pen: Pen, scene: Scene, previews: PreviewCache, action: Action) -> None:
    """The hint, or the better action in a review."""
    state, start = scene.state, scene.state.pose(previews.who or 0)
    trail = trail_of(start, action.letters if isinstance(action, Move) else "")
    if not isinstance(action, Move):
        draw_tactic(pen, scene, previews.tactic(action))
    pen.labels.keep_hexes_clear(map(cell_of, trail))
    pen.note([text.action_text(state, action)], pen.hex_area(trail[-1]), GOLD, INK)
