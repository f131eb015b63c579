"""Where the dice can leave a chase by the time that someone next decides."""

from collections import defaultdict
from fractions import Fraction
from typing import TypeVar

from hexchase.core.state import State

S = TypeVar("S", bound=State)


def chance_tree(state: S) -> dict[S, Fraction]:
    """Each such state, with its exact chance. Ways that meet are merged, to keep it quick."""
    settled: defaultdict[S, Fraction] = defaultdict(Fraction)
    rolling = {state: Fraction(1)}
    while rolling:
        following: defaultdict[S, Fraction] = defaultdict(Fraction)
        for before, so_far in rolling.items():
            check = before.check
            if check is None:
                settled[before] += so_far
                continue
            for roll, chance in check.results():
                following[before.advance(roll)] += so_far * chance
        rolling = following
    return dict(settled)
