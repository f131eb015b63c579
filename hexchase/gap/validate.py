"""Whether a stored position can belong to a scenario."""

from hexchase.core.sides import PURSUERS
from hexchase.gap.position import Over, Position, Racing, Rolling, Searching
from hexchase.gap.rulings import DISCOVERIES, DRS
from hexchase.gap.setup import TOGETHER, Setup, SpeedState


def validate(setup: Setup, position: Position) -> str | None:
    phase = position.phase
    if not 1 <= position.round <= setup.rounds:
        return f"the round must be from 1 to {setup.rounds}"
    if not TOGETHER <= position.gap <= setup.lost:
        return f"the Gap must be from {TOGETHER} to {setup.lost}"
    if position.dr not in DRS or position.discoveries not in DISCOVERIES:
        return "the DR or the number of discoveries is out of range"
    if isinstance(phase, Over):
        return None
    if PURSUERS not in setup.sides and (
        position.side is PURSUERS
        or position.discoveries
        or position.pursuer_pace is not SpeedState.FULL
    ):
        return "a hazard has no Speed and makes no Trials"
    if isinstance(phase, Racing) and position.gap in (TOGETHER, setup.lost):
        return "the chase goes on although the Gap has ended it"
    if isinstance(phase, Searching) and (position.gap != setup.lost or not position.discoveries):
        return "a Discovery Trial needs a lost quarry and an attempt left"
    skills = range(len(setup.ground(position.round).skills)) or [None]
    if isinstance(phase, Rolling) and phase.skill not in skills:
        return "the Trial uses a skill that this round does not offer"
    return None
