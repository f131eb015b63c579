"""What sways a choice besides its win chance: variety, thrift, and a dislike of stand-offs."""

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.system_ai import logit
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.actions import Play
from hexchase.pursuit.moves import Move
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

OPENING_ROUNDS = 3
OPENING_LATITUDE = 0.45
MIDGAME_LATITUDE = 0.25
ENDGAME_ROUNDS = 4

PATIENCE = 3
"""The rounds that a fugitive may waste before it grows restless."""
URGE = 0.06
"""For each further round, the log-odds that it will pay for each point of progress."""
RECKLESSNESS = 0.004
"""For each further round, the win chance that it stops telling apart from none."""
THRIFT = 0.01
"""The least gain, in log-odds, that a tactic is played for."""


def latitude(state: PursuitState) -> float:
    """Near equals are all played, so that no line can be learnt by heart, until the very end."""
    if state.interrupts or state.setup.rounds - state.round < ENDGAME_ROUNDS:
        return 0.0
    return OPENING_LATITUDE if state.round <= OPENING_ROUNDS else MIDGAME_LATITUDE


def appeal(homing: DistanceHome, state: PursuitState, step: Action, chance: float) -> float:
    """The search cannot see that a stand-off lasts until the time is up, and so is lost."""
    thrift = THRIFT + latitude(state) / 2 if isinstance(step, Play) else 0.0
    restless = _restlessness(homing, state)
    odds = logit(chance + (1 - chance) * min(RECKLESSNESS * restless, 0.5))
    if restless and isinstance(step, Move):
        here = state.pose(state.queue[0])
        progress = homing[here] - homing[step.end(here)]
        odds += URGE * restless * max(-4.0, min(progress, 4.0))
    return (odds if state.to_act is FUGITIVES else -odds) - thrift


def _restlessness(homing: DistanceHome, state: PursuitState) -> float:
    if state.to_act is not FUGITIVES or state.interrupts or state.setup.goal is Goal.SURVIVE:
        return 0.0
    who = state.queue[0]
    animal = state.animal(who)
    assert animal.start is not None
    progress = max(homing[animal.start] - homing[state.pose(who)], 0)
    return max(state.round - 1 - progress / animal.allowance - PATIENCE, 0)
