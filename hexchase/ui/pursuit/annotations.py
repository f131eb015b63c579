"""What is drawn round the animals: whose turn it is, Targets, conditions and names."""

from pygame import Vector2

from hexchase.ui.board.tokens import draw_name
from hexchase.ui.palette import CREAM, GOLD, INK
from hexchase.ui.pursuit.pen import DARK_RED, Pen
from hexchase.ui.pursuit.scene import Scene
from hexchase.ui.pursuit.words import afflictions

_FEW = 4
"""With more pursuers than this, only the hunts of the animal in question are drawn."""
_SMALLEST_NAMED = 17
_LINE_TO_NOTE = 3.2
"""A shorter line than this, in hex radii, has no room for its PD between the two tokens."""


def draw_hunts(pen: Pen, scene: Scene) -> None:
    """A halo under the animal that decides, and a line from a pursuer to its Target."""
    state, tokens = scene.state, scene.tokens
    if (decider := state.decider) is not None and decider in tokens:
        pen.stamp("halo", pen.camera.to_screen(tokens[decider].point), 2.5, GOLD)
    subject = decider if scene.animal is None else scene.animal
    for pursuer in state.setup.pursuers:
        target = state.targets[pursuer]
        wanted = len(state.setup.pursuers) <= _FEW or subject in (pursuer, target)
        if wanted and target is not None and pursuer in tokens and target in tokens:
            start, end = (pen.camera.to_screen(tokens[who].point) for who in (pursuer, target))
            pen.dotted([start, end], INK, size=0.07, gap=0.24)
            middle = start.lerp(end, 0.5)
            has_room = start.distance_to(end) > _LINE_TO_NOTE * pen.unit
            if has_room and pen.camera.view.collidepoint(middle):
                pen.note([f"PD {state.pd(pursuer, target)}"], middle, CREAM, DARK_RED)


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
        if named and token.scale == 1:
            draw_name(pen.surface, pen.camera, token)
