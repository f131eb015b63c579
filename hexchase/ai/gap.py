"""The Gap evaluator. It reads the rules' own odds."""

from collections.abc import Callable

from hexchase.ai.system_ai import SystemAI
from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.core.text import signed
from hexchase.gap.checks import Band
from hexchase.gap.preview import band_odds, odds_for
from hexchase.gap.state import GapState


class GapAI(SystemAI[GapState]):
    def is_exact(self, state: GapState) -> bool:
        return state.has_exact_odds

    def shows_chance(self, state: GapState) -> bool:
        return state.has_exact_odds

    def evaluator(self, state: GapState) -> Callable[[GapState], float]:
        odds = odds_for(state.setup)
        return lambda later: odds.endings(later.position).escape

    def reason(self, state: GapState, action: Action) -> str:
        trial = state.trial(action)
        if trial is None:
            return "No roll could do any better."
        success = odds_text(1 - band_odds(trial)[Band.FAILURE])
        return f"At {signed(trial.modifier)} against DR {trial.dr}, success is {success}."
