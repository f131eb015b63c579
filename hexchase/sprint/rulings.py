"""What a game master may change in mid-sprint."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hexchase.core.events import Log
from hexchase.core.rulings import Adjustable, Allowed, Ruling, setting
from hexchase.sprint import endings, rules
from hexchase.sprint.position import Choosing, Over, Position
from hexchase.sprint.runners import Condition, Gait, RunnerState, Status
from hexchase.sprint.setup import QUARRY, Setup
from hexchase.sprint.stamina import TENTHS

HIGHEST_CLOCK = 1000
HIGHEST_PENALTY = 30


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    found = []
    for number, (runner, now) in enumerate(zip(setup.runners, position.runners, strict=True)):
        rows: list[tuple[str, int | str, Allowed, Callable[..., RunnerState]]] = []
        if now.status is Status.RUNNING:
            if number != QUARRY:
                rows.append(("lead", now.lead, range(setup.lost_at + 1), _lead))
            rows += [
                ("condition", now.condition, tuple(Condition), _condition),
                ("clock", now.stamina.clock // TENTHS, range(HIGHEST_CLOCK + 1), _clock),
                ("penalty", now.stamina.checks, range(HIGHEST_PENALTY + 1), _penalty),
            ]
        # Who is in the chase settles who rolls, so it changes only between rolls.
        if number != QUARRY and isinstance(position.phase, Choosing):
            rows.append(("status", now.status, tuple(Status), _status))
        found += [
            setting(name, value, allowed, partial(_change, number, how), subject=runner.name)
            for name, value, allowed, how in rows
        ]
    return found


def rule(setup: Setup, position: Position, ruling: Ruling, log: Log) -> Position:
    if log is not None:
        log.append(ruling.event)
    ruled: Position = ruling.carry_out(setup, position, log)
    return ruled


def _change(
    number: int,
    how: Callable[..., RunnerState],
    setup: Setup,
    position: Position,
    log: Log,
    value: int | str,
) -> Position:
    was = position.runners[number]
    now = how(was, value)
    if now.status is not was.status:
        now = replace(now, lead=min(now.lead, setup.lost_at))
        return _regroup(setup, position.having(number, now), number, log)
    position = position.having(number, now)
    return endings.judge_leads(setup, position, log) if how is _lead and not value else position


def _lead(was: RunnerState, lead: int) -> RunnerState:
    return replace(was, lead=lead)


def _clock(was: RunnerState, clock: int) -> RunnerState:
    return replace(was, stamina=replace(was.stamina, clock=clock * TENTHS))


def _penalty(was: RunnerState, checks: int) -> RunnerState:
    return replace(was, stamina=replace(was.stamina, checks=checks))


def _condition(was: RunnerState, condition: Condition) -> RunnerState:
    stamina = replace(was.stamina, condition=condition)
    allowed = was.gait is None or was.gait in stamina.gaits
    return replace(was, stamina=stamina, gait=was.gait if allowed else Gait.NORMAL)


def _status(was: RunnerState, status: Status) -> RunnerState:
    return replace(was, status=status)


def _regroup(setup: Setup, position: Position, number: int, log: Log) -> Position:
    """Carry on after a pursuer has left the chase or come back to it."""
    position = endings.judge_leads(setup, position, log)
    if isinstance(position.phase, Over):
        return position
    chooser = position.phase.runner
    if number in position.chasers:
        return position.then(Choosing(min(number, chooser)))
    return rules.ask_next(setup, position, number, log) if number == chooser else position
