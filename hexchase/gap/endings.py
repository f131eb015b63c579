"""How a Gap chase ends."""

from dataclasses import replace

from hexchase.core.events import Log, emit, emit_end
from hexchase.core.sides import FUGITIVES, PURSUERS, Ending, Outcome, Side
from hexchase.gap.position import Over, Paces, Position, TrailCold
from hexchase.gap.setup import CLOSE, TOGETHER, Setup, SpeedState

CAPTURES = "together", "stopped"


def ending_of(setup: Setup, gap: int, paces: Paces) -> Ending | None:
    """Whether the Gap or a Speed of 0 has ended the running, and how."""
    if gap == TOGETHER:
        return "together"
    if setup.speed_zero_ends and SpeedState.ZERO in paces[: len(setup.quarries)]:
        return "stopped"
    if not setup.hazard and not setup.runners(paces, PURSUERS):
        return "left behind"
    return "lost" if gap == setup.lost else None


def rested(setup: Setup, paces: Paces) -> Paces:
    """A new chase comes later, so what the old one did to anyone's Speed has worn off."""
    pairs = zip(paces, setup.first_paces, strict=True)
    return tuple(now if now is SpeedState.OUT else first for now, first in pairs)


def may_discover(setup: Setup, round: int, paces: Paces, left: int | None) -> bool:
    """A new chase needs an attempt left, a round to run in, and two sides that can move."""
    return left != 0 and round < setup.rounds and not ending_of(setup, CLOSE, rested(setup, paces))


def judge(setup: Setup, position: Position, log: Log) -> Position | None:
    """What follows if the running has ended; None if it goes on."""
    kind = ending_of(setup, position.gap, position.paces)
    if kind is None:
        return None
    quarry, pursuer = (setup.side_name(side, position.paces) for side in Side)
    if kind == "together":
        reason = f"Together: {pursuer} catches {quarry}. A Combat Moment may follow."
        if setup.hazard:
            reason = f"Together: {quarry} is overtaken by {pursuer}."
        return _finish(position, PURSUERS, reason, kind, log)
    if kind == "stopped":
        name = setup.quarries[position.paces.index(SpeedState.ZERO)].name
        reason = f"{name} has Speed 0, and is caught at once."
        return _finish(replace(position, gap=TOGETHER), PURSUERS, reason, kind, log)
    position = replace(position, gap=setup.lost)
    if may_discover(setup, position.round, position.paces, position.discoveries):
        emit(log, "trail", f"{pursuer} has lost {quarry}, but may yet pick up the trail.", pursuer)
        return replace(position, dr=setup.discovery.dr, phase=TrailCold(), edges=(), strains=())
    if kind == "left behind":
        reason = f"{pursuer} has Speed 0, and is left behind at once."
        return _finish(position, FUGITIVES, reason, kind, log)
    return lost(setup, position, log)


def lost(setup: Setup, position: Position, log: Log) -> Position:
    quarry, pursuer = (setup.side_name(side, position.paces) for side in Side)
    return _finish(position, FUGITIVES, f"Lost: {quarry} gets clear of {pursuer}.", "lost", log)


def out_of_time(setup: Setup, position: Position, log: Log) -> Position:
    quarry = setup.side_name(FUGITIVES, position.paces)
    reason = f"{quarry} is still ahead after round {setup.rounds}, and gets away."
    return _finish(position, FUGITIVES, reason, "time", log)


def give_up(setup: Setup, position: Position, side: Side, log: Log) -> Position:
    quarry = setup.side_name(FUGITIVES, position.paces)
    if side is FUGITIVES:
        reason = f"{quarry} abandons the chase, and is caught."
    else:
        reason = f"The pursuit is abandoned, and {quarry} gets away."
    return _finish(position, side.other, reason, "gave up", log)


def _finish(position: Position, winner: Side, reason: str, kind: Ending, log: Log) -> Position:
    return position.then(Over(emit_end(log, Outcome(winner, reason, kind))))
