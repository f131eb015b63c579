"""The most progress that is left in a group's day, over every order of marches, hustles and rests.

The group is taken to be as hurt and as tired as its worst member.
"""

from functools import lru_cache
from typing import NamedTuple

from hexchase.ai.overland.rates import Rates, Risk
from hexchase.overland import health
from hexchase.overland.orders import Activity
from hexchase.overland.position import MemberState
from hexchase.overland.setup import HOURS_A_DAY, PHASES_A_DAY, WAKING_HOURS

PATIENCE = 0.985
"""Progress an hour later is worth this share, so that nobody dawdles."""
_HURT_AT_DAWN = 0.4
_COLLAPSE = 3.0
"""In points: for each of nonlethal damage that the night does not heal, and for dropping."""

_after_hour = lru_cache(maxsize=4096)(health.after_hour)
_tired = lru_cache(maxsize=4096)(health.tired)


class Effort(NamedTuple):
    """The most of each that a level asks of a group in a day."""

    hustles: int
    phases: int
    rests: bool


class Moment(NamedTuple):
    hours: int
    """Those that are left to use."""
    worked: int
    hustles: int
    body: MemberState


class Day:
    def __init__(self, rates: Rates, effort: Effort) -> None:
        self.rates, self.effort = rates, effort
        self._best: dict[Moment, float] = {}

    def paces(self, now: Moment) -> list[Activity]:
        """Those worth weighing against making camp."""
        effort, body = self.effort, now.body
        if now.hours <= 0 or now.worked >= effort.phases:
            return []
        paces = [Activity.MARCH, *[Activity.HUSTLE] * (now.hustles < effort.hustles)] * body.awake
        eases = _after_hour(body, Activity.REST, False, 0) != body
        if now.worked < PHASES_A_DAY and eases and (effort.rests or not body.awake):
            paces.append(Activity.REST)
        return paces

    def best(self, now: Moment) -> float:
        if (best := self._best.get(now)) is None:
            best = self.in_camp(now.body)
            for pace in self.paces(now):
                best = max(best, self._made(now, pace) + self.after(now, pace))
            self._best[now] = best
        return best

    def _made(self, now: Moment, pace: Activity) -> float:
        if pace is Activity.REST:
            return 0.0
        rates = self.rates.hustling if pace is Activity.HUSTLE else self.rates.marching
        return rates[now.body.weariness.severity]

    def after(self, now: Moment, pace: Activity, extra_damage: int = 0) -> float:
        """What is left once an hour has been spent at that pace, and its saves are rolled."""
        works = pace is not Activity.REST
        forced = works and now.worked >= PHASES_A_DAY
        body = _after_hour(now.body, pace, forced, now.hustles)
        bodies = [(1.0, health.bruised(body, extra_damage) if extra_damage else body)]
        if forced:
            bodies = _risking(bodies, self.rates.forced[now.worked - PHASES_A_DAY], True)
        bodies = _risking(bodies, self.rates.climate, False)
        later = now.hours - 1, now.worked + works, now.hustles + (pace is Activity.HUSTLE)
        return PATIENCE * sum(chance * self.best(Moment(*later, each)) for chance, each in bodies)

    @staticmethod
    @lru_cache(maxsize=4096)
    def in_camp(body: MemberState) -> float:
        at_dawn = health.slept(body, HOURS_A_DAY - WAKING_HOURS)
        return -_HURT_AT_DAWN * at_dawn.nonlethal - _COLLAPSE * (not body.awake)


def _risking(
    bodies: list[tuple[float, MemberState]], risk: Risk, by_tactic: bool
) -> list[tuple[float, MemberState]]:
    if not risk.chance:
        return bodies
    return [
        *((chance * (1 - risk.chance), body) for chance, body in bodies),
        *((chance * risk.chance, _tired(body, risk.damage, by_tactic)) for chance, body in bodies),
    ]


@lru_cache(maxsize=32)
def day_of(rates: Rates, effort: Effort) -> Day:
    return Day(rates, effort)
