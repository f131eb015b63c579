"""Where the tokens are, and how they hold themselves, while an event is acted out."""

from collections.abc import Sequence
from math import pi, sin

from pygame import Vector2
from pygame.math import clamp, lerp, smoothstep

from hexchase.pursuit.grid import Pose, cell_of, distance
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.geometry import angle_of, point_of
from hexchase.ui.board.tokens import Token, tokens_at_rest
from hexchase.ui.play.playback import Beat
from hexchase.ui.pursuit import moments
from hexchase.ui.pursuit.moments import TRAVELS, Moment

SPRINGS, LANDS = 0.3, 0.68
"""The shares of a pounce or a stoop at which the pursuer sets off and arrives."""


def tokens_during(beat: Beat[PursuitState]) -> dict[int, Token]:
    event, share, animals = beat.event, beat.progress, beat.before.setup.animals
    poses = moments.poses_at(beat)
    if event.actor is None:
        return tokens_at_rest(animals, poses)
    who, moment = moments.index_of(beat.before, event.actor), moments.moment_of(beat)
    ends = moments.poses_at(beat, done=True)
    if event.kind in TRAVELS:
        ends[who] = moments.trail_shown(beat)[-1]
    elif moment in (Moment.POUNCE, Moment.STOOP):
        start = moments.take_off(beat)
        poses[who] = poses[who] if start is None else start
    before, after = tokens_at_rest(animals, poses), tokens_at_rest(animals, ends)
    # Those that share a hex make room for each other as the event ends.
    settled = within(share, 0.55, 0.9)
    tokens = {each: _between(old, after.get(each, old), settled) for each, old in before.items()}
    if event.kind == "placed":
        tokens[who] = after[who]._replace(lift=1 - share, opacity=share)
    elif moment is Moment.DODGE:
        tokens[who] = _dodging(before[who], after[who], share)
    elif event.kind in TRAVELS:
        tokens[who] = _travelling(before[who], after[who], moments.trail_shown(beat), share)
    elif moment in (Moment.POUNCE, Moment.STOOP):
        tokens[who] = _pouncing(before[who], after[who], share)
    elif who in tokens:
        tokens[who] = _gesturing(tokens[who], moment, event.kind, share)
    return tokens


def within(share: float, start: float, end: float) -> float:
    """How far through a part of an event it is, from 0 to 1."""
    return clamp((share - start) / (end - start), 0, 1)


def point_along(trail: Sequence[Pose], share: float) -> Vector2:
    here, there, part = _stride(trail, share)
    return point_of(here).lerp(point_of(there), part)


def _stride(trail: Sequence[Pose], share: float) -> tuple[Pose, Pose, float]:
    steps, eased = len(trail) - 1, (share + smoothstep(0, 1, share)) / 2
    done = min(int(eased * steps), max(0, steps - 1))
    return trail[done], trail[min(done + 1, steps)], min(1, eased * steps - done)


def _between(old: Token, new: Token, share: float) -> Token:
    if not share or old == new:
        return old
    swing = (new.angle - old.angle + 180) % 360 - 180
    return old._replace(
        point=old.point.lerp(new.point, share),
        angle=old.angle + round(swing * share / 10) * 10,
        scale=lerp(old.scale, new.scale, round(share * 3) / 3),
    )


def _travelling(start: Token, end: Token, trail: Sequence[Pose], share: float) -> Token:
    """On the ground each hex is a bound: gathered, stretched out in the air, gathered again."""
    here, there, part = _stride(trail, share)
    token = _between(start, end, share)
    off_centre = token.point - point_of(trail[0]).lerp(point_of(trail[-1]), share)
    swing = (angle_of(there) - angle_of(here) + 180) % 360 - 180
    token = token._replace(
        point=point_along(trail, share) + off_centre,
        angle=angle_of(here) + round(swing * part / 10) * 10,
    )
    if token.animal.flies:
        return token._replace(lift=1 + 0.5 * sin(pi * share))
    if cell_of(here) == cell_of(there):
        return token
    bound = sin(pi * part)
    height = 1.6 if distance(here, there) > 1 else 0.55
    return token._replace(lift=bound * height, stretch=0.9 + 0.4 * bound)


def _pouncing(start: Token, end: Token, share: float) -> Token:
    gathered, flown = within(share, 0, SPRINGS), within(share, SPRINGS, LANDS)
    if start.animal.flies:
        # It climbs, drops with its wings shut to meet its shadow, and recovers.
        lift = (1 + gathered) * (1 - flown**2) + within(share, 0.85, 1)
        stretch = 1.3 if 0 < flown < 1 else 1
        return _between(start, end, flown**2)._replace(lift=lift, stretch=stretch)
    if not flown:
        back = Vector2(0, 0.22 * gathered).rotate(start.angle)
        return start._replace(point=start.point + back, stretch=1 - 0.25 * gathered)
    leap = sin(pi * flown)
    return _between(start, end, flown)._replace(lift=2 * leap, stretch=1 + 0.4 * leap)


def _dodging(start: Token, end: Token, share: float) -> Token:
    flown = 1 - (1 - within(share, 0, 0.55)) ** 2
    leap = sin(pi * flown)
    return _between(start, end, flown)._replace(lift=1.6 * leap, stretch=1 + 0.4 * leap)


def _gesturing(token: Token, moment: Moment, kind: str, share: float) -> Token:
    if moment is Moment.DIVE:
        hop, sunk = sin(pi * within(share, 0, 0.4)), within(share, 0.3, 0.7)
        scale = token.scale * (1 - round(sunk * 6) / 8)
        return token._replace(lift=1.8 * hop, scale=scale, opacity=1 - sunk**3, base=False)
    if moment is Moment.GETAWAY:
        away = Vector2(0, -2.5 * share**2).rotate(token.angle)
        return token._replace(point=token.point + away, lift=share, opacity=1 - share**2)
    if moment is Moment.CATCH or kind in ("halted", "lost-turn"):
        shake = 10 * round(sin(6 * pi * share) * (1.4 - share))
        gone = within(share, 0.6, 0.9) if moment is Moment.CATCH else 0
        return token._replace(angle=token.angle + shake, opacity=1 - gone)
    return token
