"""The short flourishes that show a run, a tactic, a pounce or a condition as it happens."""

from collections.abc import Mapping
from math import pi, sin
from typing import NamedTuple

from pygame import Rect, Vector2
from pygame.math import smoothstep

from hexchase.pursuit.grid import cell_of
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS
from hexchase.ui.board.geometry import cell_under, point_of
from hexchase.ui.board.tokens import Token, tokens_at_rest
from hexchase.ui.palette import BLUE, CREAM, GOLD, GREEN, INK, RED, SIDE_COLOURS, Colour
from hexchase.ui.play.playback import Beat
from hexchase.ui.pursuit import moments
from hexchase.ui.pursuit.animation import LANDS, SPRINGS, point_along, within
from hexchase.ui.pursuit.draw_tools import Pen, mark
from hexchase.ui.pursuit.labels import token_area
from hexchase.ui.pursuit.moments import Moment, index_of

_DUST = (214, 184, 132)
_KICKED_UP = (240, 226, 190)
_FROST = (205, 234, 250)
_DOWN = (190, 146, 100)
_EARTH = (139, 98, 62)
_MUSK = (196, 206, 84)
_ROSE = (232, 110, 128)
_VIOLET = (170, 140, 226)


class Burst(NamedTuple):
    """Pieces fly from an animal, over `spread` degrees about `bearing` from its nose."""

    piece: str
    colour: Colour
    bearing: float = 0
    spread: float = 360
    curl: float = 0
    """Degrees that they swing round on the way."""
    pieces: int = 8
    reach: float = 1.9
    upright: bool = False
    sound: str = "tactic"


_SLIPSTREAM = Burst("streak", CREAM, 180, 50, pieces=5, reach=2.6)
_WHIRL = Burst("streak", CREAM, curl=200, reach=1.3)
_RUSTLE = Burst("leaf", GREEN, curl=50, pieces=10)
_SWIPE = Burst("claws", RED, spread=70, pieces=3, reach=1.6)
_FEATHERS = Burst("feather", _DOWN, curl=140)
_GLINT = Burst("spark", GOLD, pieces=6, reach=1.4)
TACTIC_BURSTS = {
    "speed-burst": _SLIPSTREAM,
    "zig-zag": Burst("streak", GOLD, 180, 140, curl=60, reach=2.6),
    "dust-up": Burst("puff", _DUST, pieces=12, reach=2.2),
    "jink": Burst("puff", _DUST, 180, 160, curl=-90, pieces=6),
    "pass-between": Burst("spark", BLUE, 180, 60, pieces=5, reach=2.4),
    "twist": _WHIRL,
    "freeze": Burst("spark", _FROST, pieces=10, reach=1.2),
    "last-ditch": Burst("spark", GOLD, curl=60, pieces=12, reach=2.4),
    "vault": Burst("puff", _DUST, 180, 100, pieces=5),
    "flash-tail": Burst("spark", CREAM, 180, 120, pieces=9, reach=2.6),
    "quick-conceal": _RUSTLE._replace(reach=1.1),
    "tree-dash": _RUSTLE,
    "combo": Burst("star", GOLD, curl=240, pieces=6, reach=1.7, sound="combo"),
    "tumble": Burst("puff", _DUST, curl=330, pieces=7, reach=1.2, sound="tumble"),
    "second-wind": Burst("streak", _FROST, curl=170, pieces=12, reach=2.4, sound="second-wind"),
    "foresee": Burst("star", _VIOLET, spread=110, pieces=5, reach=2.8, sound="foresee"),
    "disperse-herb": Burst("herb", GREEN, 180, 120, 30, 12, 4.5, sound="disperse-herb"),
    "encourage": Burst("heart", _ROSE, pieces=7, reach=2.2, upright=True, sound="encourage"),
    "intimidate": Burst("claws", INK, spread=120, pieces=7, reach=3.2, sound="intimidate"),
    "jump-kick": Burst("star", CREAM, 180, 70, pieces=5, reach=2.1, sound="jump-kick"),
    "spray": Burst("spray", _MUSK, 180, 110, 15, 14, 3.4, sound="spray"),
    "bristle": Burst("quill", CREAM, pieces=16, reach=1.8, sound="bristle"),
    "play-dead": Burst("sleep", CREAM, curl=40, pieces=3, upright=True, sound="play-dead"),
    "roll-up": Burst("streak", _DOWN, curl=400, pieces=6, reach=0.9, sound="roll-up"),
    "switch-target": _GLINT._replace(colour=RED),
    "find-target": _GLINT,
    "hurry": _SLIPSTREAM,
    "spin": _WHIRL._replace(curl=320),
    "cut": _WHIRL._replace(colour=GOLD, curl=110),
    "worry": Burst("streak", RED, spread=120, pieces=7, reach=3),
    "slap": _SWIPE,
    "bound": Burst("puff", _DUST, 180, 100, pieces=5),
    "scramble": _RUSTLE._replace(spread=120),
    "bash": Burst("spark", RED, 180, 300, reach=1.7),
    "hurl": Burst("puff", _DOWN, spread=16, pieces=3, reach=4),
    "drift": _FEATHERS._replace(bearing=180, spread=80, curl=40, pieces=5),
    "hover": _FEATHERS._replace(curl=0, reach=1.4),
    "wheel": _FEATHERS,
    "scissors": Burst("feather", CREAM, spread=100, curl=-60, pieces=6, reach=2.6),
}


