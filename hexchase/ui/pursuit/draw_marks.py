"""What is drawn on the animals: whose turn it is, Targets and conditions."""

from pygame import Vector2

from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.food import carried
from hexchase.ui.palette import CREAM, GOLD, INK
from hexchase.ui.pursuit.draw_tools import Pen
from hexchase.ui.pursuit.scene import Scene
from hexchase.ui.pursuit.text import afflictions

_FEW = 4
"""With more pursuers than this, only the hunts of the animal in question are drawn."""
_SHELL = (186, 152, 122)


def hunts(scene: Scene) -> list[tuple[int, int]]:
    """Each pursuer whose line to its Target is shown, with that Target."""
    state = scene.state
    subject = state.actor if scene.animal is None else scene.animal
    return [
        (pursuer, target)
        for pursuer in state.setup.pursuers
        if (target := state.targets[pursuer]) is not None
        and {pursuer, target} <= scene.tokens.keys()
        and (len(state.setup.pursuers) <= _FEW or subject in (pursuer, target))
    ]


def draw_hunts(pen: Pen, scene: Scene) -> None:
    """A halo under the animal that decides, and a line from a pursuer to its Target."""
    tokens = scene.tokens
    if (decider := scene.state.actor) is not None and decider in tokens:
        pen.stamp("halo", pen.camera.to_screen(tokens[decider].point), 2.5, GOLD)
    for hunt in hunts(scene):
        pen.dotted([pen.camera.to_screen(tokens[who].point) for who in hunt], INK, 0.07, 0.24)


def draw_badges(pen: Pen, scene: Scene) -> None:
    near = pen.camera.view.inflate(pen.px(3), pen.px(3))
    for who, token in scene.tokens.items():
        at, conditions = pen.camera.to_screen(token.point), scene.state.conditions[who]
        if not near.collidepoint(at) or token.opacity < 1 or not token.base:
            continue
        if Condition.BRISTLING in conditions:
            pen.stamp("quills", at, 2.4 * token.scale, CREAM)
        if Condition.ROLLED_UP in conditions:
            pen.stamp("ball", at, 1.5 * token.scale, _SHELL)
        if scene.state.is_target(who):
            pen.stamp("target", at, 2.4 * token.scale)
        icons = [icon for icon, _ in afflictions(scene.state, who)]
        for place, icon in enumerate(icons + ["food"] * bool(carried(scene.state, who))):
            corner = Vector2(0, -0.8 * pen.unit * token.scale).rotate(50 + 50 * place)
            pen.badge(icon, at + corner, 0.75)
