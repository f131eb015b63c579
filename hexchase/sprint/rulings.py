"""What a game master may change in mid-sprint, or to reopen one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from hexchase.core.actions import IllegalActionError
from hexchase.core.events import Log
from hexchase.core.rulings import Adjustable, Blank, Ruling, setting
from hexchase.sprint import rules
from hexchase.sprint.position import Choosing, Engaged, Over, Position, Slipping, Status
from hexchase.sprint.setup import FEET, PERCENTAGES, WAYS, Corner, Gait, Opening, Setup, Trick, Wall
from hexchase.sprint.stamina import TENTHS, Condition

CLOCKS = range(1001)
PENALTIES = range(31)
MOST_ADDED = 100

_FUGITIVE_STATUSES = Status.RUNNING, Status.CAUGHT
_PURSUER_STATUSES = tuple(status for status in Status if status is not Status.CAUGHT)


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    found = [*_chances()] if not isinstance(position.phase, Over) else []
    if isinstance(position.phase, Choosing | Over):
        rounds, about = range(1, setup.rounds + 1), "Gaits are picked afresh, in that round."
        found.append(setting("round", position.round, rounds, _set_round, about))
    for number, runner in enumerate(setup.runners):
        found += _for_runner(setup, position, number, partial(setting, subject=runner.name))
    return found


def rule(setup: Setup, position: Position, ruling: Ruling, log: Log) -> Position:
    if log is not None:
        log.append(ruling.event)
    ruled: Position = ruling.carry_out(setup, position, log)
    return ruled


def _chances() -> Iterator[Adjustable]:
    ways = (Blank("ways", WAYS, 2),)
    about = "A chance to slip away now: pursuers must guess the way."
    yield Adjustable("add corner", ways, partial(_add, _corner), about)
    climbs = Blank("climb", PERCENTAGES, 50), Blank("follow", PERCENTAGES, 0)
    about = "A wall now, with each side's Climb Walls percentage."
    yield Adjustable("add wall", climbs, partial(_add, _wall), about)
    feet = Blank("gain", FEET, 0), Blank("loss", FEET, 0)
    about = "A trick now, with the feet won and lost. A gain of 0 throws a pursuer off."
    yield Adjustable("add trick", feet, partial(_add, _trick), about)


def _for_runner(
    setup: Setup, position: Position, number: int, value: Callable[..., Adjustable]
) -> Iterator[Adjustable]:
    now, fleeing, phase = position.runners[number], number < position.party, position.phase
    running, in_company = now.status is Status.RUNNING, not fleeing or position.party > 1
    # Who is in the chase settles who rolls, so it changes only between rolls.
    between_rolls = isinstance(phase, Choosing | Engaged | Over)
    if running and in_company and (between_rolls or (now.lead and not fleeing)):
        about = "Feet ahead of the hindmost." if fleeing else "Feet behind the quarry."
        yield value("lead", now.lead, range(setup.lost_at + 1), partial(_set_lead, number), about)
    if running and not isinstance(phase, Over):
        yield value("condition", now.condition, tuple(Condition), partial(_tire, number))
        yield value("clock", now.stamina.clock // TENTHS, CLOCKS, partial(_set_clock, number))
        about = "What comes off the next Constitution check."
        yield value("penalty", now.stamina.checks, PENALTIES, partial(_set_penalty, number), about)
    if most := setup.runners[number].hit_points:
        yield value("HP", max(most - now.wounds, 0), range(1, most + 1), partial(_heal, number))
    if in_company and between_rolls:
        statuses = _FUGITIVE_STATUSES if fleeing else _PURSUER_STATUSES
        about = "Takes a runner out of the chase, or puts it back."
        yield value("status", now.status, statuses, partial(_set_status, number), about)


def _corner(round: int, ways: int) -> Opening:
    return Corner("A corner", round, ways)


def _wall(round: int, climb: int, follow: int) -> Opening:
    return Wall("A wall", round, climb, follow)


def _trick(round: int, gain: int, loss: int) -> Opening:
    return Trick("A trick", round, "", gain or None, loss)


def _add(
    make: Callable[..., Opening], setup: Setup, position: Position, log: Log, *numbers: int
) -> Position:
    """It comes in this round, unless the dice are already settling that."""
    round = position.round + (not isinstance(position.phase, Choosing | Slipping))
    if round > setup.rounds:
        raise IllegalActionError("the last round is already being run")
    if len(position.added) == MOST_ADDED:
        raise IllegalActionError(f"a chase can be given {MOST_ADDED} chances at most")
    if isinstance(position.phase, Choosing) and position.phase.runner >= position.party:
        position = position.then(Choosing(position.fugitives[0]))
    return replace(position, added=(*position.added, make(round, *numbers)))


def _set_round(setup: Setup, position: Position, log: Log, round: int) -> Position:
    tried = position.tried if round == position.round else ()
    return rules.run_on(setup, replace(position, round=round, tried=tried), None, log)


def _set_lead(number: int, setup: Setup, position: Position, log: Log, lead: int) -> Position:
    position = position.changing(number, lead=lead)
    if lead and number >= position.party and not isinstance(position.phase, Engaged | Over):
        return position
    return _regroup(setup, position, log)


def _tire(number: int, setup: Setup, position: Position, log: Log, to: Condition) -> Position:
    was = position.runners[number]
    stamina = replace(was.stamina, condition=to)
    allowed = was.gait is None or was.gait in stamina.gaits
    return position.changing(number, stamina=stamina, gait=was.gait if allowed else Gait.NORMAL)


def _set_clock(number: int, setup: Setup, position: Position, log: Log, clock: int) -> Position:
    stamina = position.runners[number].stamina
    return position.changing(number, stamina=replace(stamina, clock=clock * TENTHS))


def _set_penalty(number: int, setup: Setup, position: Position, log: Log, checks: int) -> Position:
    stamina = position.runners[number].stamina
    return position.changing(number, stamina=replace(stamina, checks=checks))


def _heal(number: int, setup: Setup, position: Position, log: Log, left: int) -> Position:
    return position.changing(number, wounds=(setup.runners[number].hit_points or 0) - left)


def _set_status(number: int, setup: Setup, position: Position, log: Log, to: Status) -> Position:
    if position.fugitives == [number] and to is Status.CAUGHT:
        raise IllegalActionError("nobody else is still running; to end the chase, give up")
    phase, lead = position.phase, min(position.runners[number].lead, setup.lost_at)
    position = _regroup(setup, position.changing(number, status=to, lead=lead), log)
    if not isinstance(phase, Choosing) or not isinstance(position.phase, Choosing):
        return position
    # Gaits that have been picked stand.
    chooser = min(number, phase.runner) if to is Status.RUNNING else phase.runner
    return rules.ask_next(setup, position, chooser - 1, log)


def _regroup(setup: Setup, position: Position, log: Log) -> Position:
    """Measure from whoever is hindmost now, and carry on. This is what reopens a chase."""
    slack = position.runners[position.hindmost].lead
    for number in position.in_chase:
        shift = -slack if number < position.party else slack
        position = position.changing(number, lead=position.runners[number].lead + shift)
    waiting = position.phase.waiting if isinstance(position.phase, Engaged | Over) else None
    return rules.run_on(setup, position, waiting, log)
