"""The rule sets that the terminal shows in a way of their own, each loaded when it is played."""

from collections.abc import Callable
from typing import Any

from hexchase.core.state import State
from hexchase.terminal.system_text import SystemText


def _pursuit() -> SystemText[Any]:
    from hexchase.terminal.pursuit.system import PursuitText

    return PursuitText()


LOADERS: dict[str, Callable[[], SystemText[Any]]] = {"pursuit": _pursuit}


def system_text(state: State) -> SystemText[Any]:
    return LOADERS.get(state.system, SystemText)()
