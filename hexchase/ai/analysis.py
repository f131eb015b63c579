"""The best action, why it is best, and the chance of winning."""

from typing import NamedTuple

from hexchase.ai.bots import SEARCH_LEVELS, Budget, root_scores, think
from hexchase.ai.systems import system_ai
from hexchase.core.actions import Action
from hexchase.core.sides import Side
from hexchase.core.state import State

_ANALYST = SEARCH_LEVELS["hard"]._replace(calibrated=True)


class Analysis(NamedTuple):
    chance: float | None
    """The fugitives' chance to win. None where the rule set has no trustworthy one."""
    exact: bool = False
    """The chance is proved, and not an estimate."""
    action: Action | None = None
    """The best action. There is none at a roll, or at the end."""
    line: tuple[Action, ...] = ()
    """The play to expect, from `action` on."""
    reason: str = ""


def analyse(
    state: State, seconds: float | None = None, nodes: int | None = None, hindsight: bool = False
) -> Analysis:
    """Judge a position as `hard` would, from what the decider knows or with `hindsight`."""
    if state.outcome:
        return Analysis(state.outcome.score, True, reason=state.outcome.reason)
    ai = system_ai(state.system)
    if isinstance(state.to_act, Side):
        seen = state.seen_by(state.to_act)
        if line := ai.plan(seen, "hard"):
            return Analysis(None, False, line[0], tuple(line), ai.reason(seen, line[0]))
    root = think(state, _ANALYST._replace(hindsight=hindsight), Budget(seconds, nodes).checked())
    exact = root.exact or ai.is_exact(root.state)
    chance = root.value if exact or ai.shows_chance else None
    if state.check:
        return Analysis(chance, exact, None, tuple(root.line()), "The dice decide.")
    scores = root_scores(root)
    best = scores.index(max(scores))
    action, rest = root.steps[best], root.children[best].line() if best in root.children else []
    return Analysis(chance, exact, action, (action, *rest), ai.reason(root.state, action))
