"""The chance of each ending, worked out in full by playing every Band under the rules.

Each side is taken to use its best skill, and the pursuer to look for a lost trail.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from hexchase.core.dice import Check
from hexchase.core.sides import Outcome
from hexchase.gap.actions import DISCOVER
from hexchase.gap.checks import Band, Trial
from hexchase.gap.choices import best_attempt, trial_in_hand
from hexchase.gap.position import Choosing, Over, Position, Racing, TrailCold
from hexchase.gap.rules import take_band
from hexchase.gap.setup import Setup
from hexchase.gap.stepping import take_step

Ways = list[tuple[Position, float]]

_ROUND_BEGINS = Choosing()


@lru_cache(maxsize=1024)
def band_odds(trial: Trial) -> dict[Band, Fraction]:
    results = Check(trial.skill, trial.dice, trial).results()
    return dict.fromkeys(Band, Fraction(0)) | {trial(roll.faces): p for roll, p in results}


def round_odds(setup: Setup, position: Position) -> dict[Position, Fraction]:
    """Where the round in hand, or the Discovery Trial, can leave the chase."""
    found: defaultdict[Position, Fraction] = defaultdict(Fraction)
    waiting = [(position, Fraction(1))]
    while waiting:
        now, so_far = waiting.pop()
        for after, chance in _next_positions(setup, now, so_far):
            if after.phase == _ROUND_BEGINS or isinstance(after.phase, TrailCold | Over):
                found[after] += chance
            else:
                waiting.append((after, chance))
    return dict(found)


def _next_positions(
    setup: Setup, position: Position, so_far: Fraction
) -> list[tuple[Position, Fraction]]:
    if trial := trial_in_hand(setup, position):
        bands = band_odds(trial).items()
        return [(take_band(setup, position, band, None), so_far * p) for band, p in bands if p]
    cold = isinstance(position.phase, TrailCold)
    step = DISCOVER if cold else best_attempt(setup, position, position.side)
    return [(take_step(setup, position, step, None), so_far)]


def gap_odds(setup: Setup, position: Position) -> dict[int, Fraction]:
    """The chance of each Gap after the round in hand."""
    found: defaultdict[int, Fraction] = defaultdict(Fraction)
    for after, chance in round_odds(setup, position).items():
        found[after.gap] += chance
    return dict(found)


class Endings(NamedTuple):
    """The chances that a chase ends at Together, at Lost, and with the rounds run out."""

    together: float
    lost: float
    time: float

    @property
    def escape(self) -> float:
        return self.lost + self.time


def _certain(outcome: Outcome) -> Endings:
    if outcome.kind == "time":
        return Endings(0.0, 0.0, 1.0)
    return Endings(1 - outcome.score, outcome.score, 0.0)


class Odds:
    """How a chase will end, from any position of one scenario."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._known: dict[Position, Endings] = {}
        self._rounds: dict[Position, Ways] = {}

    def endings(self, position: Position) -> Endings:
        # A stack of our own, since a long chase would outrun Python's.
        waiting, following = [position], {}
        while waiting:
            now = waiting[-1]
            if now in self._known:
                waiting.pop()
            elif isinstance(now.phase, Over):
                self._known[now] = _certain(now.phase.outcome)
            elif now not in following:
                following[now] = self._ways_on(now)
                waiting += (after for after, _ in following[now])
            else:
                self._known[now] = self._weigh(following.pop(now))
        return self._known[position]

    def _ways_on(self, position: Position) -> Ways:
        # A round goes the same way however many Discovery Trials are left, if any are.
        spare = max(position.discoveries - 1, 0) if isinstance(position.phase, Racing) else 0
        alike = position.with_discoveries(position.discoveries - spare)
        if alike not in self._rounds:
            self._rounds[alike] = [
                (to, float(p)) for to, p in round_odds(self._setup, alike).items()
            ]
        return [(to.with_discoveries(to.discoveries + spare), p) for to, p in self._rounds[alike]]

    def _weigh(self, ways: Ways) -> Endings:
        together = lost = time = 0.0
        for after, chance in ways:
            endings = self._known[after]
            together += chance * endings.together
            lost += chance * endings.lost
            time += chance * endings.time
        return Endings(together, lost, time)


@lru_cache(maxsize=8)
def odds_for(setup: Setup) -> Odds:
    return Odds(setup)
