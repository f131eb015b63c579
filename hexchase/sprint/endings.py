"""How pursuers drop out, and how a sprint ends."""

from dataclasses import replace

from hexchase.core.events import Event, Log
from hexchase.core.sides import FUGITIVES, PURSUERS, Ending, Outcome, Side
from hexchase.sprint.position import Over, Position
from hexchase.sprint.runners import Gait, Status
from hexchase.sprint.setup import QUARRY, Setup

_DROPPING_OUT = {
    Status.THROWN_OFF: "is thrown off",
    Status.OUTRUN: "is too far behind to follow",
    Status.GIVEN_UP: "gives up",
}


def finish(
    position: Position, outcome: Outcome, log: Log, engaged: tuple[int, ...] = ()
) -> Position:
    if log is not None:
        log.append(Event("end", outcome.reason))
    return position.then(Over(outcome, engaged))


def drop_out(setup: Setup, position: Position, pursuer: int, status: Status, log: Log) -> Position:
    if log is not None:
        name = setup.runners[pursuer].name
        log.append(Event("drop-out", f"{name} {_DROPPING_OUT[status]}.", name, detail=status))
    return position.having(pursuer, replace(position.runners[pursuer], status=status))


def judge_leads(setup: Setup, position: Position, log: Log) -> Position:
    """Catch the quarry, or let it get away, if the leads now say so."""
    chasers = position.chasers
    if level := [number for number in chasers if position.runners[number].lead == 0]:
        return _caught_up(setup, position, level, log)
    for number in chasers:
        if position.runners[number].lead > setup.lost_at:
            position = drop_out(setup, position, number, Status.OUTRUN, log)
    return position if position.chasers else _away(setup, position, log)


def caught_at_wall(setup: Setup, position: Position, pursuer: int, log: Log) -> Position:
    position = position.having(pursuer, replace(position.runners[pursuer], lead=0))
    reason = (
        f"{setup.runners[pursuer].name} reaches {setup.quarry.name} at the foot of the wall, "
        "and may attack or grapple."
    )
    return finish(position, Outcome(PURSUERS, reason, "wall"), log)


def out_of_time(setup: Setup, position: Position, log: Log) -> Position:
    reason = f"{setup.quarry.name} is still ahead after round {setup.rounds}, and gets away."
    return finish(position, Outcome(FUGITIVES, reason, "time"), log)


def give_up(setup: Setup, position: Position, side: Side, log: Log) -> Position:
    if side is FUGITIVES:
        reason = f"{setup.quarry.name} stops running and gives in."
    else:
        reason = f"The pursuit is given up, and {setup.quarry.name} gets away."
    return finish(position, Outcome(side.other, reason, "gave up"), log)


def _caught_up(setup: Setup, position: Position, level: list[int], log: Log) -> Position:
    engaged = tuple(
        number
        for number in level
        if setup.runners[number].armed
        and position.runners[number].gait is position.runners[QUARRY].gait is Gait.SPRINT
    )
    names = " and ".join(setup.runners[number].name for number in engaged or level)
    reason = f"{setup.quarry.name} is caught by {names}"
    if engaged:
        reason += ", and is engaged: fleeing again gives an opportunity attack."
    else:
        reason += ", but is not engaged: no opportunity attack is owed."
    outcome = Outcome(PURSUERS, reason, "engaged" if engaged else "caught")
    return finish(position, outcome, log, engaged)


def _away(setup: Setup, position: Position, log: Log) -> Position:
    kind: Ending
    fates = {progress.status for progress in position.runners[1:]}
    if fates == {Status.OUTRUN}:
        how, kind = f"more than {setup.lost_at:,} feet ahead", "outrun"
    elif Status.THROWN_OFF in fates:
        how, kind = "having thrown off the pursuit", "slipped away"
    else:
        how, kind = "with nobody left in pursuit", "gave up"
    return finish(position, Outcome(FUGITIVES, f"{setup.quarry.name} is away, {how}.", kind), log)
