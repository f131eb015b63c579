"""What each event is on the stage: which moment, for how long, and with what sound."""

from enum import Enum, auto

from hexchase.core.events import Event
from hexchase.pursuit.grid import Pose, cell_of
from hexchase.pursuit.state import PursuitState
from hexchase.ui.play.playback import Beat

TRAVELS = ("move", "step")
DEPARTURES = ("caught", "escaped")


class Moment(Enum):
    TURN = auto()
    RUN = auto()
    FLIGHT = auto()
    POUNCE = auto()
    STOOP = auto()
    DODGE = auto()
    MISS = auto()
    CATCH = auto()
    DIVE = auto()
    GETAWAY = auto()
    OTHER = auto()


_LONGEST = 0.95
_MOMENTS = {
    Moment.POUNCE: (0.75, "pounce"),
    Moment.STOOP: (0.8, "stoop"),
    Moment.DODGE: (0.7, "dodge"),
    Moment.MISS: (0.65, "dodge"),
    Moment.CATCH: (_LONGEST, "catch"),
    Moment.DIVE: (0.9, "dive"),
    Moment.GETAWAY: (0.8, "escape"),
}
_TRAVEL_SOUNDS = {Moment.TURN: "turn", Moment.RUN: "step", Moment.FLIGHT: "wingbeat"}
_SECONDS = {
    "placed": 0.4,
    "tactic": 0.65,
    "food": 0.5,
    "condition": 0.7,
    "lost-track": 0.7,
    "target": 0.55,
    "halted": 0.55,
    "damage": 0.7,
    "lost-turn": 0.7,
}
_SOUNDS = {"damage": "pounce", "halted": "bump", "food": "good"}


def moment_of(beat: Beat[PursuitState]) -> Moment:
    event, state = beat.event, beat.before
    if event.kind in TRAVELS:
        who = index_of(state, event.actor)
        if len(set(map(cell_of, event.trail))) == 1:
            return Moment.TURN
        if who in state.setup.fugitives and who != state.queue[0]:
            return Moment.DODGE
        return Moment.FLIGHT if state.animal(who).flies else Moment.RUN
    if event.kind == "pounce":
        return Moment.STOOP if state.animal(index_of(state, event.actor)).flies else Moment.POUNCE
    if event.kind == "escaped":
        return Moment.DIVE if event.detail == "refuge" else Moment.GETAWAY
    return {"missed": Moment.MISS, "caught": Moment.CATCH}.get(event.kind, Moment.OTHER)


def duration(beat: Beat[PursuitState]) -> float:
    moment = moment_of(beat)
    if moment in _MOMENTS:
        return _MOMENTS[moment][0]
    if beat.event.kind in TRAVELS:
        return min(0.16 + 0.13 * (len(trail_shown(beat)) - 1), _LONGEST)
    return _SECONDS.get(beat.event.kind, 0)


def sound(beat: Beat[PursuitState]) -> str | None:
    moment = moment_of(beat)
    if moment in _MOMENTS:
        return _MOMENTS[moment][1]
    if beat.event.kind in TRAVELS and len(beat.event.trail) > 1:
        return _TRAVEL_SOUNDS[moment]
    return _SOUNDS.get(beat.event.kind)


def index_of(state: PursuitState, name: str | None) -> int:
    return [animal.name for animal in state.setup.animals].index(name or "")


def trail_shown(beat: Beat[PursuitState]) -> tuple[Pose, ...]:
    """A move that ends in a pounce stops short, and leaves the last of the way to the pounce."""
    trail, later = beat.event.trail, beat.events[beat.index + 1 :]
    if not any(event.kind == "pounce" for event in later):
        return trail
    return trail[: _take_off(beat.before, beat.event) + 1]


def take_off(beat: Beat[PursuitState]) -> Pose | None:
    """Where the pounce of this step springs from, if its pursuer ran up to it."""
    runs = [event for event in beat.events[: beat.index] if event.kind == "move"]
    return runs[-1].trail[_take_off(beat.before, runs[-1])] if runs else None


def _take_off(state: PursuitState, run: Event) -> int:
    cells = [*dict.fromkeys(map(cell_of, run.trail))]
    leap = 3 if state.animal(index_of(state, run.actor)).flies else 1
    cell = cells[max(0, len(cells) - 1 - leap)]
    return max(place for place, pose in enumerate(run.trail) if cell_of(pose) == cell)


def poses_at(beat: Beat[PursuitState], done: bool = False) -> list[Pose | None]:
    """Where everybody stands as the beat's event begins, or once it is `done`."""
    poses = [*beat.before.poses]
    for event in beat.events[: beat.index + done]:
        if event.kind in (*TRAVELS, *DEPARTURES, "placed"):
            gone = event.kind in DEPARTURES
            poses[index_of(beat.before, event.actor)] = None if gone else event.trail[-1]
    return poses


def places(beat: Beat[PursuitState]) -> tuple[Pose, ...]:
    """Where an event happens, the end of a move first."""
    event = beat.event
    if event.trail or event.actor is None:
        return event.trail[::-1]
    pose = poses_at(beat)[index_of(beat.before, event.actor)]
    return () if pose is None else (pose,)
