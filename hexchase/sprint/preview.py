"""Exact odds for players and the AI, all read from the rules' own checks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from hexchase.sprint import checks
from hexchase.sprint.position import Attack, Climb, Engaged, Initiative, Position
from hexchase.sprint.rules import contenders, feet_covered, strength_counts
from hexchase.sprint.setup import Corner, Gait, Runner, Setup, Trick
from hexchase.sprint.slipping import can_reach
from hexchase.sprint.stamina import Condition

Spread = dict[int, Fraction]
"""A chance for each number of feet."""

_NEVER, _SURE = Fraction(0), Fraction(1)


class LeadRange(NamedTuple):
    """The shortest lead after a round, and the chances that any is 0 and that all are too long."""

    least: int
    most: int
    caught: Fraction
    lost: Fraction


class GaitPreview(NamedTuple):
    """What a gait would mean against all the pursuers that it concerns, and against each."""

    overall: LeadRange
    each: dict[int, LeadRange]


class SlipOdds(NamedTuple):
    """The chances that an attempt sets any pursuer back, loses them all, or lets one catch up."""

    works: Fraction
    away: Fraction
    caught: Fraction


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


@lru_cache(maxsize=16)
def gait_preview(setup: Setup, position: Position, chooser: int, gait: Gait) -> GaitPreview:
    """A fugitive reckons for itself, on every pursuer's fastest answer. So does a pursuer."""
    fugitives, pursuers = position.fugitives, [chooser]
    position = position.changing(chooser, gait=gait)
    if chooser < position.party:
        fugitives, pursuers = [chooser], position.pursuers
        for number in pursuers:
            position = position.changing(number, gait=position.runners[number].stamina.gaits[0])
    rear = _hindmost_spread(setup, position, fugitives)
    each = {number: _lead_range(setup, position, rear, [number]) for number in pursuers}
    return GaitPreview(_lead_range(setup, position, rear, pursuers), each)


def _hindmost_spread(
    setup: Setup, position: Position, fugitives: list[int]
) -> dict[tuple[int, int], Fraction]:
    """The chance that each fugitive ends the round hindmost, with each burst."""
    rolling, bursts, starts, found = contenders(setup, position), {}, {}, {}
    for n in fugitives:
        now = position.runners[n]
        bursts[n] = burst_spread(setup.runners[n], now.condition) if n in rolling else {0: _SURE}
        starts[n] = now.lead + feet_covered(setup, position, n)
    for n in fugitives:
        for won, chance in bursts[n].items():
            # Of two abreast, the later listed is hindmost.
            marks = {m: starts[n] + won - starts[m] - (m < n) for m in fugitives if m != n}
            if others_ahead := prod(_chance_past(mark, bursts[m]) for m, mark in marks.items()):
                found[n, won] = chance * others_ahead
    return found


def _lead_range(
    setup: Setup, position: Position, rear: Mapping[tuple[int, int], Fraction], pursuers: list[int]
) -> LeadRange:
    leads: list[int] = []
    caught = lost = _NEVER
    # A fugitive's one Strength check serves against every pursuer, so their fates are linked.
    for (fugitive, won), chance in rear.items():
        each = [_leads(setup, position, fugitive, pursuer, won) for pursuer in pursuers]
        leads += min(map(min, each)), min(map(max, each))
        caught += chance * (1 - prod(_chance_past(0, spread) for spread in each))
        lost += chance * prod(_chance_past(setup.lost_at, spread) for spread in each)
    return LeadRange(max(min(leads), 0), max(*leads, 0), caught, lost)


def _leads(setup: Setup, position: Position, fugitive: int, pursuer: int, won: int) -> Spread:
    """The lead after the round, if the fugitive's Strength wins so many feet."""
    behind = position.runners[pursuer]
    lead = position.runners[fugitive].lead + behind.lead
    lead += feet_covered(setup, position, fugitive) - feet_covered(setup, position, pursuer)
    if not strength_counts(setup, position, fugitive, pursuer):
        return {lead: _SURE}
    spread = burst_spread(setup.runners[pursuer], behind.condition)
    return {lead + won - feet: chance for feet, chance in spread.items()}


def _chance_past(mark: int, spread: Spread) -> Fraction:
    if min(spread) > mark:
        return _SURE
    return sum((chance for feet, chance in spread.items() if feet > mark), _NEVER)


