"""The rule sets that the terminal shows in a way of their own, each loaded when it is played."""

from collections.abc import Callable
from typing import Any

from hexchase.core.state import State
from hexchase.terminal.system_text import SystemText


def _pursuit() -> SystemText[Any]:
    from hexchase.terminal.pursuit.system import PursuitText

    return PursuitText()


def _sprint() -> SystemText[Any]:
    from hexchase.terminal.sprint import SprintText

    return SprintText()


LOADERS: dict[str, Callable[[], SystemText[Any]]] = {"pursuit": _pursuit, "sprint": _sprint}


def system_text(state: State) -> SystemText[Any]:
    return LOADERS.get(state.system, SystemText)()
