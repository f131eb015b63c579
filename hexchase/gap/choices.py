"""The choices at each moment of a Gap chase, and the Trial that each one makes."""

from functools import lru_cache

from hexchase.core.actions import Action
from hexchase.core.dice import Check
from hexchase.core.sides import PURSUERS, Side
from hexchase.gap.actions import DISCOVER, LET_GO, STRIVE, Attempt
from hexchase.gap.checks import Trial
from hexchase.gap.position import (
    Choosing,
    Discovering,
    Over,
    Position,
    Rolling,
    Searching,
    TrailCold,
)
from hexchase.gap.rules import discovery_trial, trial_for
from hexchase.gap.setup import Creature, Setup, SpeedState


def choices(setup: Setup, position: Position) -> tuple[Action, ...]:
    if isinstance(position.phase, Choosing):
        return attempts(setup, position)
    return (DISCOVER, LET_GO) if isinstance(position.phase, TrailCold) else ()


def attempts(setup: Setup, position: Position) -> tuple[Attempt, ...]:
    skills = setup.ground(position.round).skills
    return tuple(Attempt(*skill) for skill in enumerate(skills)) or (STRIVE,)


def best_attempt(setup: Setup, position: Position, side: Side) -> Attempt:
    """A higher Band never does harm, so the best skill is the one with the highest modifier."""
    return _best_attempt(setup.creature(side), setup.ground(position.round).skills)


@lru_cache(maxsize=256)
def _best_attempt(creature: Creature, skills: tuple[str, ...]) -> Attempt:
    best = max(skills, key=creature.modifier_for, default=None)
    return STRIVE if best is None else Attempt(skills.index(best), best)


def trial_in_hand(setup: Setup, position: Position) -> Trial | None:
    if isinstance(position.phase, Rolling):
        return trial_for(setup, position, position.side, position.phase.skill)
    return discovery_trial(setup, position) if isinstance(position.phase, Discovering) else None


def likely_trial(setup: Setup, position: Position, side: Side) -> Trial | None:
    """The Trial that a side is making in this round, or else its best; None if it makes none."""
    if isinstance(position.phase, Searching):
        return discovery_trial(setup, position) if side is PURSUERS else None
    if isinstance(position.phase, Rolling) and side is position.side:
        return trial_in_hand(setup, position)
    if isinstance(position.phase, Over) or position.pace(side) is SpeedState.ZERO:
        return None
    return trial_for(setup, position, side, best_attempt(setup, position, side).skill)


def check_of(trial: Trial, name: str, side: Side) -> Check:
    return Check(f"{trial.title} for {name}, against DR {trial.dr}", trial.dice, trial, side)