@lru_cache(maxsize=128)
def slip_odds(setup: Setup, position: Position, number: int) -> SlipOdds:
    """For the runners as they are now, whatever its round. Guessers take different ways."""
    opening, totals = position.openings(setup)[number], [_NEVER] * 3
    near = [isinstance(opening, Trick) or can_reach(setup, position, n) for n in position.pursuers]
    for mark, chance in _marks(setup, position):
        rolls = (Initiative(pursuer, number, mark) for pursuer in position.pursuers)
        wins = [
            checks.check_for(setup, position, roll).chance() * is_near
            for roll, is_near in zip(rolls, near, strict=True)
        ]
        if isinstance(opening, Corner):
            odds = _corner_odds(opening, wins)
        elif isinstance(opening, Trick):
            odds = _trick_odds(setup, position, opening, wins)
        else:
            odds = _wall_odds(setup, position, number, wins, any(near))
        totals = [total + chance * part for total, part in zip(totals, odds, strict=True)]
    return SlipOdds(*totals)


def _marks(setup: Setup, position: Position) -> Iterator[tuple[int, Fraction]]:
    """The chance of each initiative for the slowest fugitive."""
    die, below = checks.INITIATIVE_DIE, _NEVER
    added = [checks.initiative_score(setup, position, n, 0).total for n in position.fugitives]
    for mark in range(max(added) + 1, max(added) + die + 1):
        at_most = prod((Fraction(min(mark - each, die), die) for each in added), start=_SURE)
        yield mark, at_most - below
        below = at_most


def _corner_odds(corner: Corner, wins: list[Fraction]) -> SlipOdds:
    all_see, all_guess = prod(wins, start=_SURE), prod((1 - p for p in wins), start=_SURE)
    one_guesses = sum((1 - p) * prod(wins[:i] + wins[i + 1 :]) for i, p in enumerate(wins))
    unguessed = Fraction(max(corner.ways - len(wins), 0), corner.ways)
    return SlipOdds(
        1 - all_see - one_guesses / Fraction(corner.ways), all_guess * unguessed, _NEVER
    )


def _trick_odds(setup: Setup, position: Position, trick: Trick, wins: list[Fraction]) -> SlipOdds:
    safe = unharmed = away = _SURE
    for pursuer, p in zip(position.pursuers, wins, strict=True):
        lead = position.runners[pursuer].lead
        catches = p * (lead <= trick.loss)
        safe *= 1 - catches
        unharmed *= 1 - catches - (1 - p) * (trick.gain != 0)
        away *= (1 - p) * (trick.gain is None or lead + trick.gain > setup.lost_at)
    return SlipOdds(safe - unharmed, away, 1 - safe)


def _wall_odds(
    setup: Setup, position: Position, wall: int, wins: list[Fraction], anyone_near: bool
) -> SlipOdds:
    climbs = {
        n: checks.check_for(setup, position, Climb(n, wall)).chance() for n in position.in_chase
    }
    in_time = prod((1 - p for p in wins), start=_SURE)
    over = in_time * prod(climbs[n] for n in position.fugitives)
    all_follow = prod(climbs[n] for n in position.pursuers)
    none_follows = prod(1 - climbs[n] for n in position.pursuers)
    return SlipOdds(over * (1 - all_follow), over * none_follows, (1 - over) * anyone_near)


def odds_ahead(setup: Setup, position: Position, number: int) -> SlipOdds:
    """The odds of a later opening, which a trick's loss cannot yet be said to spoil."""
    opening = position.openings(setup)[number]
    if isinstance(opening, Trick):
        setup, number = replace(setup, openings=(replace(opening, loss=0),)), 0
    return slip_odds(setup, position, number)


@lru_cache(maxsize=16)
def break_away_odds(setup: Setup, position: Position) -> Fraction:
    """The chance that an engaged fugitive who flees is not stopped."""
    phase = position.phase
    assert isinstance(phase, Engaged)
    most = setup.runners[phase.runner].hit_points
    left = {max((most or 1) - position.runners[phase.runner].wounds, 1): _SURE}
    for pursuer in phase.engaged:
        hits = checks.check_for(setup, position, Attack(pursuer, phase)).chance()
        damage = checks.check_for(setup, position, Attack(pursuer, phase, hit=True)).results()
        after = defaultdict(Fraction, {points: p * (1 - hits) for points, p in left.items()})
        for (points, p), (roll, share) in product(left.items(), damage):
            done = checks.damage_done(setup.runners[pursuer], roll.faces)
            after[max(points - done, 0)] += p * hits * share
        left = after
    return _chance_past(0, left)
