"""What a game master may change in mid-sprint."""

from dataclasses import replace

from hexchase.core.events import Event, Log
from hexchase.core.rulings import Adjustable, Ruling
from hexchase.sprint import endings, rules
from hexchase.sprint.position import Choosing, Over, Position
from hexchase.sprint.runners import Condition, Gait, RunnerState, Status
from hexchase.sprint.setup import QUARRY, Setup
from hexchase.sprint.stamina import TENTHS

HIGHEST_CLOCK = 1000
HIGHEST_PENALTY = 30


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    found = []
    for number, (runner, progress) in enumerate(zip(setup.runners, position.runners, strict=True)):
        name, stamina = runner.name, progress.stamina
        if progress.status is Status.RUNNING:
            if number != QUARRY:
                found.append(Adjustable(f"lead {name}", progress.lead, range(setup.lost_at + 1)))
            found += [
                Adjustable(f"condition {name}", stamina.condition, tuple(Condition)),
                Adjustable(f"clock {name}", stamina.clock // TENTHS, range(HIGHEST_CLOCK + 1)),
                Adjustable(f"penalty {name}", stamina.checks, range(HIGHEST_PENALTY + 1)),
            ]
        # Who is in the chase settles who rolls, so it changes only between rolls.
        if number != QUARRY and isinstance(position.phase, Choosing):
            found.append(Adjustable(f"status {name}", progress.status, tuple(Status)))
    return found


def rule(setup: Setup, position: Position, ruling: Ruling, log: Log) -> Position:
    what, name = ruling.adjustable.name.split(" ", 1)
    number = [runner.name for runner in setup.runners].index(name)
    if log is not None:
        text = (
            f"Ruling: the {what} for {name} goes from {ruling.adjustable.value} to {ruling.value}."
        )
        log.append(Event("ruling", text, name, detail=what))
    was = position.runners[number]
    position = position.having(number, _changed(setup, was, what, ruling.value))
    if what == "lead" and ruling.value == 0:
        return endings.judge_leads(setup, position, log)
    if position.runners[number].status is not was.status:
        return _regroup(setup, position, number, log)
    return position


def _changed(setup: Setup, was: RunnerState, what: str, value: int | str) -> RunnerState:
    match what:
        case "lead":
            return replace(was, lead=int(value))
        case "clock":
            return replace(was, stamina=replace(was.stamina, clock=int(value) * TENTHS))
        case "penalty":
            return replace(was, stamina=replace(was.stamina, checks=int(value)))
        case "condition":
            stamina = replace(was.stamina, condition=Condition(str(value)))
            allowed = was.gait is None or was.gait in stamina.gaits
            return replace(was, stamina=stamina, gait=was.gait if allowed else Gait.NORMAL)
    return replace(was, status=Status(str(value)), lead=min(was.lead, setup.lost_at))


def _regroup(setup: Setup, position: Position, number: int, log: Log) -> Position:
    """Carry on after a pursuer has left the chase or come back to it."""
    position = endings.judge_leads(setup, position, log)
    if isinstance(position.phase, Over):
        return position
    chooser = position.phase.runner
    if number in position.chasers:
        return position.then(Choosing(min(number, chooser)))
    return rules.ask_next(setup, position, number, log) if number == chooser else position
