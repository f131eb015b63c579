"""What sways a choice besides its win chance: variety, thrift, and a dislike of stand-offs."""

from functools import lru_cache

from hexchase.ai.pursuit.distance_home import NO_WAY, DistanceHome
from hexchase.ai.system_ai import logit
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.pursuit.moves import Move
from hexchase.pursuit.setup import Goal, Setup
from hexchase.pursuit.state import PursuitState

VARIETY = 0.015
"""In log-odds. It costs at most 0.4 points, and only when the game is even."""
THRIFT = 0.02
"""The least gain, in log-odds, that a tactic is played for."""
HASTE = 0.006
"""For each point of progress towards home."""
FREE_RUN = 0.4
"""More of the same with no pursuer within three turns, when the evaluation has little to say."""
PATIENCE = 3
"""The turns that a fugitive likes to have to spare."""
URGE = 0.05
"""For each that it lacks, the log-odds that it will pay for a point of progress."""
PURSUIT = 0.5
"""For each point of progress towards a prey that only has to last, and is turns away."""
_MOST_PROGRESS = 8.0
HOPELESS = 0.95
DOGGEDNESS = 0.2
"""For each point of progress towards the prey, among moves that are hopeless against best play."""


def choice_score(home: DistanceHome, state: PursuitState, action: Action, chance: float) -> float:
    score = logit(chance) if state.to_act is FUGITIVES else -logit(chance)
    if state.interrupts:
        return score
    who, thrift = state.queue[0], THRIFT * isinstance(action, Play)
    here, allowance = state.pose(who), state.animal(who).allowance
    if state.setup.goal is Goal.ESCAPE and state.to_act is FUGITIVES:
        spare = state.setup.rounds - state.round + 1 - home[here] / allowance
        urge = HASTE + URGE * min(max(PATIENCE - spare, 0), PATIENCE)
        if not _is_pressed(state, who):
            urge += FREE_RUN
        return score - thrift + urge * _progress(home, here, action)
    if state.setup.goal is Goal.SURVIVE and (prey := state.targets[who]) is not None:
        # The evaluation sees only how far apart they are, and not the way round a wall.
        way = _way_to(state.setup, cell_of(state.pose(prey)))
        if not state.animal(who).flies and 2 * allowance < way[here] < NO_WAY:
            score = max(min(score, 3.0), -3.0) / 8
            return score + PURSUIT * (_progress(way, here, action) - isinstance(action, Play))
    elif chance > HOPELESS and state.targets[who] is not None and not state.animal(who).flies:
        return _dogged(state, action, chance) - thrift
    return score - thrift


def _dogged(state: PursuitState, action: Action, chance: float) -> float:
    """A beaten pursuer keeps up the chase, as its prey may yet slip or stop for food.

    This is never above the score of a move that has some hope.
    """
    who = state.queue[0]
    prey = state.targets[who]
    assert prey is not None
    way = _way_to(state.setup, cell_of(state.pose(prey)))
    lag = _MOST_PROGRESS - _progress(way, state.pose(who), action)
    if isinstance(action, Play):  # No use is spent on merely looking busy.
        lag += _MOST_PROGRESS
    return -logit(HOPELESS) - (chance - HOPELESS) / (1 - HOPELESS) - DOGGEDNESS * lag


def _is_pressed(state: PursuitState, fugitive: int) -> bool:
    way = _way_to(state.setup, cell_of(state.pose(fugitive)))
    for who in state.setup.pursuers:
        hunter = state.animal(who)
        reach = 3 * hunter.allowance + state.animal(fugitive).allowance
        if state.pd(who, fugitive) <= reach and (
            hunter.flies or way.from_cell(cell_of(state.pose(who))) <= 1.5 * reach
        ):
            return True
    return False


def _progress(way: DistanceHome, here: Pose, action: Action) -> float:
    if not isinstance(action, Move):
        return 0.0
    return max(-_MOST_PROGRESS, min(way[here] - way[action.end(here)], _MOST_PROGRESS))


@lru_cache(maxsize=8)
def _way_to(setup: Setup, cell: Cell) -> DistanceHome:
    return DistanceHome(setup, [cell])