class _Flourish(NamedTuple):
    burst: Burst
    words: str
    colour: Colour
    begins: float = 0


_STARS = Burst("star", GOLD, curl=320, pieces=4, reach=0.9)
_LANDING = Burst("puff", _DUST, pieces=9, reach=1.6)
_FLOURISHES: dict[Moment | str, _Flourish] = {
    Moment.POUNCE: _Flourish(_LANDING, "Pounce!", RED, LANDS),
    Moment.STOOP: _Flourish(_FEATHERS, "Swoop!", RED, LANDS),
    Moment.DODGE: _Flourish(_SLIPSTREAM, "Dodged!", BLUE),
    Moment.MISS: _Flourish(_LANDING, "Missed!", BLUE),
    Moment.CATCH: _Flourish(_STARS._replace(reach=1.5, pieces=6), "Caught!", RED),
    Moment.DIVE: _Flourish(Burst("puff", _EARTH, 180, 130, pieces=7), "Home!", BLUE, 0.35),
    Moment.GETAWAY: _Flourish(Burst("spark", GOLD, pieces=10, curl=40), "Safe!", BLUE),
    "halted": _Flourish(_RUSTLE, "Stopped", INK),
    "food": _Flourish(_GLINT, "Food!", GREEN),
    "lost-turn": _Flourish(_STARS, "Turn lost", INK),
}
_SENT_ICONS = {"target": "target", "damage": "heart"}
_WAKE = 5


def tactic_burst(name: str) -> Burst:
    return TACTIC_BURSTS.get(name, _GLINT)


