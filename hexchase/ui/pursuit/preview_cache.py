"""The previews of one position, each worked out once, and a little at a time."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial

from hexchase.core.actions import Action
from hexchase.core.sides import Side
from hexchase.core.state import Offer
from hexchase.pursuit import preview
from hexchase.pursuit.grid import Cell, cell_of
from hexchase.pursuit.preview import Caution, HexRange, Route
from hexchase.pursuit.preview.pauses import should_wait
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Tactic
from hexchase.ui.pursuit.destinations import Destinations, for_each_route
from hexchase.ui.pursuit.job import Job

_FRAME_SECONDS = 0.0045
_LEAST_SECONDS = 0.0003


class PreviewCache:
    def __init__(self, state: PursuitState, shortcuts: bool = True) -> None:
        self.state = state
        self.who = state.actor if isinstance(state.to_act, Side) else None
        """The animal that decides; None while the dice do, and at the end."""
        self.fleeing = self.who in state.setup.fugitives
        self.target = None if self.who is None else state.targets[self.who]
        self.tactic = cache(partial(preview.tactic_preview, state))
        self.unlocks = cache(partial(preview.unlocks, state))
        self.range_of = cache(partial(preview.range_of, state))
        self.catch_chance = for_each_route(lambda route: route.catch_chance)
        self.cover = for_each_route(self._cover)
        self.offered_after = for_each_route(partial(_offered_after, shortcuts))
        self._found = Destinations(state, shortcuts)
        self.danger_of, self.harmful = self._found.danger_of, self._found.harmful
        self._routing = Job(_routing(state, self.who, self._found))
        self._finding_harm = Job(self._found.find_harm())
        self._cautions: dict[tuple[Action, ...], Job[Caution]] = {}
        self._asked: Job[Caution] | None = None

    @property
    def ready(self) -> bool:
        """Whether the routes and their dangers are known."""
        return self._routing.done

    @property
    def complete(self) -> bool:
        return self._finding_harm.done and (self._asked is None or self._asked.done)

    def work(self, clock: Callable[[], float], frame_began: float) -> None:
        """Use what is left of a frame, for what is pointed at first."""
        deadline = max(frame_began + _FRAME_SECONDS, clock() + _LEAST_SECONDS)
        for job in self._routing, self._asked, self._finding_harm:
            if job and not job.work(lambda: clock() > deadline):
                return

    @cached_property
    def offers(self) -> list[Offer]:
        return [*self.state.offers()]

    @property
    def _destinations(self) -> Destinations:
        self._routing.work()
        return self._found

    @property
    def moves(self) -> dict[str, Route]:
        return self._destinations.moves

    @property
    def by_hex(self) -> dict[Cell, list[Route]]:
        return self._destinations.by_hex

    @property
    def prices(self) -> dict[Cell, int]:
        return self._destinations.prices

    @cached_property
    def free_hexes(self) -> frozenset[Cell]:
        return frozenset(self.by_hex.keys() - self.prices.keys())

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
        return frozenset(self._destinations.openings[tactic])

    def cautions(self, route: Route | None) -> Job[Caution]:
        """For a route, or for ending the turn where the animal stands."""
        key = route.actions if route else ()
        if key not in self._cautions:
            assert self.who is not None
            each = (
                preview.route_cautions(route) if route else preview.cautions(self.state, self.who)
            )
            self._cautions[key] = Job(each)
        self._asked = self._cautions[key]
        return self._asked

    @cached_property
    def danger(self) -> HexRange:
        fugitive = self.who if self.fleeing else None
        return HexRange() if fugitive is None else preview.danger_to(self.state, fugitive)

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


def _offered_after(shortcuts: bool, route: Route) -> list[str]:
    """The titles of the tactics that the turn would wait for at the end of a route."""
    if not route.state.goes_on or (shortcuts and not should_wait(route.state)):
        return []
    return [*dict.fromkeys(play.tactic.title for play in preview.tactic_plays(route.state))]


def _routing(state: PursuitState, who: int | None, found: Destinations) -> Iterator[object]:
    """The engine remembers the ranges, so asking here makes them quick for the first frame."""
    if who is None:
        return
    for pursuer in state.setup.pursuers if who in state.setup.fugitives else ():
        yield preview.threat_to(state, pursuer, who)
    if (target := state.targets[who]) is not None:
        yield preview.range_of(state, target)
    yield from found.find()
