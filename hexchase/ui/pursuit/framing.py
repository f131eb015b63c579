"""Which part of the board is worth showing: the action, as large as it can be."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from hexchase.pursuit.food import food_left
from hexchase.pursuit.grid import Cell, Pose, distance
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.geometry import point_of

# Hex radii, in units.
_CLOSEST = 34
_SMALLEST = 11
_SMALLEST_FOR_AN_ANIMAL = 15
_SMALLEST_FOR_HOME = 26
_HEADROOM = 0.94
_ELBOW_ROOM = Vector2(1.9, 1.7)
_MARGIN = 4
_LEAN = 0.7


class Shot(NamedTuple):
    """`middle` is in board units, and `radius` in pixels."""

    middle: Vector2
    radius: float

    def area(self, view: Vector2) -> FRect:
        return FRect((0, 0), view / self.radius).move_to(center=self.middle)


def nearest_refuge(state: PursuitState, pose: Pose) -> Cell | None:
    return min(state.setup.board.refuges, key=lambda cell: distance(cell, pose), default=None)


def frame(
    state: PursuitState,
    needed: Sequence[Pose],
    now: Shot,
    least_share: float,
    view: Vector2,
    scale: float,
) -> Shot:
    """All of `needed`, and then the nearest animals and the way home while hexes stay large.

    Each change of zoom is a distraction, so it is kept while it has `least_share` of the best.
    """

    def radius_for(area: FRect) -> float:
        return min(_CLOSEST * scale, view.x / area.width, view.y / area.height)

    wanted = _bounds(needed)
    animals = sorted(
        (pose for pose in state.poses if pose is not None), key=lambda p: distance(p, needed[0])
    )
    runners = [pose for pose in animals if pose in map(state.pose, state.running())]
    home = nearest_refuge(state, runners[0]) if runners else None
    extras = [(pose, _SMALLEST_FOR_AN_ANIMAL) for pose in (*animals, *food_left(state))]
    for pose, smallest in extras if home is None else [*extras, (home, _SMALLEST_FOR_HOME)]:
        wider = wanted.union(_bounds([pose]))
        if radius_for(wider) >= min(smallest * scale, radius_for(wanted)):
            wanted = wider
    best = max(_SMALLEST * scale, radius_for(wanted))
    if max(least_share * best, _HEADROOM * _SMALLEST * scale) <= now.radius <= best:
        best = now.radius
        if now.area(view).contains(wanted):
            return now
    elif best < _CLOSEST * scale:
        best *= _HEADROOM
    shot = _showing(wanted, needed[0], Shot(Vector2(wanted.center), best), view)
    if home is not None and shot.area(view).contains(wanted):
        # What room is left over goes to where the chase is heading.
        leaning = Shot(point_of(home), best).area(view)
        roomy = wanted.inflate(_MARGIN, _MARGIN)
        leaning.center += Vector2(roomy.center) - roomy.clamp(leaning).center
        shot = Shot(shot.middle.lerp(leaning.center, _LEAN), best)
    return shot


def reveal(needed: Sequence[Pose], now: Shot, view: Vector2) -> Shot:
    """At the player's own zoom, bring hexes into view if they are not."""
    wanted = _bounds(needed)
    if now.area(view).contains(wanted):
        return now
    return _showing(wanted, needed[0], now._replace(middle=Vector2(wanted.center)), view)


def _showing(wanted: FRect, first: Pose, shot: Shot, view: Vector2) -> Shot:
    """Where not all that is wanted fits, the first hex does."""
    area, spot = shot.area(view), _bounds([first])
    if area.contains(wanted):
        return shot
    return shot._replace(middle=shot.middle + spot.center - spot.clamp(area).center)


def _bounds(poses: Iterable[Pose]) -> FRect:
    first, *others = (FRect(point_of(pose) - _ELBOW_ROOM, 2 * _ELBOW_ROOM) for pose in poses)
    return first.unionall(others)
