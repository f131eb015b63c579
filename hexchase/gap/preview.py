"""The chance of each ending, worked out in full by resolving every pair of Bands under the rules.

Each creature is taken to use its best skill, and the pursuit to look for a lost trail.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from hexchase.core.dice import Check
from hexchase.core.sides import Ending, Side
from hexchase.gap import rules
from hexchase.gap.checks import Band, Trial
from hexchase.gap.endings import CAPTURES, ending_of, may_discover, rested
from hexchase.gap.position import Over, Paces, Position, Rolling, Searching, round_start
from hexchase.gap.setup import TOGETHER, Consequence, Effect, Setup, SpeedState

BandOdds = dict[Band, Fraction]


class Endings(NamedTuple):
    """The chances that a chase ends at Together, at Lost, and with the rounds run out."""

    together: float
    lost: float
    time: float

    @property
    def escape(self) -> float:
        return self.lost + self.time


class Result(NamedTuple):
    """Where a round leaves the chase."""

    gap: int
    paces: Paces
    ending: Ending | None


_CAUGHT, _LOST, _TIME = Endings(1.0, 0.0, 0.0), Endings(0.0, 1.0, 0.0), Endings(0.0, 0.0, 1.0)


@lru_cache(maxsize=4096)
def band_odds(trial: Trial) -> BandOdds:
    results = Check(trial.skill, trial.dice, trial).results()
    return dict.fromkeys(Band, Fraction(0)) | {trial(roll.faces): p for roll, p in results}


def likely_trial(setup: Setup, position: Position, who: int) -> Trial | None:
    """The Trial that a creature is making, or else its best; None if it makes none this round."""
    phase, creature = position.phase, setup.creatures[who]
    if isinstance(phase, Over):
        return None
    if isinstance(phase, Searching | Rolling) and who == rules.trying(setup, position):
        return rules.trial_in_hand(setup, position) or rules.discovery_trial(setup, position)
    if isinstance(phase, Searching) or position.paces[who] in (SpeedState.ZERO, SpeedState.OUT):
        return None
    # A higher Band never does harm, so the best skill is the one with the highest modifier.
    skills = position.leg(setup).skills
    best = max(range(len(skills)), key=lambda n: creature.modifier_for(skills[n]), default=None)
    return rules.trial_for(setup, position, who, best)


def side_odds(setup: Setup, position: Position, side: Side) -> BandOdds:
    """The chance of each Band that the side can get in the round in hand."""
    known, each = rules.bands_by_creature(setup, position), []
    for who in setup.runners(position.paces, side):
        trial = None if who in known else likely_trial(setup, position, who)
        each.append(band_odds(trial) if trial else {known.get(who, Band.FAILURE): Fraction(1)})
    odds = each[0] if len(each) == 1 else _group_odds(each, setup.group_band.needed(len(each)))
    return {band: chance for band, chance in odds.items() if chance}


def _group_odds(each: list[BandOdds], needed: int) -> BandOdds:
    odds, above = {}, 0.0
    for band in reversed(Band):
        counts = [1.0]  # The chance that so many have reached this Band.
        for own in each:
            p = min(sum(float(chance) for got, chance in own.items() if got >= band), 1.0)
            counts = [a * (1 - p) + b * p for a, b in zip([*counts, 0], [0, *counts], strict=True)]
        reached = sum(counts[needed:])
        odds[band], above = Fraction(round(reached - above, 12)), reached
    return odds


def gap_odds(setup: Setup, position: Position) -> dict[int, Fraction]:
    """The chance of each Gap after the Trials in hand. Empty if that is not known exactly."""
    if isinstance(position.phase, Over) or (
        setup.has_party and Effect.STOPPED in _effects(setup, position)
    ):
        return {}
    if isinstance(position.phase, Searching):
        missed = band_odds(rules.discovery_trial(setup, position))[Band.FAILURE]
        return {setup.lost: missed, setup.discovery.restart: 1 - missed}
    found: defaultdict[int, Fraction] = defaultdict(Fraction)
    results = odds_for(setup).results(
        position.leg(setup).failure.effect, position.gap, position.paces
    )
    for bands, chance in _band_pairs(setup, position):
        gap, _, ending = results[bands]
        found[TOGETHER if ending in CAPTURES else setup.lost if ending else gap] += chance
    return dict(found)


def is_exact(setup: Setup, position: Position) -> bool:
    """Where a party's members can be slowed one by one, there are too many ways to follow."""
    effects = _effects(setup, position) | {leg.failure.effect for leg in setup.course}
    return not (setup.has_party and effects & {Effect.SLOWED, Effect.STOPPED})


