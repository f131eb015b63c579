"""The board's layers, from the ground up."""

from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.tokens import draw_tokens
from hexchase.ui.palette import CARD
from hexchase.ui.play.playback import Playback
from hexchase.ui.pursuit import annotations, draw_preview, overlays
from hexchase.ui.pursuit.draw_tools import Pen
from hexchase.ui.pursuit.effects import draw_effect
from hexchase.ui.pursuit.move_picker import MovePicker
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene


def draw_layers(
    pen: Pen, table: Playback[PursuitState], scene: Scene, aim: MovePicker, threats: bool
) -> None:
    state, survey = scene.state, scene.survey
    if survey:
        overlays.draw_reach(pen, survey, scene, threats)
    overlays.draw_trails(pen, state, table.events)
    overlays.draw_placements(pen, state)
    if not table.beat:
        annotations.draw_hunts(pen, scene)
    if survey:
        _draw_paths(pen, table, scene, aim)
    draw_tokens(pen.surface, pen.camera, scene.tokens.values())
    annotations.draw_badges(pen, scene)
    if survey:
        _draw_notes(pen, table, scene, survey, aim)
    if table.beat:
        draw_effect(pen, table.beat, scene.tokens)


def _draw_paths(pen: Pen, table: Playback[PursuitState], scene: Scene, aim: MovePicker) -> None:
    if table.suggestion:
        draw_preview.draw_suggested_path(pen, scene.state, table.suggestion)
    if scene.move:
        draw_preview.draw_plan(
            pen, scene.state, scene.move.move.letters, draw_preview.path_colour(scene.move)
        )
    elif aim.letters:
        draw_preview.draw_plan(pen, scene.state, aim.letters, CARD)


def _draw_notes(
    pen: Pen, table: Playback[PursuitState], scene: Scene, survey: PreviewCache, aim: MovePicker
) -> None:
    draw_preview.draw_pounce(pen, survey)
    if scene.action:
        draw_preview.draw_tactic(pen, scene, survey.tactic(scene.action))
    elif table.suggestion and not scene.move:
        draw_preview.draw_suggestion(pen, scene, survey, table.suggestion)
    if aim.ring is not None:
        aim.draw_ring(pen.ui, pen.camera, scene.move if scene.decided else None)
    elif scene.move and scene.cell is not None and aim.letters is None:
        draw_preview.draw_facings(pen, survey, scene.move, scene.decided)
    if scene.move:
        draw_preview.draw_move_notes(pen, survey, scene.move, aim.clearance(pen.ui, pen.camera))
