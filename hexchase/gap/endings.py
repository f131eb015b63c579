"""How a Gap chase ends."""

from dataclasses import replace

from hexchase.core.events import Event, Log
from hexchase.core.sides import FUGITIVES, PURSUERS, Ending, Outcome, Side
from hexchase.gap.position import Over, Position, TrailCold
from hexchase.gap.setup import TOGETHER, Hazard, Setup, SpeedState


def finish(position: Position, winner: Side, reason: str, kind: Ending, log: Log) -> Position:
    if log is not None:
        log.append(Event("end", reason))
    return position.then(Over(Outcome(winner, reason, kind)))


def judge(setup: Setup, position: Position, log: Log) -> Position | None:
    """What follows if the Gap or a Speed of 0 has ended the running; None if it goes on."""
    quarry, pursuer = setup.quarry.name, setup.pursuer.name
    if position.gap == TOGETHER:
        if isinstance(setup.pursuer, Hazard):
            reason = f"Together: {quarry} is overtaken by {pursuer}."
        else:
            reason = f"Together: {pursuer} catches {quarry}. A Combat Moment may follow."
        return finish(position, PURSUERS, reason, "together", log)
    if setup.speed_zero_ends and position.quarry_pace is SpeedState.ZERO:
        reason = f"{quarry} has Speed 0, and is caught at once."
        return finish(position.with_gap(TOGETHER), PURSUERS, reason, "stopped", log)
    if setup.speed_zero_ends and position.pursuer_pace is SpeedState.ZERO:
        reason = f"{pursuer} has Speed 0, and is left behind at once."
        return finish(position.with_gap(setup.lost), FUGITIVES, reason, "left behind", log)
    if position.gap < setup.lost:
        return None
    if position.discoveries and position.round < setup.rounds:
        if log is not None:
            text = f"{pursuer} has lost {quarry}, but may yet pick up the trail."
            log.append(Event("trail", text, pursuer))
        return replace(position, dr=setup.discovery.dr, phase=TrailCold())
    return lost(setup, position, log)


def lost(setup: Setup, position: Position, log: Log) -> Position:
    reason = f"Lost: {setup.quarry.name} gets clear of {setup.pursuer.name}."
    return finish(position, FUGITIVES, reason, "lost", log)


def out_of_time(setup: Setup, position: Position, log: Log) -> Position:
    reason = f"{setup.quarry.name} is still ahead after round {setup.rounds}, and gets away."
    return finish(position, FUGITIVES, reason, "time", log)


def abandon(setup: Setup, position: Position, side: Side, log: Log) -> Position:
    if side is FUGITIVES:
        reason = f"{setup.quarry.name} abandons the chase, and is caught."
    else:
        reason = f"The pursuit is abandoned, and {setup.quarry.name} gets away."
    return finish(position, side.other, reason, "gave up", log)
