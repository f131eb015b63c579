"""What the search is told about each rule set, found in `hexchase.ai.SYSTEM`."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from math import exp, log
from typing import Any, NamedTuple

from hexchase.ai.search import Evaluator
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.core.state import State

QUICK_DECISION = 0.05


class SystemAI(NamedTuple):
    """A system's module must have `evaluator`, and may have any of the others."""

    evaluator: Callable[[Any], Evaluator]
    expert: Callable[[Any, float | None], Evaluator]
    """A better evaluator, which may study the scenario until a deadline (None: until done)."""
    thinking_time: Callable[[Any], float]
    """The seconds that `hard` gives to this decision by default."""
    reason: Callable[[Any, Action], str]
    appeal: Callable[[Any, Action, float], float]
    """How good a step is for its chooser, in log-odds, given the fugitives' chance after it."""
    latitude: Callable[[Any], float]
    """How far from the best, in log-odds, a choice may be for the sake of variety."""
    calibrated: Callable[[float], float]
    """The chance that an estimate really stands for, to tell to players."""
    most_nodes: int | None
    """Where the evaluator plans ahead by itself, searching further only adds noise."""


@cache
def system_ai(system: str) -> SystemAI:
    module = import_module(f"hexchase.ai.{system}")
    return SystemAI(
        module.evaluator,
        getattr(module, "expert", lambda state, _: module.evaluator(state)),
        getattr(module, "thinking_time", lambda _: QUICK_DECISION),
        getattr(module, "reason", _general_reason),
        getattr(module, "appeal", _plain_appeal),
        getattr(module, "latitude", lambda _: 0.0),
        getattr(module, "calibrated", lambda estimate: estimate),
        getattr(module, "MOST_NODES", None),
    )


def _general_reason(state: State, action: Action) -> str:
    others = len(state.legal_actions()) - 1
    return "It leaves the best chance to win." if others else "It is the only choice."


def _plain_appeal(state: State, step: Action, chance: float) -> float:
    return logit(chance if state.to_act is FUGITIVES else 1 - chance)


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-12), 1 - 1e-12)
    return log(chance / (1 - chance))


def logistic(odds: float) -> float:
    return 1 / (1 + exp(-max(odds, -30.0)))
