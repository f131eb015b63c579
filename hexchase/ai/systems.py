"""Each rule set's AI, loaded when it is first needed: some of them bring numpy."""

from collections.abc import Callable
from functools import cache
from typing import Any

from hexchase.ai.system_ai import SystemAI


def _pursuit() -> SystemAI[Any]:
    from hexchase.ai.pursuit import PursuitAI

    return PursuitAI()


def _sprint() -> SystemAI[Any]:
    from hexchase.ai.sprint import SprintAI

    return SprintAI()


def _gap() -> SystemAI[Any]:
    from hexchase.ai.gap import GapAI

    return GapAI()


def _overland() -> SystemAI[Any]:
    from hexchase.ai.overland import OverlandAI

    return OverlandAI()


LOADERS: dict[str, Callable[[], SystemAI[Any]]] = {
    "pursuit": _pursuit,
    "sprint": _sprint,
    "gap": _gap,
    "overland": _overland,
}


@cache
def system_ai(system: str) -> SystemAI[Any]:
    return LOADERS[system]()