def draw_wake(pen: Pen, beat: Beat[PursuitState], tokens: Mapping[int, Token]) -> None:
    """What is left behind an animal that moves: dust on the ground, and streaks in the air."""
    moment, share = moments.moment_of(beat), beat.progress
    if moment is Moment.RUN:
        trail = moments.trail_shown(beat)
        for puff in range(1, _WAKE * len(trail) // 2):
            raised = 2 * puff / (_WAKE * len(trail))
            if 0 < (age := (share - raised) * len(trail) / 3) < 1:
                aside = Vector2(0.45 * age, 0).rotate(137 * puff)
                at = pen.camera.to_screen(point_along(trail, raised) + aside)
                size = 0.6 + round(age * 3) / 5
                pen.put(
                    mark("puff", pen.px(size), _KICKED_UP),
                    at,
                    (1 - age**2) * min(1, 6 * (1 - share)),
                )
    elif moment is Moment.FLIGHT or (moment is Moment.STOOP and SPRINGS < share < LANDS):
        flier = tokens[index_of(beat.before, beat.event.actor)]
        for side in (-0.7, 0, 0.7):
            behind = flier.point + Vector2(side, 1.7 - abs(side) / 2).rotate(flier.angle)
            streak = mark("streak", pen.px(1.3), CREAM, round(flier.angle + 180) % 360)
            pen.put(streak, pen.camera.to_screen(behind), 0.8 * sin(pi * share))


def draw_effect(pen: Pen, beat: Beat[PursuitState], tokens: Mapping[int, Token]) -> None:
    event, share, state = beat.event, beat.progress, beat.before
    who = None if event.actor is None else index_of(state, event.actor)
    if who is None or who not in tokens:
        return
    actor, moment = tokens[who], moments.moment_of(beat)
    # Words stay where the event leaves the animal, so that they do not jump about as it moves.
    resting = tokens_at_rest(state.setup.animals, moments.poses_at(beat))
    resting |= tokens_at_rest(state.setup.animals, moments.poses_at(beat, done=True))
    about = pen.hex_area(cell_under(resting[who].point))
    pen.labels.keep_tokens_clear(resting.values())
    ways = (each.trail[-5:] for each in beat.events[: beat.index + 1])
    pen.labels.keep_hexes_clear(cell_of(pose) for way in ways for pose in way)
    if event.kind == "tactic" and event.detail:
        _burst(pen, tactic_burst(event.detail), actor, share)
        colour, title = SIDE_COLOURS[actor.animal.side], TACTICS[event.detail].title
        pen.shout(title, about, colour, _fading(share), event.detail)
    elif flourish := _FLOURISHES.get(moment) or _FLOURISHES.get(event.kind):
        if moment is Moment.CATCH:
            _scuffle(pen, actor, share)
        if share >= flourish.begins:
            _burst(pen, flourish.burst, actor, within(share, flourish.begins, 1))
        if share >= flourish.begins / 2:
            pen.shout(flourish.words, about, flourish.colour, _fading(share))
    elif event.subject and (icon := event.detail or _SENT_ICONS.get(event.kind)):
        subject = tokens.get(index_of(state, event.subject), actor)
        _send(pen, icon, about, token_area(pen.camera, subject), share)


def _fading(share: float) -> float:
    return min(1, 8 * (1 - share))


def _burst(pen: Pen, burst: Burst, token: Token, share: float) -> None:
    centre, flown = pen.camera.to_screen(token.point), 1 - (1 - share) ** 2
    for piece in range(burst.pieces):
        fan = burst.spread * ((piece + 0.5) / burst.pieces - 0.5)
        angle = token.angle + burst.bearing + fan + burst.curl * flown
        away = (0.5 + (burst.reach - 0.5) * flown * (1 - piece % 3 / 6)) * pen.unit
        slant = round((angle + (90 if abs(burst.curl) > 100 else 0)) / 30) * 30 % 360
        picture = mark(burst.piece, pen.px(0.85), burst.colour, 0 if burst.upright else slant)
        pen.put(picture, centre + Vector2(0, -away).rotate(angle), min(1, 2.5 * (1 - share)))


def _scuffle(pen: Pen, token: Token, share: float) -> None:
    """A catch happens out of sight, in a storybook cloud of dust."""
    centre = pen.camera.to_screen(point_of(cell_under(token.point)))
    opacity = min(1, 6 * share, 4 * (1 - share))
    for puff in range(7):
        away = Vector2(0, (0.55 + 0.12 * sin(24 * share + 2 * puff)) * pen.unit)
        colour = CREAM if puff % 2 else _DUST
        at = centre + away.rotate(360 * puff / 7 + 200 * share)
        pen.put(mark("puff", pen.px(1.35), colour), at, opacity)


def _send(pen: Pen, icon: str, start: Rect, end: Rect, share: float) -> None:
    """A badge is tossed from one animal to another, and named as it lands."""
    flown = smoothstep(0, 1, share * 2)
    if flown < 1:
        at = Vector2(start.center).lerp(end.center, flown)
        pen.badge(icon, at - (0, pen.unit * (0.5 + sin(pi * flown))), 1.1)
    else:
        words = "Wounded" if icon == "heart" else icon.replace("-", " ").capitalize()
        pen.shout(words, end, INK, icon=icon)
