"""The best action, why it is best, and the chance of winning."""

from typing import NamedTuple

from hexchase.ai.search import Search
from hexchase.ai.systems import system_ai
from hexchase.ai.thinking import Budget, root_scores, think
from hexchase.core.actions import Action
from hexchase.core.sides import Side
from hexchase.core.state import State


class Analysis(NamedTuple):
    chance: float | None
    """The fugitives' chance to win. None where the rule set has no trustworthy one."""
    exact: bool = False
    """The chance is proved, and not an estimate."""
    action: Action | None = None
    """The best action. There is none at a roll, or at the end."""
    line: tuple[Action, ...] = ()
    """The play to expect, from `action` on, with the likeliest result of each roll."""
    reason: str = ""


def analyse(
    state: State, seconds: float | None = None, nodes: int | None = None, hindsight: bool = False
) -> Analysis:
    """Judge a position as `hard` would, from what the decider knows or with `hindsight`."""
    if not isinstance(state, State):
        raise TypeError(f"analyse takes a state, such as game.state, not {type(state).__name__}")
    budget, ai = Budget(seconds, nodes).checked(), system_ai(state.system)
    if state.outcome:
        return Analysis(state.outcome.score, True, reason=state.outcome.reason)
    if isinstance(state.to_act, Side):
        seen = state.seen_by(state.to_act)
        if plan := tuple(ai.plan(seen, "hard")):
            return Analysis(None, False, plan[0], plan, ai.reason(seen, plan[0]))
        state = state if hindsight else seen
    search = think(state, budget)
    chance, exact = chance_found(search)
    if state.check:
        return Analysis(
            chance, exact, None, line_of(search, search.root.expected()), "The dice decide."
        )
    scores = root_scores(search.root)
    ranked = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    line = line_of(search, ranked[0])
    return Analysis(chance, exact, line[0], line, ai.reason(state, line[0]))


def chance_found(search: Search) -> tuple[float | None, bool]:
    """The fugitives' chance at the root, and whether it is exact."""
    root = search.root
    ai = system_ai(root.state.system)
    if (certain := ai.certainty(root.state)) is not None:
        return certain, True
    if root.exact or ai.is_exact(root.state):
        return round(root.value, 8), True
    return (ai.calibrated(root.value) if ai.shows_chance(root.state) else None), False


def line_of(search: Search, step: int) -> tuple[Action, ...]:
    """The play to expect from one of the root's steps, to the end of the next round."""
    last = search.root.state.snapshot()["round"] + 1
    return tuple(search.line(step, lambda state: state.snapshot()["round"] <= last))
