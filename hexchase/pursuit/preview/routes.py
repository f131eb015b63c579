"""Every way in which a turn can take its animal somewhere, with its price in uses."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.pursuit.food import carried
from hexchase.pursuit.grid import Pose
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.position import OPENING, Status
from hexchase.pursuit.preview.turns import (
    CERTAIN,
    NEVER,
    OneTurn,
    catch_chance,
    is_pounced_on,
    outcomes,
    tactic_plays,
)
from hexchase.pursuit.state import PursuitState


class Route(NamedTuple):
    """A move, with any tactics that steer it. The dice may cut it short."""

    start: OneTurn
    actions: tuple[Action, ...]
    trail: tuple[Pose, ...]
    state: OneTurn
    """Once it is all played."""
    chance: Fraction = CERTAIN
    """That it goes as planned."""
    mishaps: tuple[tuple[OneTurn, Fraction], ...] = ()
    """The other ways in which it can end."""

    @property
    def who(self) -> int:
        return self.start.queue[0]

    @property
    def move(self) -> Move | None:
        return next((action for action in self.actions if isinstance(action, Move)), None)

    @property
    def end(self) -> Pose:
        return self.trail[-1]

    @property
    def uses(self) -> int:
        return self.start.uses[self.who] - self.state.uses[self.who]

    @property
    def food(self) -> int:
        """What it picks up, if it goes as planned."""
        return carried(self.state, self.who) - carried(self.start, self.who)

    @property
    def stops(self) -> dict[Pose, Fraction]:
        """Where an obstacle may end it early, and how likely that is."""
        return {state.trail()[-1]: chance for state, chance in self.mishaps}

    @property
    def stop_chance(self) -> Fraction:
        return 1 - self.chance

    @property
    def endings(self) -> list[tuple[OneTurn, Fraction]]:
        return [(self.state, self.chance)] * bool(self.chance) + [*self.mishaps]

    @property
    def escape_chance(self) -> Fraction:
        return self.chance if self.state.status[self.who] is Status.ESCAPED else NEVER

    @property
    def pounce_chance(self) -> Fraction:
        return sum((chance for _, chance, _ in self._pounces()), NEVER)

    @property
    def catch_chance(self) -> Fraction:
        """Against the best Reaction."""
        return sum((p * catch_chance(end, prey) for end, p, prey in self._pounces()), NEVER)

    def _pounces(self) -> Iterator[tuple[OneTurn, Fraction, int]]:
        if (prey := self.start.targets[self.who]) is not None:
            yield from ((end, p, prey) for end, p in self.endings if is_pounced_on(end, prey))


def move_routes(state: PursuitState) -> list[Route]:
    """One for each move that can be played now."""
    moves = [action for action in state.legal_actions() if type(action) is Move]
    return [_after_move(_at_rest(state), move) for move in moves]


@lru_cache(maxsize=16)
def routes(state: PursuitState) -> tuple[Route, ...]:
    """Each free move that can be completed, then each paid route that is new or surer."""
    return tuple(route for route in each_route(state) if route)


def each_route(state: PursuitState) -> Iterator[Route | None]:
    """The same, cheapest first. None stands for a moment's work, so that a caller can pause."""
    if state.interrupts or state.outcome:
        return
    order, surest = count(), dict[Hashable, float]()
    waiting = [((0, 0.0, 0, False), next(order), _at_rest(state))]

    def is_surest(route: Route, key: Hashable) -> bool:
        better = float(route.chance) > surest.get(key, 0)
        if better:
            surest[key] = float(route.chance)
        return better

    while waiting:
        route = heappop(waiting)[-1]
        arrived = route.actions and route.state.stage is not OPENING
        yield route if arrived and (is_surest(route, route.end) or not route.uses) else None
        if route.state.goes_on and is_surest(route, _prospects(route.state)):
            for onward in _onward(route):
                rank = (
                    onward.uses,
                    -float(onward.chance),
                    len(onward.actions) * 100 + len(onward.trail),
                    # Moving first keeps the use, should an obstacle stop it.
                    not isinstance(onward.actions[0], Move),
                )
                heappush(waiting, (rank, next(order), onward))


def _at_rest(state: PursuitState) -> Route:
    start = OneTurn.of(state)
    return Route(start, (), (start.pose(start.queue[0]),), start)


def _prospects(state: OneTurn) -> Hashable:
    """All that decides where the rest of a turn can lead."""
    who = state.queue[0]
    return (
        state.poses[who],
        state.stage,
        state.uses[who],
        state.played,
        state.free_plays,
        state.conditions[who],
    )


def _onward(route: Route) -> Iterator[Route]:
    for action in route.state.legal_actions():
        if type(action) is Move and (moved := _after_move(route, action)).chance:
            yield moved
    for play in tactic_plays(route.state):
        ends = outcomes(route.state, play) if play.tactic.steers else []
        for after, _ in ends:
            steps = after.path.removeprefix(route.state.path)
            trail = trail_of(route.end, steps)[1:]
            if not steps and after.poses[route.who] not in (None, route.end):
                trail = (after.pose(route.who),)
            yield _extended(route, play, trail, after, ends)


def _after_move(route: Route, move: Move) -> Route:
    ends, whole = outcomes(route.state, move), route.state.path + move.letters
    done = next((after for after, _ in ends if after.path.startswith(whole)), route.state)
    return _extended(route, move, trail_of(route.end, move.letters)[1:], done, ends)


def _extended(
    route: Route,
    action: Action,
    trail: tuple[Pose, ...],
    after: OneTurn,
    ends: list[tuple[OneTurn, Fraction]],
) -> Route:
    chance, mishaps = route.chance, route.mishaps
    if len(ends) > 1 or ends[0][0] is not after:
        mishaps += tuple((end, chance * p) for end, p in ends if end is not after)
        chance *= sum(p for end, p in ends if end is after)
    return Route(route.start, (*route.actions, action), route.trail + trail, after, chance, mishaps)
