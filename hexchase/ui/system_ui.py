"""What each system gives the window, in its package's system.py."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from pygame import Surface

from hexchase.core.sides import Side
from hexchase.ui.art import Size
from hexchase.ui.play.playback import S
from hexchase.ui.play.portraits import Member
from hexchase.ui.play.view import View

DOTS_TO_AN_INCH = 150


@dataclass(frozen=True)
class SystemUi(Generic[S]):
    view: type[View[S]]
    picture: Callable[[S, Size], Surface]
    """A still picture of a position, made without a display."""
    cast: Callable[[S, Side], list[Member]]
    sheet: Callable[[S, bool, int | None], Surface] | None = None
    """A picture to print, where that is more than a large `picture`."""
