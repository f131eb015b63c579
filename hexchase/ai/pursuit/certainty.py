"""Results that no search is needed to prove: an animal cannot get where it must in time."""

from collections.abc import Collection

from hexchase.pursuit.grid import Cell, cell_of, distance, neighbours
from hexchase.pursuit.position import Status
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

MOST_EXPLORED = 3000


def certain_result(state: PursuitState) -> float | None:
    setup = state.setup
    if state.interrupts or state.played or state.path:
        return None
    running = state.running()
    if setup.goal is Goal.SURVIVE:
        in_danger = sum(_can_be_caught(state, who) for who in running)
        return 1.0 if in_danger + state.status.count(Status.CAUGHT) < setup.catches else None
    if setup.ditches and len(running) > 1:  # One fugitive's Last Ditch can save another.
        return None
    homes = setup.board.refuges | setup.ditches
    stranded = sum(not _can_reach(state, who, homes) for who in running)
    return 0.0 if stranded + state.status.count(Status.CAUGHT) >= setup.catches else None


def _can_be_caught(state: PursuitState, fugitive: int) -> bool:
    """If it stays where it is."""
    here = cell_of(state.pose(fugitive))
    for who in state.setup.pursuers:
        ranges = [tactic.within for tactic in state.abilities[who].tactics if tactic.catches]
        within = max(ranges, default=0)
        near = (
            [c for c in state.setup.board.terrain if distance(c, here) <= within]
            if within
            else [here]
        )
        if _can_reach(state, who, set(near)):
            return True
    return False


def _can_reach(state: PursuitState, who: int, goals: Collection[Cell]) -> bool:
    """False only if it could not even with the best dice, turning for free."""
    animal, terrain = state.animal(who), state.setup.board.terrain
    turns = state.setup.rounds - state.round + (who in state.queue)
    allies = state.setup.fugitives if who in state.setup.fugitives else (who,)
    # No tactic, and nothing that an ally can do for it, gains it more than a further move.
    tactics = any(state.uses[each] or state.conditions[each] for each in allies)
    steps = turns * (animal.allowance + tactics * max(animal.allowance, 4))
    if who in state.setup.fugitives and state.uses[who]:
        steps += len(state.setup.pursuers) * (turns + 1)  # A Reaction is a step too.
    front = {cell_of(state.pose(who))}
    seen = set(front)
    for _ in range(steps):
        if not front or not front.isdisjoint(goals) or len(seen) > MOST_EXPLORED:
            break
        front = {
            beside
            for cell in front
            for beside in neighbours(cell)
            if beside not in seen and animal.may_enter(terrain.get(beside))
        }
        seen |= front
    return len(seen) > MOST_EXPLORED or not front.isdisjoint(goals)
