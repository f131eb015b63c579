"""Whether a stored position can belong to a scenario."""

from hexchase.sprint.position import (
    Attack,
    Bursting,
    Climb,
    ConstitutionCheck,
    Engaged,
    Guess,
    Over,
    Position,
    Reveal,
    Slipping,
)
from hexchase.sprint.rulings import MOST_ADDED
from hexchase.sprint.setup import FEET, PERCENTAGES, WAYS, Corner, Opening, Setup, Wall

_COUNTS = range(100_000_000)


def validate(setup: Setup, first: Position, position: Position) -> str | None:
    """`first` is any position that is known to be sound."""
    if (len(position.runners), position.party) != (len(first.runners), first.party):
        return "it does not have the scenario's runners"
    if not 1 <= position.round <= setup.rounds:
        return f"the round must be from 1 to {setup.rounds}"
    for runner, now in zip(setup.runners, position.runners, strict=True):
        numbers = now.lead, now.stamina.clock, now.stamina.checks, now.wounds
        if not all(number in _COUNTS for number in numbers):
            return f"the lead, clock, penalty or wounds of {runner.name} are out of range"
    if not set(position.in_chase) & set(range(position.party)):
        return "the quarry cannot drop out of the chase"
    if len(position.added) > MOST_ADDED or not all(map(_can_be_added, position.added)):
        return "it has a chance to slip away that no ruling could add"
    if not set(position.tried) <= set(range(len(position.openings(setup)))):
        return "a chance was tried that the scenario does not have"
    return _phase_problem(setup, position)


def _can_be_added(opening: Opening) -> bool:
    if opening.name != f"A {opening.kind}":
        return False
    if isinstance(opening, Corner):
        return opening.ways in WAYS
    if isinstance(opening, Wall):
        return opening.climb in PERCENTAGES and opening.follow in PERCENTAGES
    return (opening.gain or 0) in FEET and opening.loss in FEET and not opening.result


def _phase_problem(setup: Setup, position: Position) -> str | None:
    phase, pursuers = position.phase, set(position.pursuers)
    if isinstance(phase, Over):
        return None if set(phase.engaged) <= pursuers else "an engaged pursuer is not in the chase"
    if not pursuers:
        return "the chase goes on with nobody in pursuit"
    waiting = phase.waiting if isinstance(phase, ConstitutionCheck) else ()
    if not {phase.runner, *waiting} <= set(position.in_chase):
        return "the next to act is not in the chase"
    if isinstance(phase, ConstitutionCheck) and position.round == setup.rounds:
        return "no Constitution check follows the last round"
    if isinstance(phase, Bursting) and (
        len(phase.bursts) != len(setup.runners) or not all(n in _COUNTS for n in phase.bursts)
    ):
        return "the Strength checks do not match the runners"
    if isinstance(phase, Attack | Engaged):
        fleeing = phase.fleeing if isinstance(phase, Attack) else phase
        if fleeing.runner not in position.fugitives or not set() < set(fleeing.engaged) <= pursuers:
            return "only a pursuer can engage, and only a quarry"
    return _slipping_problem(setup, position, phase) if isinstance(phase, Slipping) else None


def _slipping_problem(setup: Setup, position: Position, phase: Slipping) -> str | None:
    if phase.opening not in position.tried:
        return "the dice are rolling for a chance that was not tried"
    opening = position.openings(setup)[phase.opening]
    if isinstance(phase, Climb):
        return None if isinstance(opening, Wall) else "only a wall can be climbed"
    guessers = {who for who, _ in phase.guesses}
    guessers |= {phase.runner} if isinstance(phase, Guess) else set()
    if (guessers or isinstance(phase, Reveal)) and not (
        isinstance(opening, Corner) and guessers <= set(position.pursuers)
    ):
        return "only a pursuer at a corner has to guess"
    return None
