"""The best action, why it is best, and the chance of winning."""

from typing import NamedTuple

from hexchase.ai.bots import STYLES, Budget, merits, think
from hexchase.ai.system_ai import system_ai
from hexchase.core.actions import Action
from hexchase.core.state import State

_ANALYST = STYLES["hard"]._replace(calibrated=True)


class Analysis(NamedTuple):
    """`win_chance` is the fugitives'. `action` is None at a chance step and at the end."""

    action: Action | None
    reason: str
    win_chance: float


def analyse(
    state: State, seconds: float | None = None, nodes: int | None = None, hindsight: bool = False
) -> Analysis:
    """Judge a position as `hard` would, from what the decider knows or with `hindsight`."""
    if state.outcome:
        return Analysis(None, state.outcome.reason, state.outcome.score)
    root = think(state, _ANALYST._replace(hindsight=hindsight), Budget(seconds, nodes).checked())
    if state.check:
        return Analysis(None, "The dice decide.", root.value)
    ranks = merits(root)
    action = root.steps[ranks.index(max(ranks))]
    return Analysis(action, system_ai(state.system).reason(root.state, action), root.value)
