"""The four systems as the window knows them. The code of each is loaded when it is first wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from hexchase.core.sides import Side
from hexchase.core.state import State

if TYPE_CHECKING:
    from hexchase.ui.play.portraits import Member
    from hexchase.ui.system_ui import SystemUi


class System(NamedTuple):
    title: str
    summary: str
    load: Callable[[], "SystemUi[Any]"]


def _pursuit() -> "SystemUi[Any]":
    from hexchase.ui.pursuit.system import UI

    return UI


def _sprint() -> "SystemUi[Any]":
    from hexchase.ui.sprint.system import UI

    return UI


def _gap() -> "SystemUi[Any]":
    from hexchase.ui.gap.system import UI

    return UI


def _overland() -> "SystemUi[Any]":
    from hexchase.ui.overland.system import UI

    return UI


SYSTEMS = {
    "pursuit": System(
        "Hex pursuit", "Animals on a hex board, where facing counts and tactics are few.", _pursuit
    ),
    "sprint": System(
        "Sprint", "A foot race, round by round: pick a gait, and mind your wind.", _sprint
    ),
    "gap": System("Gap", "A quick chase, in which each roll may close the gap or open it.", _gap),
    "overland": System(
        "Overland", "Days on the trail, through rough country and bad weather.", _overland
    ),
}


def system_ui(state: State) -> "SystemUi[Any]":
    return SYSTEMS[state.system].load()


def cast(state: State, side: Side) -> list["Member"]:
    return system_ui(state).cast(state, side)