def _effects(setup: Setup, position: Position) -> set[Effect]:
    return {each.failure.effect for each in (position.leg(setup), setup.hazard) if each}


def _band_pairs(setup: Setup, position: Position) -> Iterator[tuple[tuple[Band, ...], Fraction]]:
    ahead, *behind = (side_odds(setup, position, side) for side in setup.sides)
    for band, chance in ahead.items():
        if not behind:
            yield (band,), chance
        for other, share in behind[0].items() if behind else ():
            yield (band, other), chance * share


class Odds:
    """How a chase will end, from any position of one scenario. A side fails or passes as one."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.results = cache(self._results)
        self.endings = lru_cache(maxsize=4096)(self._endings)
        self._from_round = cache(self._from_round_start)
        self._usual_pairs = cache(self._pairs_on_leg)
        self._usual_ways = cache(self._ways_on_leg)
        self._cold = cache(self._trail_cold)

    def _endings(self, position: Position) -> Endings:
        setup, phase, left = self._setup, position.phase, position.discoveries
        if isinstance(phase, Over):
            return (
                _TIME if phase.outcome.kind == "time" else _LOST if phase.outcome.score else _CAUGHT
            )
        if isinstance(phase, Searching):
            return self._discovering(position)
        pairs = [(bands, float(chance)) for bands, chance in _band_pairs(setup, position)]
        results = self.results(position.leg(setup).failure.effect, position.gap, position.paces)
        return self._weigh(_merged(pairs, results), position.round, left)

    def _results(self, effect: Effect, gap: int, paces: Paces) -> dict[tuple[Band, ...], Result]:
        setup, found = self._setup, {}
        for bands in product(Band, repeat=len(setup.sides)):
            by_side = dict(zip(setup.sides, bands, strict=True))
            each = {who: by_side[setup.side_of(who)] for who in setup.runners(paces)}
            after = rules.resolve(setup, Consequence(effect=effect), gap, paces, each, None)
            found[bands] = Result(*after, ending_of(setup, *after))
        return found

    def _pairs_on_leg(self, leg: int, paces: Paces) -> list[tuple[tuple[Band, ...], float]]:
        position = round_start(self._setup, leg + 1, 1, paces, 0)
        return [(bands, float(chance)) for bands, chance in _band_pairs(self._setup, position)]

    def _ways_on_leg(self, leg: int, gap: int, paces: Paces) -> dict[Result, float]:
        results = self.results(self._setup.course[leg].failure.effect, gap, paces)
        return _merged(self._usual_pairs(leg, paces), results)

    def _from_round_start(self, round: int, gap: int, paces: Paces, left: int | None) -> Endings:
        if round > self._setup.rounds:
            return _TIME
        leg = (round - 1) % len(self._setup.course)
        return self._weigh(self._usual_ways(leg, gap, paces), round, left)

    def _weigh(self, ways: dict[Result, float], round: int, left: int | None) -> Endings:
        together = lost = time = 0.0
        for (gap, paces, ending), chance in ways.items():
            if ending is None:
                after = self._from_round(round + 1, gap, paces, left)
            else:
                after = _CAUGHT if ending in CAPTURES else self._cold(round, paces, left)
            together += chance * after[0]
            lost += chance * after[1]
            time += chance * after[2]
        return Endings(together, lost, time)

    def _trail_cold(self, round: int, paces: Paces, left: int | None) -> Endings:
        setup = self._setup
        if not may_discover(setup, round, paces, left):
            return _LOST
        position = round_start(setup, round, setup.lost, paces, left)
        return self._discovering(replace(position, dr=setup.discovery.dr))

    def _discovering(self, position: Position) -> Endings:
        setup, left = self._setup, position.discoveries and position.discoveries - 1
        found = 1 - float(band_odds(rules.discovery_trial(setup, position))[Band.FAILURE])
        gap, paces = setup.discovery.restart, rested(setup, position.paces)
        after = self._from_round(position.round + 1, gap, paces, left)
        return Endings(found * after.together, 1 - found + found * after.lost, found * after.time)


def _merged(
    pairs: list[tuple[tuple[Band, ...], float]], results: dict[tuple[Band, ...], Result]
) -> dict[Result, float]:
    ways: defaultdict[Result, float] = defaultdict(float)
    for bands, chance in pairs:
        ways[results[bands]] += chance
    return ways


@lru_cache(maxsize=8)
def odds_for(setup: Setup) -> Odds:
    return Odds(setup)
