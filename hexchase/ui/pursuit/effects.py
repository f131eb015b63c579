"""The short flourishes that show a tactic, a pounce or a condition as it happens."""

from collections.abc import Mapping
from math import pi, sin
from typing import NamedTuple

from pygame import Vector2
from pygame.math import smoothstep

from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS
from hexchase.ui.board.tokens import Token
from hexchase.ui.palette import BLUE, CREAM, GOLD, GREEN, INK, RED, SIDE_COLOURS, Colour
from hexchase.ui.play.playback import Beat
from hexchase.ui.pursuit.animation import index_of
from hexchase.ui.pursuit.draw_tools import Pen, mark

_DUST = (214, 184, 132)
_FROST = (205, 234, 250)
_DOWN = (190, 146, 100)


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
_MOMENTS = {
    "pounce": (Burst("claws", RED, pieces=5, reach=1.3), "Pounce!", RED),
    "missed": (_FEATHERS, "Missed!", BLUE),
    "halted": (_RUSTLE, "Stopped", INK),
    "caught": (Burst("puff", CREAM, pieces=9), "Caught!", RED),
    "escaped": (Burst("spark", GOLD, pieces=10, curl=40), "Safe!", BLUE),
    "lost-turn": (Burst("spark", GOLD, curl=300, pieces=4, reach=0.9), "Turn lost", INK),
}
_SENT_ICONS = {"target": "target", "damage": "heart"}


def draw_effect(pen: Pen, beat: Beat[PursuitState], tokens: Mapping[int, Token]) -> None:
    event, share = beat.event, beat.progress
    actor = None if event.actor is None else tokens.get(index_of(beat.before, event.actor))
    if actor is None:
        return
    at = pen.camera.to_screen(actor.point)
    above = at - (0, pen.px(1.1 + 0.5 * share) + pen.ui.px(10))
    fading = min(1, 4 * (1 - share))
    if event.kind == "tactic" and event.detail:
        _burst(pen, TACTIC_BURSTS[event.detail], actor, share)
        pen.badge(event.detail, above - (0, pen.px(0.7) + pen.ui.px(12)), 1.4)
        pen.shout(TACTICS[event.detail].title, above, SIDE_COLOURS[actor.animal.side], fading)
    elif event.kind in _MOMENTS:
        burst, words, colour = _MOMENTS[event.kind]
        _burst(pen, burst, actor, share)
        pen.shout(words, above, colour, fading)
    elif event.subject and (icon := event.detail or _SENT_ICONS.get(event.kind)):
        subject = tokens.get(index_of(beat.before, event.subject), actor)
        _send(pen, icon, at, pen.camera.to_screen(subject.point), share)


def _burst(pen: Pen, burst: Burst, token: Token, share: float) -> None:
    centre, flown = pen.camera.to_screen(token.point), 1 - (1 - share) ** 2
    for piece in range(burst.pieces):
        fan = burst.spread * ((piece + 0.5) / burst.pieces - 0.5)
        angle = token.angle + burst.bearing + fan + burst.curl * flown
        away = (0.5 + (burst.reach - 0.5) * flown * (1 - piece % 3 / 6)) * pen.unit
        slant = round((angle + (90 if abs(burst.curl) > 100 else 0)) / 30) * 30 % 360
        picture = mark(burst.piece, pen.px(0.85), burst.colour, slant)
        pen.put(picture, centre + Vector2(0, -away).rotate(angle), min(1, 2.5 * (1 - share)))


def _send(pen: Pen, icon: str, start: Vector2, end: Vector2, share: float) -> None:
    """A badge is tossed from one animal to another, and named as it lands."""
    flown = smoothstep(0, 1, share * 2)
    pen.badge(icon, start.lerp(end, flown) - (0, pen.unit * (0.5 + sin(pi * flown))), 1.1)
    if flown == 1:
        words = "Wounded" if icon == "heart" else icon.replace("-", " ").capitalize()
        pen.shout(words, end - (0, pen.px(1.1) + pen.ui.px(14)), INK)
