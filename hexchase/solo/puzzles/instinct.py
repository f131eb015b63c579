"""What an animal would do without thinking. It orders the search, and defines the obvious move."""

from functools import lru_cache

from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.actions import END, PASS
from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.grid import Cell, Pose, ahead, cell_of, distance, in_front_arc
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import FARTHEST
from hexchase.pursuit.state import PursuitState
from hexchase.scenario.pursuit.routes import steps_from

_EXPOSED = 4
"""A fugitive would run this many more hexes to keep out of a pursuer's way."""
_TACTIC = 0.9
"""Only a move that goes home or pounces is tried before a tactic."""


@lru_cache(maxsize=4)
def steps_home(board: Board) -> dict[Cell, int]:
    ground = {cell for cell, terrain in board.terrain.items() if terrain is not Terrain.WATER}
    return dict.fromkeys(board.terrain, FARTHEST) | steps_from(board.refuges, ground)


def prey_of(state: PursuitState, pursuer: int) -> int:
    known = (state.targets[pursuer], state.lost[pursuer], *state.running())
    return next(who for who in known if who is not None)


def by_instinct(state: PursuitState) -> list[Action]:
    """The legal actions, the most promising first."""
    actions = state.legal_actions()
    if state.interrupts or END in actions:
        return sorted(actions, key=lambda action: (action == PASS) - (action == END))
    who = state.queue[0]
    start = state.pose(who)
    if state.to_act is FUGITIVES:
        home = steps_home(state.setup.board)
        hunters = [(state.pose(each), state.allowance(each)) for each in state.pursuers_of(who)]

        def cost(end: Pose) -> float:
            if not (steps := home[cell_of(end)]):
                return 0
            for hunter, reach in hunters:
                if distance(hunter, end) <= reach and in_front_arc(hunter, end):
                    return steps + _EXPOSED
            return steps + (home.get(cell_of(ahead(end)), FARTHEST) >= steps) / 2
    else:
        prey = state.pose(prey_of(state, who))

        def cost(end: Pose) -> float:
            steps = distance(end, prey)
            return steps and steps + _EXPOSED * (not in_front_arc(end, prey))

    return sorted(actions, key=lambda a: cost(a.end(start)) if type(a) is Move else _TACTIC)


def obvious_moves(state: PursuitState) -> list[Action]:
    """The plain moves that end nearest to home, or to the prey: by the way, or as a crow flies."""
    who, board = state.queue[0], state.setup.board
    ends = {a: cell_of(a.end(state.pose(who))) for a in by_instinct(state) if type(a) is Move}
    if state.to_act is FUGITIVES:
        goals = [*board.refuges]
        measures = [{move: steps_home(board)[end] for move, end in ends.items()}]
    else:
        goals, measures = [state.pose(prey_of(state, who))], []
    if goals:
        measures.append({m: min(distance(end, goal) for goal in goals) for m, end in ends.items()})
    nearest = (move for far in measures for move in far if far[move] == min(far.values()))
    return [*dict.fromkeys(nearest)]
