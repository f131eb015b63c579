"""How pursuers drop out or catch up, and how a sprint ends."""

from hexchase.core.events import Log, emit, emit_end
from hexchase.core.sides import FUGITIVES, PURSUERS, Ending, Outcome, Side
from hexchase.core.text import listed
from hexchase.sprint.position import Engaged, Over, Position, Status, Waiting
from hexchase.sprint.setup import Gait, Setup

_DROPPING_OUT = {Status.THROWN_OFF: "is thrown off", Status.OUTRUN: "is too far behind to follow"}


def party_name(setup: Setup, position: Position) -> str:
    """A lone fugitive goes by its own name."""
    first, *others = position.fugitives
    return setup.runners[first].name + "’s party" * bool(others)


def drop_out(setup: Setup, position: Position, pursuer: int, status: Status, log: Log) -> Position:
    name = setup.runners[pursuer].name
    emit(log, "drop-out", f"{name} {_DROPPING_OUT[status]}.", name, detail=status)
    return position.changing(pursuer, status=status)


def judge_leads(setup: Setup, position: Position, waiting: Waiting, log: Log) -> Position:
    """Catch or engage a fugitive, or let them all get away, if the leads now say so."""
    pursuers = position.pursuers
    if level := [number for number in pursuers if position.runners[number].lead == 0]:
        return _caught_up(setup, position, level, waiting, log)
    for number in pursuers:
        if position.runners[number].lead > setup.lost_at:
            position = drop_out(setup, position, number, Status.OUTRUN, log)
    if position.pursuers:
        return position
    return position.then(Over(emit_end(log, _away(setup, position)), (), waiting))


def caught_engaged(
    setup: Setup, position: Position, phase: Engaged, log: Log, reason: str = ""
) -> Position:
    reason = reason or (
        f"{setup.runners[phase.runner].name} stands to fight {_names(setup, phase.engaged)}."
    )
    outcome = emit_end(log, Outcome(PURSUERS, reason, "engaged"))
    return position.then(Over(outcome, phase.engaged, phase.waiting))


def caught_at_wall(
    setup: Setup, position: Position, fugitive: int, pursuer: int, log: Log
) -> Position:
    reason = (
        f"{setup.runners[pursuer].name} reaches {setup.runners[fugitive].name} "
        "at the foot of the wall, and may attack or grapple."
    )
    position = position.changing(pursuer, lead=0).changing(fugitive, lead=0)
    return position.then(Over(emit_end(log, Outcome(PURSUERS, reason, "wall"))))


def out_of_time(setup: Setup, position: Position, log: Log) -> Position:
    name = party_name(setup, position)
    reason = f"{name} is still ahead after round {setup.rounds}, and gets away."
    return position.then(Over(emit_end(log, Outcome(FUGITIVES, reason, "time")), (), ()))


def give_up(setup: Setup, position: Position, side: Side, log: Log) -> Position:
    if side is FUGITIVES:
        reason = f"{party_name(setup, position)} stops running and gives in."
    else:
        reason = f"The pursuit is given up, and {party_name(setup, position)} gets away."
    return position.then(Over(emit_end(log, Outcome(side.other, reason, "gave up"))))


def _names(setup: Setup, runners: tuple[int, ...] | list[int]) -> str:
    return listed(setup.runners[number].name for number in runners)


def _caught_up(
    setup: Setup, position: Position, level: list[int], waiting: Waiting, log: Log
) -> Position:
    fugitive = position.hindmost
    name = setup.runners[fugitive].name
    engaged = tuple(
        number
        for number in level
        if setup.runners[number].armed
        and position.runners[number].gait is position.runners[fugitive].gait is Gait.SPRINT
    )
    if engaged:
        text = f"{name} is engaged by {_names(setup, engaged)}, and must stand or flee."
        emit(log, "condition", text, name, detail="engaged")
        return position.then(Engaged(fugitive, engaged, waiting))
    reason = (
        f"{name} is caught by {_names(setup, level)}, "
        "but is not engaged: no opportunity attack is owed."
    )
    return position.then(Over(emit_end(log, Outcome(PURSUERS, reason, "caught")), (), waiting))


def _away(setup: Setup, position: Position) -> Outcome:
    kind: Ending
    statuses = {runner.status for runner in position.runners[position.party :]}
    if statuses == {Status.OUTRUN}:
        how, kind = f"more than {setup.lost_at:,} feet ahead", "outrun"
    elif Status.THROWN_OFF in statuses:
        how, kind = "having thrown off the pursuit", "slipped away"
    else:
        how, kind = "with nobody left in pursuit", "gave up"
    return Outcome(FUGITIVES, f"{party_name(setup, position)} is away, {how}.", kind)
