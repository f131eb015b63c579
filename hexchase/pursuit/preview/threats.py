"""Everything that the other side could do to an animal before it goes again."""

from collections.abc import Iterator
from enum import IntEnum, StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.pursuit.actions import Play
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.grid import cell_of, distance
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.position import MOVED, Status
from hexchase.pursuit.preview.ranges import pounce_ranges
from hexchase.pursuit.preview.routes import Route
from hexchase.pursuit.preview.turns import (
    CERTAIN,
    NEVER,
    OneTurn,
    catch_chance,
    is_pounced_on,
    outcomes,
    turn_of,
)
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Stepping, Tactic
from hexchase.pursuit.tactics.targeting import SwitchTarget


class Danger(IntEnum):
    """What a catch would take, from the least danger to the most."""

    NONE = 0
    BY_TACTIC = 1
    PLAIN = 2


class Harm(StrEnum):
    """What can befall an animal, other than a condition."""

    POUNCED_ON = "pounced on"
    CAUGHT = "caught"
    WOUNDED = "wounded"
    TURNED = "turned"
    MOVED = "moved"
    LOSES_TRACK = "made to lose track"
    DRAWN_OFF = "drawn off its Target"


Effect = Harm | Condition


class Threat(NamedTuple):
    by: int
    tactic: Tactic | None
    """None for a pounce."""
    first: tuple[Tactic, ...]
    """The fewest other tactics that it takes."""
    chances: dict[Effect, Fraction]
    """Of each effect, if both animals do their best. Obstacle rolls on the way count."""

    @property
    def can_catch(self) -> bool:
        return Harm.CAUGHT in self.chances or Harm.POUNCED_ON in self.chances


def threats(state: PursuitState, who: int) -> Iterator[Threat]:
    """To an animal that ends its turn where it stands. Each opponent is taken on its own."""
    for opponent in state.abilities[who].opponents if state.poses[who] is not None else ():
        if opening := turn_of(state, opponent):
            yield from _threats_in(opening, who)


def danger(state: PursuitState, fugitive: int) -> Danger:
    """What `threats` says about being caught, but far quicker."""
    pose, worst = state.poses[fugitive], Danger.NONE
    for pursuer in state.setup.pursuers if fugitive in state.setup.fugitives else ():
        if pose is None or not (opening := turn_of(state, pursuer)):
            continue
        for reach in pounce_ranges(opening, fugitive):
            if cell_of(pose) in reach.plain:
                return Danger.PLAIN
            if cell_of(pose) in reach.with_tactic:
                worst = Danger.BY_TACTIC
        strikes = not worst and any(each.catches for each in state.abilities[pursuer].tactics)
        if strikes and any(threat.can_catch for threat in _threats_in(opening, fugitive)):
            worst = Danger.BY_TACTIC
    return worst


def route_danger(route: Route) -> Danger:
    """At its end, or wherever an obstacle may stop it."""
    return max(danger(state, route.who) for state, _ in route.endings)


_Found = dict[tuple[Tactic | None, Effect], tuple[Fraction, tuple[Tactic, ...]]]
"""For each effect of each tactic: its best chance, and the fewest tactics that come before it."""


@lru_cache(maxsize=256)
def _threats_in(opening: OneTurn, victim: int) -> list[Threat]:
    found: dict[Tactic | None, Threat] = {}
    for (tactic, effect), (chance, first) in _Search(opening, victim).best(opening).items():
        threat = found.setdefault(tactic, Threat(opening.queue[0], tactic, first, {}))
        threat.chances[effect] = chance
    return sorted(found.values(), key=lambda threat: not threat.can_catch)


class _Search:
    """Plays an opponent's turn in every way that could matter to one animal."""

    def __init__(self, opening: OneTurn, victim: int) -> None:
        self._who, self._victim = opening.queue[0], victim
        self._known: dict[OneTurn, _Found] = {}
        later = [each for each in opening.abilities[self._who].tactics if each.timing.allows(MOVED)]
        steps = [each for each in later if isinstance(each, Stepping)]
        ranges = [each.within for each in later if each not in steps]
        stride = sum(max(2 * len(e.letters(n)) for n in e.variants.values()) for e in steps)
        self._reach = max(ranges) + stride if ranges else 0
        """A move that comes no nearer than this leaves nothing to be done to the victim."""

    def best(self, state: OneTurn) -> _Found:
        if state not in self._known:
            found: _Found = {}
            for step in state.legal_actions():
                for key, (chance, first) in self._after(state, step).items():
                    most, fewest = found.get(key, (chance, first))
                    found[key] = max(chance, most), min(fewest, first, key=len)
            self._known[state] = found
        return self._known[state]

    def _after(self, state: OneTurn, step: Action) -> _Found:
        if isinstance(step, Play):
            played: tuple[Tactic, ...] = (step.tactic,)
            leads_on = step.tactic.steers or isinstance(step.tactic, SwitchTarget)
        elif isinstance(step, Move) and (state.shaping or self._comes_near(state, step)):
            played, leads_on = (), True
        else:
            return {}
        found: _Found = {}
        for after, chance in outcomes(state, step, about=self._victim):
            later = self.best(after) if leads_on and after.goes_on else {}
            here = {
                key: (p, tuple(each for each in played if each is not key[0]) + first)
                for key, (p, first) in later.items()
            }
            for effect, p in self._effects(state, after):
                by_pounce = isinstance(step, Move) and effect in (Harm.POUNCED_ON, Harm.CAUGHT)
                here[None if by_pounce else played[0] if played else state.shaping, effect] = p, ()
            if chance is CERTAIN:
                return here
            for key, (p, first) in here.items():
                so_far, fewest = found.get(key, (NEVER, first))
                found[key] = so_far + chance * p, min(fewest, first, key=len)
        return found

    def _comes_near(self, state: OneTurn, move: Move) -> bool:
        there, trail = state.pose(self._victim), trail_of(state.pose(self._who), move.letters)
        return any(distance(pose, there) <= self._reach for pose in state.trail() + trail)

    def _effects(self, before: OneTurn, after: OneTurn) -> Iterator[tuple[Effect, Fraction]]:
        victim = self._victim
        if before.targets[self._who] == victim and is_pounced_on(after, victim):
            pounce = before.stage is not after.stage and after.played == before.played
            yield from [(Harm.POUNCED_ON, CERTAIN)] * pounce
            if caught := catch_chance(after, victim):
                yield Harm.CAUGHT, caught
        elif after.status[victim] is Status.CAUGHT:
            yield Harm.CAUGHT, CERTAIN
        if after.hp[victim] < before.hp[victim]:
            yield Harm.WOUNDED, CERTAIN
        for condition in sorted(after.conditions[victim] - before.conditions[victim]):
            yield condition, CERTAIN
        pose = after.poses[victim]
        if pose is not None and pose != before.poses[victim]:
            yield Harm.MOVED if distance(pose, before.pose(victim)) else Harm.TURNED, CERTAIN
        if after.lost[victim] != before.lost[victim]:
            yield Harm.LOSES_TRACK, CERTAIN
        elif after.targets[victim] == self._who != before.targets[victim]:
            yield Harm.DRAWN_OFF, CERTAIN
