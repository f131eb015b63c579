"""What is drawn round and over the animals: Targets, conditions, and the move being considered."""

from collections.abc import Mapping

from pygame import Vector2

from hexchase.core.actions import Action
from hexchase.core.forecast import odds_text
from hexchase.pursuit.grid import Pose, cell_of, facing_name, hex_name
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.preview import MovePreview, TacticPreview
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Play
from hexchase.ui.board.geometry import angle_of, point_of
from hexchase.ui.board.tokens import Token, draw_name, draw_token
from hexchase.ui.kit.theme import mix
from hexchase.ui.palette import CREAM, GOLD, GREEN, INK, RED, Colour
from hexchase.ui.pursuit.pen import Pen, heading
from hexchase.ui.pursuit.survey import Survey
from hexchase.ui.pursuit.words import afflictions

Tokens = Mapping[int, Token]

_FEW = 4
"""With more pursuers than this, only the hunts of the animal in question are drawn."""
_DARK_RED = mix(RED, INK, 0.25)


def draw_hunts(pen: Pen, state: PursuitState, tokens: Tokens, subject: int | None) -> None:
    """A line from a pursuer to its Target, with the PD."""
    for pursuer in state.setup.pursuers:
        target = state.targets[pursuer]
        wanted = len(state.setup.pursuers) <= _FEW or subject in (pursuer, target)
        if wanted and target is not None and pursuer in tokens and target in tokens:
            start, end = (pen.camera.to_screen(tokens[who].point) for who in (pursuer, target))
            pen.dotted([start, end], INK, size=0.07, gap=0.24)
            middle = start.lerp(end, 0.5)
            if state.pd(pursuer, target) > 1 and pen.camera.view.collidepoint(middle):
                pen.note(f"PD {state.pd(pursuer, target)}", middle, CREAM, _DARK_RED)


def draw_badges(pen: Pen, state: PursuitState, tokens: Tokens, named: bool) -> None:
    for who, token in tokens.items():
        at = pen.camera.to_screen(token.point)
        if not pen.camera.view.inflate(pen.px(3), pen.px(3)).collidepoint(at):
            continue
        if state.is_target(who):
            pen.stamp("target", at, 2.4 * token.scale)
        for place, (icon, _) in enumerate(afflictions(state, who)):
            corner = Vector2(0, -0.95 * pen.unit * token.scale).rotate(50 + 45 * place)
            pen.badge(icon, at + corner, 0.85)
        if named and token.scale == 1:
            draw_name(pen.surface, pen.camera, token)


def draw_ghost(pen: Pen, state: PursuitState, who: int, pose: Pose) -> None:
    ghost = Token(state.animal(who), point_of(pose), angle_of(pose), opacity=0.72)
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


def draw_facings(pen: Pen, survey: Survey, option: MovePreview, decided: bool) -> None:
    """An arrow on the hex's rim for each way of facing there."""
    centre = pen.camera.centre(option.end)
    for each in survey.by_hex[cell_of(option.end)]:
        chosen = decided and each.end == option.end
        at = centre + heading(each.end) * pen.unit * (1.0 if chosen else 0.85)
        pen.stamp(
            "arrow", at, 0.75 if chosen else 0.5, GOLD if chosen else CREAM, angle_of(each.end)
        )


def draw_move_notes(pen: Pen, state: PursuitState, option: MovePreview, clearance: float) -> None:
    """The stops are noted where they happen, and the rest beyond the end of the path."""
    for pose, chance in option.stops.items():
        pen.note(f"stop {odds_text(chance)}", pen.camera.centre(pose) + Vector2(0, pen.px(0.5)))
    cost = f"cost {option.move.cost} of {state.allowance(state.queue[0])}"
    text, fill = f"{hex_name(option.end)} {facing_name(option.end)}, {cost}", INK
    if option.pounce_chance:
        text, fill = f"Pounce! {text}", _DARK_RED
    elif option.escape_chance:
        text, fill = f"Escape! {text}", mix(GREEN, INK, 0.3)
    elif option.peril:
        text, fill = f"In pounce range: {text}", _DARK_RED
    start, end = (pen.camera.centre(pose) for pose in (option.trail[0], option.end))
    side = 1 if end.y > start.y + 1 else -1
    if not pen.camera.view.collidepoint(end.x, end.y + side * (clearance + pen.ui.px(24))):
        side = -side
    pen.note(text, end + Vector2(0, side * (clearance + pen.ui.px(14))), fill)


def draw_tactic(pen: Pen, state: PursuitState, tokens: Tokens, preview: TacticPreview) -> None:
    for who, pose in sorted(preview.poses):
        draw_ghost(pen, state, who, pose)
    for who in preview.affected & tokens.keys():
        pen.hexes("cursor", [cell_of(state.pose(who))], GOLD)
        corner = pen.camera.to_screen(tokens[who].point) - Vector2(0.75, 0.85) * pen.unit
        pen.badge("target", corner, 0.85, GOLD)


def draw_suggestion(pen: Pen, state: PursuitState, action: Action) -> None:
    """The hint, or the better action in a review."""
    who = state.decider
    if who is None or (pose := state.poses[who]) is None:
        return
    if isinstance(action, Move):
        draw_plan(pen, state, action.letters, GOLD)
        pose = action.end(pose)
    at = pen.camera.centre(pose) + Vector2(0.8, -0.9) * pen.unit
    pen.badge(action.tactic.name if isinstance(action, Play) else "hint", at, 1.1, GOLD)
