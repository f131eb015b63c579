"""What each system gives the window, in its package's system.py."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from pygame import Surface

from hexchase.core.sides import Side
from hexchase.scenario.model import Scenario
from hexchase.ui.art import Size
from hexchase.ui.play.playback import S
from hexchase.ui.play.portraits import Member
from hexchase.ui.play.view import View
from hexchase.ui.printing import Printing, Sheet


@dataclass(frozen=True)
class SystemUi(Generic[S]):
    view: type[View[S]]
    picture: Callable[[S, Size], Surface]
    """A still picture of a position, made without a display."""
    cast: Callable[[S, Side], list[Member]]
    sheet: Callable[[S, Printing], Sheet] | None = None
    """A picture to print, where that is more than a large `picture`."""
    scenario_from_position: Callable[[Any, S], Scenario | None] | None = None
    """Given a game's scenario, one that starts from that position, where a file can say that."""
