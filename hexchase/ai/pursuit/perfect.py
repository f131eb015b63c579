"""Perfect play: the solution of the board in hand, and the actions that it calls best."""

from statistics import fmean

from hexchase.ai.pursuit.solver import Progress, Solution, Solver, UnsolvableError, rough_cost
from hexchase.ai.pursuit.solver.cost import duel, duration_text
from hexchase.ai.pursuit.solver.reading import Reader
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES, Side
from hexchase.core.state import State
from hexchase.pursuit.actions import Play
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState, start
from hexchase.scenario.folders import user_folder

LONGEST_WAIT = 600
"""In seconds of one core. Nobody waits longer than this for a game to begin."""
_PLANNING_SECONDS = 2
_EQUAL = 1e-9

_in_hand: dict[Setup, Solution | str] = {}
"""One board's solution, or why it has none."""


def objection(state: State, progress: Progress) -> str | None:
    """Why the state cannot be played perfectly. If it can, its board is solved on return."""
    try:
        state = duel(state)
    except UnsolvableError as error:
        return str(error)
    found = _in_hand.get(state.setup)
    # A ruling can lead to a state that the start does not, and that is then solved by itself.
    for first in [state] if found else [start(state.setup), state]:
        if isinstance(found, str) or (found and found.covers(state)):
            break
        found = None  # Two solutions at once might not fit in memory.
        _in_hand.clear()
        found = _in_hand[state.setup] = _solved(first, progress)
    return found if isinstance(found, str) else None


def solution_within(state: PursuitState, seconds: float, progress: Progress) -> Solution | None:
    """The solution in hand, or a new one if that should take no more than these seconds."""
    found = _in_hand.get(state.setup)
    if isinstance(found, Solution) and found.covers(state):
        return found
    try:
        if _PLANNING_SECONDS + rough_cost(start(state.setup)).seconds > seconds:
            return None
    except UnsolvableError:
        return None
    found = None if objection(state, progress) else _in_hand[state.setup]
    return found if isinstance(found, Solution) else None


def _solved(state: PursuitState, progress: Progress) -> Solution | str:
    try:
        # The rough cost can be out by several times, so it only spares the hopeless a closer look.
        if (seconds := rough_cost(state).seconds) < 4 * LONGEST_WAIT:
            solver = Solver(state, progress)
            if (seconds := solver.cost().seconds) < LONGEST_WAIT:
                return solver.solution(user_folder() / "solved")
    except UnsolvableError as error:
        return str(error)
    return f"solving this board would take about {duration_text(seconds)}"


def best_actions(state: State) -> list[Action]:
    """For a state with no `objection`. When all is lost, they are those that set the best trap."""
    state, side = duel(state), Side(str(state.to_act))
    solution = _in_hand[state.setup]
    assert isinstance(solution, Solution)
    reader = solution.reader()
    after = {action: state.advance(action) for action in state.legal_actions()}
    chances = {action: _own(reader.value(each), side) for action, each in after.items()}
    if max(chances.values()) < _EQUAL:
        trap = _Trap(reader, side, state)
        chances = {action: trap.chance(each) for action, each in after.items()}
    best = [action for action in after if chances[action] > max(chances.values()) - _EQUAL]
    return [a for a in best if (end := after[a].outcome) and end.winner is side] or best


def _own(chance: float, side: Side) -> float:
    return chance if side is FUGITIVES else 1 - chance


class _Trap:
    """A side's chance if the opponent's next move is any plain one, unless one wins on the spot."""

    def __init__(self, reader: Reader, side: Side, state: PursuitState) -> None:
        self.reader, self.side, self.turn = reader, side, (state.round, state.queue[0])

    def chance(self, state: PursuitState) -> float:
        if state.outcome:
            return _own(state.outcome.score, self.side)
        if state.check:
            rolls = state.check.results()
            return sum(float(p) * self.chance(state.advance(roll)) for roll, p in rolls)
        plain = [state.advance(a) for a in state.legal_actions() if not isinstance(a, Play)]
        if state.to_act is self.side and (state.round, state.queue[0]) == self.turn:
            return max(map(self.chance, plain))
        if state.to_act is self.side or any(each.outcome for each in plain):
            return _own(self.reader.value(state), self.side)
        return fmean(_own(self.reader.value(each), self.side) for each in plain)
