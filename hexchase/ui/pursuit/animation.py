"""Acting events out: how long each takes, how it sounds, and where the tokens are meanwhile."""

from math import pi, sin

from pygame.math import smoothstep

from hexchase.core.events import Event
from hexchase.pursuit.grid import Pose, cell_of, distance
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.geometry import angle_of, point_of
from hexchase.ui.board.tokens import Token, tokens_at_rest
from hexchase.ui.play.playback import Beat

TRAVELS = ("move", "step")
DEPARTURES = ("caught", "escaped")
_SECONDS = {
    "placed": 0.4,
    "tactic": 0.75,
    "condition": 0.7,
    "lost-track": 0.7,
    "target": 0.55,
    "pounce": 0.6,
    "missed": 0.6,
    "halted": 0.55,
    "damage": 0.7,
    "lost-turn": 0.7,
    "caught": 0.8,
    "escaped": 0.8,
}
_SOUNDS = {
    "tactic": "tactic",
    "pounce": "pounce",
    "damage": "pounce",
    "halted": "bump",
    "caught": "catch",
    "escaped": "escape",
}


def duration(event: Event) -> float:
    if event.kind in TRAVELS:
        return min(0.16 + 0.11 * (len(event.trail) - 1), 1.1)
    return _SECONDS.get(event.kind, 0)


def sound(state: PursuitState, event: Event) -> str | None:
    if event.kind in TRAVELS and len(event.trail) > 1:
        if len(set(map(cell_of, event.trail))) == 1:
            return "turn"
        return "wingbeat" if state.animal(index_of(state, event.actor)).flies else "step"
    return _SOUNDS.get(event.kind)


def index_of(state: PursuitState, name: str | None) -> int:
    return [animal.name for animal in state.setup.animals].index(name or "")


def poses_during(beat: Beat[PursuitState]) -> list[Pose | None]:
    """Where everybody stands as the beat's event begins."""
    poses = [*beat.before.poses]
    for event in beat.events[: beat.index]:
        if event.trail:
            gone = event.kind in DEPARTURES
            poses[index_of(beat.before, event.actor)] = None if gone else event.trail[-1]
    return poses


def places(beat: Beat[PursuitState]) -> tuple[Pose, ...]:
    """Where an event happens, the end of a move first."""
    event = beat.event
    if event.trail or event.actor is None:
        return event.trail[::-1]
    pose = poses_during(beat)[index_of(beat.before, event.actor)]
    return () if pose is None else (pose,)


def tokens_during(beat: Beat[PursuitState]) -> dict[int, Token]:
    event, share, animals = beat.event, beat.progress, beat.before.setup.animals
    poses = poses_during(beat)
    if event.actor is None:
        return tokens_at_rest(animals, poses)
    who = index_of(beat.before, event.actor)
    if event.kind in (*TRAVELS, "placed"):
        poses[who] = None
    tokens, animal = tokens_at_rest(animals, poses), animals[who]
    if event.kind in TRAVELS:
        start = Token(animal, point_of(event.trail[0]), 0, lift=animal.flies)
        tokens[who] = _running(start, event.trail, smoothstep(0, 1, 0.1 + 0.9 * share))
    elif event.kind == "placed":
        pose = event.trail[0]
        tokens[who] = Token(animal, point_of(pose), angle_of(pose), 1, 1 - share, share)
    elif who in tokens:
        tokens[who] = _gesturing(tokens[who], event.kind, share)
    return tokens


def _running(token: Token, trail: tuple[Pose, ...], share: float) -> Token:
    steps = len(trail) - 1
    done = min(int(share * steps), max(0, steps - 1))
    here, there, part = trail[done], trail[min(done + 1, steps)], share * steps - done
    swing = (angle_of(there) - angle_of(here) + 180) % 360 - 180
    lift = token.lift
    if not lift and cell_of(here) != cell_of(there):
        lift = sin(pi * part) * (1.6 if distance(here, there) > 1 else 0.45)
    return token._replace(
        point=point_of(here).lerp(point_of(there), min(part, 1)),
        angle=angle_of(here) + round(swing * part / 10) * 10,
        lift=lift,
    )


def _gesturing(token: Token, kind: str, share: float) -> Token:
    if kind in DEPARTURES:
        return token._replace(scale=token.scale * (1 - round(share * 6) / 10), opacity=1 - share**2)
    if kind == "pounce":
        return token._replace(lift=token.lift + 2 * sin(pi * min(1, 2 * share)))
    if kind in ("halted", "lost-turn"):
        return token._replace(angle=token.angle + 10 * round(sin(6 * pi * share) * (1.4 - share)))
    return token
