"""The board's layers, from the ground up."""

from hexchase.pursuit.food import food_left
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.marks import draw_food
from hexchase.ui.board.tokens import draw_tokens
from hexchase.ui.kit.painter import Painter
from hexchase.ui.palette import CARD
from hexchase.ui.play.playback import Playback
from hexchase.ui.pursuit import draw_ground, draw_labels, draw_marks, draw_preview, effects
from hexchase.ui.pursuit.draw_tools import Pen
from hexchase.ui.pursuit.input import PursuitInput
from hexchase.ui.pursuit.move_picker import draw_ring
from hexchase.ui.pursuit.scene import Scene


def open_pen(ui: Painter, camera: Camera, scene: Scene, at_rest: bool) -> Pen:
    """One that knows what its labels must leave in sight."""
    pen = Pen(ui, camera)
    goals = (*scene.state.setup.board.refuges, *food_left(scene.state))
    pen.labels.keep_hexes_clear(filter(camera.sees, goals))
    if at_rest:
        pen.labels.keep_tokens_clear(scene.tokens.values())
    if scene.previews:
        pen.labels.keep_hexes_clear(scene.previews.by_hex.keys() | scene.previews.quarry.cells)
        pen.labels.keep_clear(place for _, place in scene.ring)
    return pen


def draw_board(pen: Pen, player_input: PursuitInput, scene: Scene, threats: bool) -> None:
    playback, previews = player_input.playback, scene.previews
    if previews:
        draw_ground.draw_reach(pen, previews, scene, threats)
    if previews and (card := player_input.card):
        pen.hexes("gained", card.cells)
    draw_ground.draw_trails(pen, scene.state, playback.events)
    draw_food(pen.surface, pen.camera, food_left(scene.state))
    if previews and not scene.action:
        draw_ground.draw_warnings(pen, previews)
    draw_ground.draw_placements(pen, scene.state)
    if playback.beat:
        effects.draw_wake(pen, playback.beat, scene.tokens)
    else:
        draw_marks.draw_hunts(pen, scene)
    if previews:
        _draw_paths(pen, playback, scene, player_input.picker.letters)
    draw_tokens(pen.surface, pen.camera, scene.tokens.values())
    draw_marks.draw_badges(pen, scene)
    if playback.beat:
        effects.draw_effect(pen, playback.beat, scene.tokens)
    else:
        draw_labels.draw_labels(pen, scene, playback.events)
    if previews:
        draw_preview.draw_pounce(pen, previews)
        if scene.action:
            draw_preview.draw_tactic(pen, scene, previews.tactic(scene.action))
        elif playback.suggestion and not scene.route:
            draw_preview.draw_suggestion(pen, scene, previews, playback.suggestion)
        pointed = scene.route if scene.decided else None
        draw_ring(pen.ui, previews, scene.ring, pointed, playback.suggestion)
        if scene.route:
            draw_preview.draw_route_notes(pen, previews, scene.route)


def _draw_paths(
    pen: Pen, playback: Playback[PursuitState], scene: Scene, letters: str | None
) -> None:
    if playback.suggestion:
        draw_preview.draw_suggested_path(pen, scene.state, playback.suggestion)
    if scene.route and scene.previews:
        draw_preview.draw_route(pen, scene.previews, scene.route)
    elif letters:
        draw_preview.draw_plan(pen, scene.state, letters, CARD)
