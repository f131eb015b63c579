"""Exact odds for players and the AI, all read from the rules' own checks."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from hexchase.sprint import checks
from hexchase.sprint.position import Position
from hexchase.sprint.rounds import strength_counts
from hexchase.sprint.runners import Condition, Gait, Runner
from hexchase.sprint.setup import QUARRY, Setup

Spread = dict[int, Fraction]
"""A chance for each number of feet."""


class Outlook(NamedTuple):
    """What a round would do to the lead over one pursuer."""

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


def outlook(setup: Setup, position: Position, pursuer: int, ahead: Gait, behind: Gait) -> Outlook:
    """The round to come, if the quarry goes at one gait and this pursuer at the other."""
    runner, progress = setup.runners[pursuer], position.runners[pursuer]
    lead = progress.lead + setup.quarry.feet(ahead) - runner.feet(behind)
    spread = {0: Fraction(1)}
    if strength_counts(setup, pursuer, ahead, behind):
        quarry = (setup.quarry, position.runners[QUARRY].condition)
        spread = contest_spread(quarry, (runner, progress.condition))
    return Outlook(
        max(lead + min(spread), 0),
        max(lead + max(spread), 0),
        sum((p for feet, p in spread.items() if lead + feet <= 0), Fraction(0)),
        sum((p for feet, p in spread.items() if lead + feet > setup.lost_at), Fraction(0)),
    )


def outlooks(setup: Setup, position: Position, chooser: int, gait: Gait) -> dict[int, Outlook]:
    """What this gait would mean. The quarry must reckon on every pursuer's fastest answer."""
    if chooser == QUARRY:
        return {
            number: outlook(
                setup, position, number, gait, position.runners[number].stamina.gaits[0]
            )
            for number in position.chasers
        }
    ahead = position.runners[QUARRY].gait or Gait.NORMAL
    return {chooser: outlook(setup, position, chooser, ahead, gait)}


def nearest_outlook(
    setup: Setup, position: Position, chooser: int, gait: Gait
) -> tuple[int, Outlook]:
    """The pursuer whom this gait leaves most to be feared, and the outlook against it."""
    found = outlooks(setup, position, chooser, gait)
    pursuer = min(found, key=lambda number: (-found[number].caught, found[number].least))
    return pursuer, found[pursuer]
