"""The choices at each moment of a Gap chase, and the Trial that each one makes."""

from functools import lru_cache

from hexchase.core.actions import Action
from hexchase.core.dice import Check
from hexchase.core.sides import Side
from hexchase.gap.actions import DISCOVER, LET_GO, STRIVE, Attempt
from hexchase.gap.position import Choosing, Discovering, Position, Rolling, TrailCold
from hexchase.gap.rounds import discovery_trial, trial_for
from hexchase.gap.setup import Creature, Setup
from hexchase.gap.trials import Trial, signed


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


def check_of(trial: Trial, name: str, side: Side) -> Check:
    leaning = f" ({trial.leaning})" if trial.leaning else ""
    purpose = f"{trial.skill} {signed(trial.modifier)}{leaning} for {name}, against DR {trial.dr}"
    return Check(purpose, trial.dice, trial, side)
