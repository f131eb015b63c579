"""Whether a stored position can belong to a scenario."""

from hexchase.core.actions import IllegalActionError
from hexchase.gap.endings import ending_of, may_discover
from hexchase.gap.position import Over, Position, Rolling, Searching
from hexchase.gap.rulings import DISCOVERIES, DRS, read_skills
from hexchase.gap.setup import OBSTACLE, OPEN_GROUND, TOGETHER, Leg, Setup, SpeedState


def validate(setup: Setup, position: Position) -> str | None:
    paces = position.paces
    if not 1 <= position.round <= setup.rounds:
        return f"the round must be from 1 to {setup.rounds}"
    if not TOGETHER <= position.gap <= setup.lost:
        return f"the Gap must be from {TOGETHER} to {setup.lost}"
    if position.dr not in DRS or (position.discoveries or 0) not in DISCOVERIES:
        return "the DR or the number of discoveries is out of range"
    if len(paces) != len(setup.first_paces) or not all(
        setup.present(paces, s) for s in setup.sides
    ):
        return "it does not have the scenario's creatures"
    if setup.hazard and (position.discoveries != 0 or paces[-1] is not SpeedState.FULL):
        return "a hazard has no Speed and makes no Trials"
    if position.ruled_leg and not _could_be_ruled(position.ruled_leg):
        return "it has an obstacle that no ruling could add"
    return None if isinstance(position.phase, Over) else _phase_problem(setup, position)


def _could_be_ruled(leg: Leg) -> bool:
    try:
        skills = read_skills(", ".join(leg.skills)) if leg.skills else ()
    except IllegalActionError:
        return False
    return skills == leg.skills and leg.name in (OBSTACLE, OPEN_GROUND) and not leg.failure.text


def _phase_problem(setup: Setup, position: Position) -> str | None:
    phase = position.phase
    if isinstance(phase, Searching):
        allowed = may_discover(setup, position.round, position.paces, position.discoveries)
        if position.gap != setup.lost or not allowed:
            return "a Discovery Trial needs a lost quarry, an attempt left and a round to come"
        return None
    if ending_of(setup, position.gap, position.paces):
        return "the chase goes on although the Gap or a Speed has ended it"
    if len(position.bands) >= len(setup.runners(position.paces)):
        return "there are more Bands than Trials in this round"
    skills = range(len(position.leg(setup).skills)) or [None]
    if isinstance(phase, Rolling) and phase.skill not in skills:
        return "the Trial uses a skill that this round does not offer"
    return None
