"""The board's layers, from the ground up."""

from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.tokens import draw_tokens
from hexchase.ui.palette import CARD
from hexchase.ui.play.table import Playback
from hexchase.ui.pursuit import annotations, overlays, plans
from hexchase.ui.pursuit.aim import MovePicker
from hexchase.ui.pursuit.effects import draw_effect
from hexchase.ui.pursuit.pen import Pen
from hexchase.ui.pursuit.scene import Scene
from hexchase.ui.pursuit.survey import PreviewCache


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
        plans.draw_suggested_path(pen, scene.state, table.suggestion)
    if scene.move:
        plans.draw_plan(pen, scene.state, scene.move.move.letters, plans.path_colour(scene.move))
    elif aim.letters:
        plans.draw_plan(pen, scene.state, aim.letters, CARD)


def _draw_notes(
    pen: Pen, table: Playback[PursuitState], scene: Scene, survey: PreviewCache, aim: MovePicker
) -> None:
    plans.draw_pounce(pen, survey)
    if scene.action:
        plans.draw_tactic(pen, scene, survey.tactic(scene.action))
    elif table.suggestion and not scene.move:
        plans.draw_suggestion(pen, scene, survey, table.suggestion)
    if aim.ring is not None:
        aim.draw_ring(pen.ui, pen.camera, scene.move if scene.decided else None)
    elif scene.move and scene.cell is not None and aim.letters is None:
        plans.draw_facings(pen, survey, scene.move, scene.decided)
    if scene.move:
        plans.draw_move_notes(pen, survey, scene.move, aim.clearance(pen.ui, pen.camera))
