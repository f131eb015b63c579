"""The board's layers, from the ground up."""

from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.tokens import draw_tokens
from hexchase.ui.palette import CARD
from hexchase.ui.play.playback import Playback
from hexchase.ui.pursuit import draw_ground, draw_marks, draw_preview
from hexchase.ui.pursuit.draw_tools import Pen
from hexchase.ui.pursuit.effects import draw_effect
from hexchase.ui.pursuit.move_picker import MovePicker
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene


def draw_board(
    pen: Pen, playback: Playback[PursuitState], scene: Scene, picker: MovePicker, threats: bool
) -> None:
    state, previews = scene.state, scene.previews
    if previews:
        draw_ground.draw_reach(pen, previews, scene, threats)
    draw_ground.draw_trails(pen, state, playback.events)
    draw_ground.draw_placements(pen, state)
    if not playback.beat:
        draw_marks.draw_hunts(pen, scene)
    if previews:
        _draw_paths(pen, playback, scene, picker)
    draw_tokens(pen.surface, pen.camera, scene.tokens.values())
    draw_marks.draw_badges(pen, scene)
    if previews:
        _draw_notes(pen, playback, scene, previews, picker)
    if playback.beat:
        draw_effect(pen, playback.beat, scene.tokens)


def _draw_paths(
    pen: Pen, playback: Playback[PursuitState], scene: Scene, picker: MovePicker
) -> None:
    if playback.suggestion:
        draw_preview.draw_suggested_path(pen, scene.state, playback.suggestion)
    if scene.move:
        draw_preview.draw_plan(
            pen, scene.state, scene.move.move.letters, draw_preview.path_colour(scene.move)
        )
    elif picker.letters:
        draw_preview.draw_plan(pen, scene.state, picker.letters, CARD)


def _draw_notes(
    pen: Pen,
    playback: Playback[PursuitState],
    scene: Scene,
    previews: PreviewCache,
    picker: MovePicker,
) -> None:
    draw_preview.draw_pounce(pen, previews)
    if scene.action:
        draw_preview.draw_tactic(pen, scene, previews.tactic(scene.action))
    elif playback.suggestion and not scene.move:
        draw_preview.draw_suggestion(pen, scene, previews, playback.suggestion)
    if picker.ring is not None:
        picker.draw_ring(pen.ui, pen.camera, scene.move if scene.decided else None)
    elif scene.move and scene.cell is not None and picker.letters is None:
        draw_preview.draw_facings(pen, previews, scene.move, scene.decided)
    if scene.move:
        draw_preview.draw_move_notes(
            pen, previews, scene.move, picker.clearance(pen.ui, pen.camera)
        )
