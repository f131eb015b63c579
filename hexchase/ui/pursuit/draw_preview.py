"""What is being considered, drawn on the board: a move, a tactic, or the AI's suggestion."""

from collections.abc import Sequence

from pygame import Vector2

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.pursuit.grid import Pose, cell_of, facing_name, hex_name
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.preview import MovePreview, TacticPreview
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.geometry import angle_of, point_of
from hexchase.ui.board.tokens import Token, draw_token
from hexchase.ui.kit.theme import mix
from hexchase.ui.palette import CREAM, GOLD, GREEN, INK, RED, Colour
from hexchase.ui.pursuit import text
from hexchase.ui.pursuit.draw_tools import DARK_RED, Pen, heading
from hexchase.ui.pursuit.move_picker import ARROW_PLACE
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene


def draw_ghost(pen: Pen, state: PursuitState, who: int, pose: Pose) -> None:
    ghost = Token(state.animal(who), point_of(pose), angle_of(pose), opacity=0.75)
    draw_token(pen.surface, pen.camera, ghost)


def draw_plan(pen: Pen, state: PursuitState, letters: str, colour: Colour) -> None:
    who = state.queue[0]
    trail = trail_of(state.pose(who), letters)
    pen.path(trail, colour)
    draw_ghost(pen, state, who, trail[-1])


def path_colour(option: MovePreview) -> Colour:
    if option.hunters:
        return mix(RED, CREAM, 0.2)
    return GOLD if option.pounce_chance or option.escape_chance else CREAM


def draw_facings(pen: Pen, previews: PreviewCache, option: MovePreview, decided: bool) -> None:
    """Where there is a choice, an arrow inside the hex for each way of facing there."""
    ends = {each.end for each in previews.by_hex.get(cell_of(option.end), ())}
    if len(ends) > 1 and not option.escape_chance:
        for end in ends:
            chosen = decided and end == option.end
            at = pen.camera.centre(end) + heading(end) * pen.camera.radius * ARROW_PLACE
            size, tint = (0.8, GOLD) if chosen else (0.55, CREAM)
            pen.stamp("arrow", at, size, tint, angle_of(end))


def draw_move_notes(
    pen: Pen, previews: PreviewCache, option: MovePreview, clearance: float
) -> None:
    """Each obstacle roll gets a die, and the words go beyond the end of the path."""
    state = previews.state
    for pose in option.stops:
        pen.badge("dice", pen.camera.centre(pose) + Vector2(0.45, 0.3) * pen.unit, 0.8)
    cost = f"cost {option.move.cost} of {state.allowance(state.queue[0])}"
    lines, fill = [f"{hex_name(option.end)} facing {facing_name(option.end)}, {cost}"], INK
    if option.stops:
        lines.append(f"Chance to be stopped: {odds_text(option.stop_chance)}")
    if option.pounce_chance:
        at_the_end = cell_of(option.end) in previews.prizes
        lines, fill = ["Pounce!" if at_the_end else "A pounce if stopped", *lines], DARK_RED
    elif option.escape_chance:
        lines, fill = ["Escape!", *lines], mix(GREEN, INK, 0.3)
    elif option.peril:
        warning = "In pounce range" + ("" if option.hunters else ", with a tactic")
        warning += " if stopped" * previews.safe_at_the_end(option)
        lines, fill = [warning, *lines], DARK_RED
    elif previews.hurls_at(option):
        lines, fill = ["A Hurl could catch", *lines], DARK_RED
    pen.note(lines, _beyond(pen, state, lines, option.trail, clearance), fill, CREAM)


def _beyond(
    pen: Pen, state: PursuitState, lines: list[str], trail: Sequence[Pose], clearance: float
) -> Vector2:
    """Where a note on the end of a path hides the least of the path and the animals."""
    animals = (pose for pose in state.poses if pose is not None)
    shunned = [*map(pen.camera.centre, (*trail, *animals))]
    return pen.beside(lines, pen.camera.centre(trail[-1]), clearance, shunned)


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
    pen.badge("hint", pen.camera.centre(trail[-1]) + Vector2(0.9, -0.6) * pen.unit, 0.95, GOLD)
    lines = [text.action_text(state, action)]
    pen.note(lines, _beyond(pen, state, lines, trail, 1.4 * pen.unit), GOLD, INK)
