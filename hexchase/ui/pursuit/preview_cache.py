"""The previews of one position, each worked out once, and a little at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, cached_property, partial
from typing import TypeVar

from hexchase.core.actions import Action
from hexchase.core.sides import Side
from hexchase.core.state import Offer
from hexchase.pursuit import preview
from hexchase.pursuit.actions import END
from hexchase.pursuit.grid import Cell, cell_of
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import Caution, Danger, HexRange, Route, tactic_plays
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Tactic

_SECONDS_A_FRAME = 0.001

T = TypeVar("T")
_Work = Iterator[object]


class PreviewCache:
    def __init__(self, state: PursuitState) -> None:
        self.state = state
        self.who = state.actor if isinstance(state.to_act, Side) else None
        """The animal that decides; None while the dice do, and at the end."""
        self.fleeing = self.who in state.setup.fugitives
        self.target = None if self.who is None else state.targets[self.who]
        self.tactic = cache(partial(preview.tactic_preview, state))
        self.unlocks = cache(partial(preview.unlocks, state))
        self.range_of = cache(partial(preview.range_of, state))
        self.danger_of = _for_each_route(preview.route_danger)
        self.catch_chance = _for_each_route(lambda route: route.catch_chance)
        self.cover = _for_each_route(self._cover)
        self.ready = False
        """Whether the routes and their dangers are known."""
        self.complete = False
        self.is_asked = False
        """Whether this frame wanted cautions that are still to be worked out."""
        self.harmful: set[Cell] = set()
        """Where the other side could do something to the animal, as far as is known yet."""
        self._moves: dict[str, Route] = {}
        self._by_hex: dict[Cell, list[Route]] = {}
        self._openings: dict[Tactic, set[Cell]] = defaultdict(set)
        self._cautions: dict[tuple[Action, ...], tuple[list[Caution], _Work]] = {}
        self._answered: set[tuple[Action, ...]] = set()
        self._asked: _Work = iter(())
        self._routing, self._rest = self._find_routes(), self._look_further()

    def work(self, clock: Callable[[], float]) -> bool:
        """Go on for a moment, so that no frame is held up. Returns whether all is done."""
        deadline = clock() + _SECONDS_A_FRAME
        self.is_asked, jobs = False, (self._routing, self._asked, self._rest)
        return all(clock() < deadline for job in jobs for _ in job)

    def _find_routes(self) -> _Work:
        if self.who is None:
            return
        for pursuer in self.state.setup.pursuers if self.fleeing else ():
            yield self.threat_of(pursuer)
        yield self.quarry
        yield self.offers
        found: dict[Cell, list[Route]] = {}
        for route in preview.each_route(self.state):
            if route and route.chance and self._is_offered(route, found):
                found.setdefault(cell_of(route.end), []).append(route)
                yield self.danger_of(route)
            if route and len(route.actions) == 1 and isinstance(route.actions[0], Move):
                self._moves[route.actions[0].letters] = route
            yield route
        self._by_hex = {cell: sorted(routes, key=self._rank) for cell, routes in found.items()}
        self.ready = True

    def _is_offered(self, route: Route, found: dict[Cell, list[Route]]) -> bool:
        """A hex offers only its cheapest routes. The tactic buttons are there for the others."""
        others = found.get(cell_of(route.end), [])
        if _price(route) == (0, False):
            return not (route.escape_chance and any(e.chance >= route.chance for e in others))
        if route.end == self.state.poses[route.who] or any(e.escape_chance for e in others):
            return False
        return all(_price(each) == _price(route) and each.end != route.end for each in others)

    def _rank(self, route: Route) -> tuple[Danger, Fraction, int]:
        return self.danger_of(route), -route.chance, len(route.trail)

    def _look_further(self) -> _Work:
        for cell, (route, *_) in self.by_hex.items():
            for state, _ in route.endings if not self.danger_of(route) else ():
                if any(preview.threats(state, route.who)):
                    self.harmful.add(cell)
                yield cell
        for route in self.moves.values():
            for play in tactic_plays(route.state) if route.state.goes_on else ():
                self._openings[play.tactic].add(cell_of(route.end))
            yield route
        self.complete = True

    @cached_property
    def offers(self) -> list[Offer]:
        return [*self.state.offers()]

    @property
    def moves(self) -> dict[str, Route]:
        """Those that need no tactic, by their letters."""
        _finish(self._routing)
        return self._moves

    @property
    def by_hex(self) -> dict[Cell, list[Route]]:
        """The routes that a click on each hex can mean, the safest and plainest first."""
        _finish(self._routing)
        return self._by_hex

    @cached_property
    def free_hexes(self) -> frozenset[Cell]:
        return frozenset(self.by_hex.keys() - self.prices.keys())

    @cached_property
    def prices(self) -> dict[Cell, int]:
        """The uses that each hex costs, where it takes a tactic to get there."""
        firsts = {cell: _price(routes[0]) for cell, routes in self.by_hex.items()}
        return {cell: uses for cell, (uses, by_tactic) in firsts.items() if by_tactic}

    @cached_property
    def prizes(self) -> set[Cell]:
        """Where a route ends in a pounce or an escape."""
        prey = None if self.target is None else cell_of(self.state.pose(self.target))
        return {
            cell
            for cell, (route, *_) in self.by_hex.items()
            if route.escape_chance or (cell == prey and route.pounce_chance)
        }

    def openings(self, tactic: Tactic) -> frozenset[Cell]:
        """The hexes after a move to which this tactic could be played."""
        _finish(self._rest)
        return frozenset(self._openings[tactic])

    def cautions(self, route: Route | None) -> tuple[list[Caution], bool]:
        """For a route, or for ending the turn here: those found so far, and whether that is all."""
        key = route.actions if route else (END,)
        if key not in self._cautions:
            assert self.who is not None
            found: list[Caution] = []
            each = (
                preview.route_cautions(route) if route else preview.cautions(self.state, self.who)
            )
            self._cautions[key] = found, self._gather(each, found, key)
        found, self._asked = self._cautions[key]
        self.is_asked = key not in self._answered
        return found, key in self._answered

    def _gather(
        self, cautions: Iterator[Caution], found: list[Caution], key: tuple[Action, ...]
    ) -> _Work:
        for caution in cautions:
            found.append(caution)
            yield caution
        self._answered.add(key)

    @cached_property
    def danger(self) -> HexRange:
        pursuers = self.state.setup.pursuers if self.fleeing else ()
        return preview.joined(map(self.threat_of, pursuers))

    @property
    def quarry(self) -> HexRange:
        return HexRange() if self.target is None else self.range_of(self.target)

    def threat_of(self, pursuer: int) -> HexRange:
        if self.fleeing and self.who is not None:
            return preview.threat_to(self.state, pursuer, self.who)
        return preview.threat_of(self.state, pursuer)

    def _cover(self, route: Route) -> HexRange:
        """Of the hexes that the Target can go to, those that this route would threaten."""
        if route.pounce_chance == 1:
            return HexRange()
        return preview.threat_of(route.state, route.who).within(self.quarry.cells)


def _for_each_route(work_out: Callable[[Route], T]) -> Callable[[Route], T]:
    """Remembered by the actions, since hashing a route means hashing all its states."""
    known: dict[tuple[Action, ...], T] = {}

    def remembered(route: Route) -> T:
        if route.actions not in known:
            known[route.actions] = work_out(route)
        return known[route.actions]

    return remembered


def _price(route: Route) -> tuple[int, bool]:
    return route.uses, not all(isinstance(action, Move) for action in route.actions)


def _finish(work: _Work) -> None:
    for _ in work:
        pass
