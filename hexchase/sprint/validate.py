"""Whether a stored position can belong to a scenario."""

from hexchase.sprint.openings import Corner, Wall
from hexchase.sprint.position import (
    Bursting,
    Climb,
    ConstitutionCheck,
    Guess,
    Over,
    Position,
    Slipping,
)
from hexchase.sprint.runners import Status
from hexchase.sprint.setup import QUARRY, Setup

_LARGEST = 1_000_000


def validate(setup: Setup, position: Position) -> str | None:
    if len(position.runners) != len(setup.runners):
        return f"the scenario has {len(setup.runners)} runners"
    if not 1 <= position.round <= setup.rounds:
        return f"the round must be from 1 to {setup.rounds}"
    for runner, progress in zip(setup.runners, position.runners, strict=True):
        numbers = (progress.lead, progress.stamina.clock, progress.stamina.checks)
        if not all(0 <= number <= _LARGEST for number in numbers):
            return f"the lead, clock or penalty of {runner.name} is out of range"
    if position.runners[QUARRY].status is not Status.RUNNING:
        return "the quarry cannot drop out of the chase"
    if not set(position.tried) <= set(range(len(setup.openings))):
        return "a chance was tried that the scenario does not have"
    return _phase_flaw(setup, position)


def _phase_flaw(setup: Setup, position: Position) -> str | None:
    phase, in_chase = position.phase, {QUARRY, *position.chasers}
    if isinstance(phase, Over):
        return None if set(phase.engaged) <= in_chase else "an engaged pursuer is not in the chase"
    if not position.chasers:
        return "the chase goes on with nobody in pursuit"
    waiting = phase.waiting if isinstance(phase, ConstitutionCheck) else ()
    if not {phase.runner, *waiting} <= in_chase:
        return "the next to act is not in the chase"
    if isinstance(phase, ConstitutionCheck) and position.round == setup.rounds:
        return "no Constitution check follows the last round"
    if isinstance(phase, Bursting) and (
        len(phase.bursts) != len(setup.runners)
        or not all(0 <= feet <= _LARGEST for feet in phase.bursts)
    ):
        return "the Strength checks do not match the runners"
    if isinstance(phase, Slipping):
        if phase.opening not in position.tried:
            return "the dice are rolling for a chance that was not tried"
        opening = setup.openings[phase.opening]
        if isinstance(phase, Guess) and (phase.runner == QUARRY or not isinstance(opening, Corner)):
            return "only a pursuer at a corner has to guess"
        if isinstance(phase, Climb) and not isinstance(opening, Wall):
            return "only a wall can be climbed"
    return None
