"""What lies on the ground under the animals: trails, threats and the hexes that can be reached."""

from collections.abc import Sequence

from hexchase.core.events import Event
from hexchase.pursuit.grid import Pose
from hexchase.pursuit.preview import Peril
from hexchase.pursuit.ranges import Range
from hexchase.pursuit.state import PursuitState
from hexchase.ui.kit.theme import mix
from hexchase.ui.palette import GOLD, INK, SIDE_COLOURS
from hexchase.ui.pursuit.acting import TRAVELS
from hexchase.ui.pursuit.focus import Focus
from hexchase.ui.pursuit.pen import Pen
from hexchase.ui.pursuit.survey import Survey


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


def draw_reach(pen: Pen, survey: Survey, focus: Focus, threats: bool) -> None:
    """What is pointed at changes the picture to what would then be so."""
    tactic = focus.action and survey.tactic(focus.action)
    threat, quarry = _ranges(survey, focus) if threats or tactic else (Range(), Range())
    pen.hexes("threat", threat.plain)
    pen.hexes("threat-by-tactic", threat.with_tactic)
    now = survey.by_hex.keys()
    then = (tactic.moves or frozenset()) if tactic else frozenset(now)
    pen.hexes("move", then & now)
    pen.hexes("gained", then - now)
    pen.hexes("quarry", quarry.plain)
    pen.hexes("quarry-by-tactic", quarry.with_tactic)
    if not tactic:
        _draw_warnings(pen, survey)


def _ranges(survey: Survey, focus: Focus) -> tuple[Range, Range]:
    """The threat to show, and the fugitive's range."""
    if focus.action:
        tactic = survey.tactic(focus.action)
        return tactic.danger or Range(), tactic.quarry or Range()
    if focus.move:
        return survey.danger if survey.fleeing else survey.cover(focus.move.move), survey.quarry
    if focus.animal not in (None, survey.who) and focus.animal is not None:
        if focus.animal in survey.state.setup.fugitives:
            return Range(), survey.range_of(focus.animal)
        return survey.threat_of(focus.animal), Range()
    return survey.danger, survey.quarry


def _draw_warnings(pen: Pen, survey: Survey) -> None:
    """A hex is marked by the safest move that ends there."""
    best = {cell: choices[0] for cell, choices in survey.by_hex.items()}
    pen.hexes("peril", [cell for cell, each in best.items() if each.hunters])
    pen.hexes(
        "peril-by-tactic", [cell for cell, each in best.items() if each.peril is Peril.BY_TACTIC]
    )
    pen.hexes("cursor", survey.prizes, GOLD)
