"""Exact odds for players and the AI, all read from the rules' own checks."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from hexchase.sprint import checks
from hexchase.sprint.position import Position
from hexchase.sprint.rules import strength_counts
from hexchase.sprint.runners import Condition, Gait, Runner
from hexchase.sprint.setup import QUARRY, Setup

Spread = dict[int, Fraction]
"""A chance for each number of feet."""


class LeadRange(NamedTuple):
    """The shortest lead after a round, and the chances that any is 0 and that all are too long."""

    least: int
    most: int
    caught: Fraction
    lost: Fraction


@lru_cache(maxsize=256)
def burst_spread(runner: Runner, condition: Condition) -> Spread:
    """The feet that a Strength check wins, with Running if the runner has it."""
    check = checks.strength_check(runner, condition)
    assert isinstance(check.judge, checks.Margin)
    spread: Spread = defaultdict(Fraction)
    for roll, chance in check.results():
        passed, feet = check.judge.burst(roll.faces)
        if passed and runner.running:
            for bonus, share in checks.running_bonus(runner).results():
                spread[feet + bonus.faces[0]] += chance * share
        else:
            spread[feet] += chance
    return dict(spread)


@lru_cache(maxsize=256)
def contest_spread(ahead: tuple[Runner, Condition], behind: tuple[Runner, Condition]) -> Spread:
    """What the two Strength checks together add to a lead."""
    spread: Spread = defaultdict(Fraction)
    for won, chance in burst_spread(*ahead).items():
        for lost, share in burst_spread(*behind).items():
            spread[won - lost] += chance * share
    return dict(spread)


def outlook(setup: Setup, position: Position, ahead: Gait, behind: Mapping[int, Gait]) -> LeadRange:
    """The round to come, if the quarry goes at one gait and these pursuers at theirs."""
    leads: list[int] = []
    caught = lost = Fraction(0)
    # One Strength check of the quarry's serves against them all, so their fates are linked.
    for won, chance in burst_spread(setup.quarry, position.runners[QUARRY].condition).items():
        each = [_leads(setup, position, n, ahead, gait, won) for n, gait in behind.items()]
        leads += min(map(min, each)), min(map(max, each))
        caught += chance * (1 - prod(_chance_past(0, spread) for spread in each))
        lost += chance * prod(_chance_past(setup.lost_at, spread) for spread in each)
    return LeadRange(max(min(leads), 0), max(*leads, 0), caught, lost)


def _leads(
    setup: Setup, position: Position, pursuer: int, ahead: Gait, behind: Gait, won: int
) -> Spread:
    """The lead over a pursuer after the round, if the quarry's Strength would win so many feet."""
    runner, progress = setup.runners[pursuer], position.runners[pursuer]
    lead = progress.lead + setup.quarry.feet(ahead) - runner.feet(behind)
    if not strength_counts(setup, pursuer, ahead, behind):
        return {lead: Fraction(1)}
    return {lead + won - feet: p for feet, p in burst_spread(runner, progress.condition).items()}


def _chance_past(mark: int, leads: Spread) -> Fraction:
    if min(leads) > mark:
        return Fraction(1)
    return sum((chance for lead, chance in leads.items() if lead > mark), Fraction(0))


class GaitOutlook(NamedTuple):
    """What a gait would mean against all the pursuers that it concerns, and against each."""

    overall: LeadRange
    each: dict[int, LeadRange]


@lru_cache(maxsize=16)
def gait_outlook(setup: Setup, position: Position, chooser: int, gait: Gait) -> GaitOutlook:
    """The quarry must reckon on every pursuer's fastest answer. A pursuer reckons for itself."""
    ahead, behind = position.runners[QUARRY].gait or Gait.NORMAL, {chooser: gait}
    if chooser == QUARRY:
        ahead, behind = gait, {n: position.runners[n].stamina.gaits[0] for n in position.chasers}
    each = {n: outlook(setup, position, ahead, {n: behind[n]}) for n in behind}
    return GaitOutlook(outlook(setup, position, ahead, behind), each)
