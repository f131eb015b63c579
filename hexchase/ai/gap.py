"""The Gap evaluator. The rules' own odds are exact, so there is nothing to estimate."""

from collections.abc import Callable

from hexchase.gap.odds import odds_for
from hexchase.gap.state import GapState


def evaluator(state: GapState) -> Callable[[GapState], float]:
    odds = odds_for(state.setup)
    return lambda later: odds.escape(later.position)
