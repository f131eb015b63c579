"""Which routes a click on each hex can mean, and what marks each hex."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TypeVar

from hexchase.core.actions import Action
from hexchase.pursuit import preview
from hexchase.pursuit.grid import Cell, cell_of
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import Danger, Route
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Tactic

T = TypeVar("T")


class Destinations:
    """Filled in by running through `find`, and then through `find_harm`."""

    def __init__(self, state: PursuitState, shortcuts: bool) -> None:
        self._state, self._shortcuts = state, shortcuts
        self.danger_of = for_each_route(preview.route_danger)
        self.moves: dict[str, Route] = {}
        """The routes that need no tactic, by their letters."""
        self.by_hex: dict[Cell, list[Route]] = {}
        """The safest and plainest first."""
        self.prices: dict[Cell, int] = {}
        """The uses that each hex costs, where it takes a tactic to get there."""
        self.harmful: set[Cell] = set()
        """Where a fugitive could be hindered, though not caught."""
        self.openings: dict[Tactic, set[Cell]] = defaultdict(set)
        """The hexes after a move to which each tactic could be played."""

    def find(self) -> Iterator[None]:
        for route in preview.each_route(self._state):
            if route and route.chance and self._is_offered(route):
                offered = self.by_hex.setdefault(cell_of(route.end), [])
                offered[:] = sorted([*offered, route], key=self._rank)
                if _needs_tactics(route):
                    self.prices[cell_of(route.end)] = route.uses
            if route and route.move and not _needs_tactics(route):
                self.moves[route.move.letters] = route
                for play in preview.tactic_plays(route.state) if route.state.goes_on else ():
                    self.openings[play.tactic].add(cell_of(route.end))
            yield None

    def _is_offered(self, route: Route) -> bool:
        """A hex offers only its cheapest routes. The tactic buttons are there for the others."""
        others = self.by_hex.get(cell_of(route.end), [])
        if not _needs_tactics(route):
            return not (route.escape_chance and any(e.chance >= route.chance for e in others))
        if not self._shortcuts:
            return False
        if route.end == self._state.poses[route.who] or any(e.escape_chance for e in others):
            return False
        return all(
            _needs_tactics(e) and e.uses == route.uses and e.end != route.end for e in others
        )

    def _rank(self, route: Route) -> tuple[Danger, Fraction, int, int]:
        return self.danger_of(route), -route.chance, -route.food, len(route.trail)

    def find_harm(self) -> Iterator[None]:
        """A pursuer can be hindered almost anywhere, so marks would only hide its prey's moves."""
        fleeing = self._state.actor in self._state.setup.fugitives
        for cell, (route, *_) in self.by_hex.items() if fleeing else ():
            endings = () if self.danger_of(route) else route.endings
            if any(any(preview.threats(state, route.who)) for state, _ in endings):
                self.harmful.add(cell)
            yield None


def for_each_route(work_out: Callable[[Route], T]) -> Callable[[Route], T]:
    """Remembered by the actions, since hashing a route means hashing all its states."""
    known: dict[tuple[Action, ...], T] = {}

    def remembered(route: Route) -> T:
        if route.actions not in known:
            known[route.actions] = work_out(route)
        return known[route.actions]

    return remembered


def _needs_tactics(route: Route) -> bool:
    return not all(isinstance(action, Move) for action in route.actions)
