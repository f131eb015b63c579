"""Where animals can walk on a board, facing and obstacles aside."""

from collections.abc import Iterable, Set

from hexchase.pursuit.grid import STEPS, Cell


def steps_from(sources: Iterable[Cell], ground: Set[Cell]) -> dict[Cell, int]:
    """The fewest steps over `ground` from any source, for each hex that can be reached."""
    steps = dict.fromkeys(sources, 0)
    queue = list(steps)
    for cell in queue:
        further = steps[cell] + 1
        for step in STEPS:
            near = cell + step
            if near in ground and near not in steps:
                steps[near] = further
                queue.append(near)
    return steps


def bottlenecks(goals: Set[Cell], ground: Set[Cell]) -> dict[Cell, Cell]:
    """For each hex whose every route to the goals passes through one other hex, the last such.

    This is the depth-first search for cut vertices, with all the goals as its root.
    """
    order = dict.fromkeys(goals, 0)
    lowest = dict(order)
    parents: dict[Cell, Cell] = {}
    stack = [(goal, iter(STEPS)) for goal in goals]
    while stack:
        cell, steps = stack[-1]
        for step in steps:
            near = cell + step
            if near in order:
                if order[near] < lowest[cell]:
                    lowest[cell] = order[near]
            elif near in ground:
                order[near] = lowest[near] = len(order)
                parents[near] = cell
                stack.append((near, iter(STEPS)))
                break
        else:
            stack.pop()
            if cell in parents and lowest[cell] < lowest[parents[cell]]:
                lowest[parents[cell]] = lowest[cell]
    narrows: dict[Cell, Cell] = {}
    for cell, parent in parents.items():
        if parent in narrows:
            narrows[cell] = narrows[parent]
        elif lowest[cell] >= order[parent] > 0:
            narrows[cell] = parent
    return narrows
