"""The most progress that is left in a group's day, solved over its hours, hustles and fatigue."""

from functools import lru_cache
from typing import NamedTuple

from hexchase.overland.setup import PHASES_A_DAY

PATIENCE = 0.985
"""Progress an hour later is worth this share, so that nobody dawdles."""
WEAR = 0.4
"""What a step of fatigue costs beyond lost speed, in points, for the damage that comes with it."""


class ProgressRates(NamedTuple):
    """The progress of a phase when fresh, fatigued and exhausted.

    `enduring` is the chance that nobody flags, in each hour of a forced march.
    """

    marching: tuple[float, ...]
    hustling: tuple[float, ...]
    enduring: tuple[float, ...]


@lru_cache(maxsize=20_000)
def left_in_day(
    legs: ProgressRates, hours: int, worked: int, hustled: bool, weariness: int
) -> float:
    if hours <= 0 or weariness >= len(legs.marching):
        return 0.0
    march = legs.marching[weariness] + after_phase(legs, hours, worked, hustled, weariness)
    hustle = legs.hustling[weariness] - WEAR * hustled
    return max(0.0, march, hustle + after_phase(legs, hours, worked, True, weariness + hustled))


def after_phase(
    legs: ProgressRates, hours: int, worked: int, hustled: bool, weariness: int
) -> float:
    """What is left once one more phase has been worked, with its Constitution checks."""
    holds = legs.enduring[worked - PHASES_A_DAY] if worked >= PHASES_A_DAY else 1.0
    left = holds * left_in_day(legs, hours - 1, worked + 1, hustled, weariness)
    if holds < 1:
        flagging = left_in_day(legs, hours - 1, worked + 1, hustled, weariness + 1) - WEAR
        left += (1 - holds) * flagging
    return PATIENCE * left
