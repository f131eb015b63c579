"""What lies on the ground under the animals: trails, threats and the hexes that can be reached."""

from collections import defaultdict
from collections.abc import Sequence

from hexchase.core.events import Event
from hexchase.pursuit.food import food_left
from hexchase.pursuit.grid import FACINGS, Cell, Pose, cell_of
from hexchase.pursuit.preview import Danger, HexRange, joined
from hexchase.pursuit.rules import Placement
from hexchase.pursuit.state import PursuitState
from hexchase.ui.kit.theme import mix
from hexchase.ui.palette import CREAM, GOLD, INK, RED, SIDE_COLOURS
from hexchase.ui.play.dice import die
from hexchase.ui.pursuit.draw_tools import DARK_RED, Pen
from hexchase.ui.pursuit.moments import TRAVELS
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene

_WARNINGS = {Danger.PLAIN: "peril", Danger.BY_TACTIC: "peril-by-tactic", Danger.NONE: "harm"}
_MOST_BOLD_HEXES = 40
"""A raptor's reach would drown the board, so it is marked faintly within one outline."""


def last_trails(events: Sequence[Event]) -> dict[str | None, tuple[Pose, ...]]:
    """By name, the way that each animal went in the last round in which it moved."""
    trails: dict[str | None, tuple[Pose, ...]] = {}
    complete: set[str | None] = set()
    rounds = 0
    for event in reversed(events):
        if event.kind == "round":
            complete, rounds = set(trails), rounds + 1
            if rounds == 2:
                break
        elif event.kind in TRAVELS and event.actor not in complete:
            trails[event.actor] = event.trail + trails.get(event.actor, ())
    return trails


def draw_trails(pen: Pen, state: PursuitState, events: Sequence[Event]) -> None:
    trails = last_trails(events)
    for animal in state.setup.animals:
        trail = trails.get(animal.name, ())
        if trail and (pen.camera.sees(trail[0]) or pen.camera.sees(trail[-1])):
            colour, route = mix(SIDE_COLOURS[animal.side], INK, 0.2), pen.route(trail)
            pen.dotted(route, colour, size=0.19, gap=0.42)
            if len(route) > 1:
                pen.stamp("badge", route[0], 0.42, SIDE_COLOURS[animal.side])


def draw_placements(pen: Pen, state: PursuitState) -> None:
    """While the die is to place a pursuer, where each face would put it."""
    if state.interrupts and isinstance(state.interrupts[0], Placement):
        pursuer = state.animal(state.interrupts[0].who)
        for direction in range(len(FACINGS)):
            if (pose := state.setup.placement(pursuer, direction)) is not None:
                pen.hexes("cursor", [cell_of(pose)], RED)
                pen.put(die(6, direction + 1, pen.px(1.1)), pen.camera.centre(pose))


def draw_reach(pen: Pen, previews: PreviewCache, scene: Scene, threats: bool) -> None:
    """What is pointed at changes the picture to what would then be so."""
    tactic = previews.tactic(scene.action) if scene.action else None
    inspecting = scene.animal is not None and not scene.route
    wanted = threats or tactic or inspecting
    threat, quarry = _ranges(previews, scene) if wanted else (HexRange(), HexRange())
    pen.hexes("threat", threat.plain)
    pen.hexes("threat-by-tactic", threat.with_tactic)
    now = previews.free_hexes
    then = (tactic.moves or frozenset()) if tactic else now
    vast = len(then) > _MOST_BOLD_HEXES
    pen.hexes("move", then & now - scene.openings, faint=vast)
    if vast:
        pen.outline(then, CREAM)
    pen.hexes("gained", then - now | scene.openings)
    pen.outline(threat.plain, DARK_RED)
    if not tactic:
        pen.hexes("move-priced", previews.prices.keys() - scene.openings)
        pen.prices(previews.prices)
    pen.hexes("quarry", quarry.plain)
    pen.hexes("quarry-by-tactic", quarry.with_tactic)
    if scene.cell is not None:
        pen.hexes("cursor", [scene.cell], faint=scene.cell not in previews.by_hex)


def _ranges(previews: PreviewCache, scene: Scene) -> tuple[HexRange, HexRange]:
    """The threat to show, and the fugitive's range."""
    if scene.action:
        opposition = joined(previews.tactic(scene.action).opposition)
        return (opposition, HexRange()) if previews.fleeing else (HexRange(), opposition)
    if scene.route and not previews.fleeing:
        return previews.cover(scene.route), previews.quarry
    if not scene.route and scene.animal not in (None, previews.who):
        assert scene.animal is not None
        if scene.animal in previews.state.setup.fugitives:
            return HexRange(), previews.range_of(scene.animal)
        return previews.threat_of(scene.animal), HexRange()
    return previews.danger, previews.quarry


def draw_warnings(pen: Pen, previews: PreviewCache) -> None:
    """A hex is marked by the safest route that ends there."""
    marked: dict[tuple[str, bool], list[Cell]] = defaultdict(list)
    food = food_left(previews.state)
    for cell, (route, *_) in previews.by_hex.items():
        danger = previews.danger_of(route)
        if danger or cell in previews.harmful:
            marked[_WARNINGS[danger], cell in previews.prices or cell in food].append(cell)
    for (name, small), cells in marked.items():
        pen.hexes(name, cells, scale=0.72 if small else 1.05)
    pen.hexes("cursor", previews.prizes, GOLD)
