"""The chance of each ending, worked out in full by playing every Band under the rules.

Each side is taken to use its best skill, and the pursuer to look for a lost trail.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from hexchase.core.dice import Check
from hexchase.gap.actions import DISCOVER
from hexchase.gap.choices import best_attempt, trial_in_hand
from hexchase.gap.position import Choosing, Over, Position, TrailCold
from hexchase.gap.rounds import take_band
from hexchase.gap.setup import Setup
from hexchase.gap.stepping import take_step
from hexchase.gap.trials import Band, Trial


@lru_cache(maxsize=1024)
def band_odds(trial: Trial) -> dict[Band, Fraction]:
    results = Check(trial.skill, trial.dice, trial).results()
    return dict.fromkeys(Band, Fraction(0)) | {trial(roll.faces): p for roll, p in results}


def _next_positions(setup: Setup, position: Position) -> list[tuple[Position, Fraction]]:
    if trial := trial_in_hand(setup, position):
        bands = band_odds(trial).items()
        return [(take_band(setup, position, band, None), p) for band, p in bands if p]
    cold = isinstance(position.phase, TrailCold)
    step = DISCOVER if cold else best_attempt(setup, position, position.side)
    return [(take_step(setup, position, step, None), Fraction(1))]


def round_odds(setup: Setup, position: Position) -> dict[Position, Fraction]:
    """Where the round in hand, or the Discovery Trial, can leave the chase."""
    found: defaultdict[Position, Fraction] = defaultdict(Fraction)
    for after, chance in _next_positions(setup, position):
        if after.phase == Choosing() or isinstance(after.phase, TrailCold | Over):
            found[after] += chance
        else:
            for settled, share in round_odds(setup, after).items():
                found[settled] += chance * share
    return dict(found)


def gap_odds(setup: Setup, position: Position) -> dict[int, Fraction]:
    """The chance of each Gap after the round in hand."""
    found: defaultdict[int, Fraction] = defaultdict(Fraction)
    for after, chance in round_odds(setup, position).items():
        found[after.gap] += chance
    return dict(found)


class Odds:
    """The quarry's chance of getting away, from any position of one scenario."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._known: dict[Position, float] = {}

    def escape(self, position: Position) -> float:
        # A stack of our own, since a long chase would outrun Python's.
        waiting, following = [position], {}
        while waiting:
            now = waiting[-1]
            if now in self._known:
                waiting.pop()
            elif isinstance(now.phase, Over):
                self._known[now] = now.phase.outcome.score
            elif now not in following:
                following[now] = _next_positions(self._setup, now)
                waiting += (after for after, _ in following[now])
            else:
                self._known[now] = sum(float(p) * self._known[to] for to, p in following.pop(now))
        return self._known[position]


@lru_cache(maxsize=8)
def odds_for(setup: Setup) -> Odds:
    return Odds(setup)
