"""Lays a chase on a landscape: the burrow, the rabbits, the predators and a name."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

from hexchase.pursuit.animals import RATINGS, Kind, Species
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.board import OBSTACLES, Terrain
from hexchase.pursuit.grid import (
    FACINGS,
    STEPS,
    Cell,
    column_row,
    distance,
    hex_name,
    neighbours,
)
from hexchase.scenario.fields import word
from hexchase.scenario.generator.handicap import Hunt
from hexchase.scenario.generator.land import Land
from hexchase.scenario.generator.names import FUGITIVE_NAMES, PURSUER_NAMES, place_name
from hexchase.scenario.limits import LARGEST_SIDE, MOST_ANIMALS
from hexchase.scenario.pursuit import PursuitScenario
from hexchase.scenario.pursuit.routes import steps_from
from hexchase.scenario.pursuit.warnings import setup_warnings

WIDTHS = range(12, LARGEST_SIDE + 1)
HEIGHTS = range(9, LARGEST_SIDE + 1)
CROWDS = range(1, MOST_ANIMALS // 2 + 1)
USUAL_SIZE = (25, 13)
_NEAREST_PURSUER = 4
_BARE = Terrain.OPEN, Terrain.MINOR, Terrain.WATER
_SHORTEST_RUN = 8
"""More than two turns and one Speed Burst."""


def predators() -> list[str]:
    return [name for name, species in bestiary().items() if species.kind is not Kind.FUGITIVE]


def random_chase(
    seed: int,
    size: tuple[int, int] = USUAL_SIZE,
    predator: str = "fox",
    fugitives: int = 1,
    pursuers: int = 1,
) -> PursuitScenario:
    """The same arguments always give the same chase. Raises ValueError for one out of range."""
    return _generate(seed, size, predator, fugitives, pursuers)[1]


def random_chase_data(
    seed: int,
    size: tuple[int, int] = USUAL_SIZE,
    predator: str = "fox",
    fugitives: int = 1,
    pursuers: int = 1,
) -> dict[str, Any]:
    """That chase as the keys and values of a scenario file."""
    return _generate(seed, size, predator, fugitives, pursuers)[0]


def _generate(
    seed: int, size: tuple[int, int], predator: str, fugitives: int, pursuers: int
) -> tuple[dict[str, Any], PursuitScenario]:
    for what, number, allowed in (
        ("the width", size[0], WIDTHS),
        ("the height", size[1], HEIGHTS),
        ("the number of fugitives", fugitives, CROWDS),
        ("the number of pursuers", pursuers, CROWDS),
    ):
        if number not in allowed:
            raise ValueError(f"{what} must be from {allowed[0]} to {allowed[-1]}")
    try:
        species = bestiary()[word(predators()).read(predator)]
    except ValueError as error:
        raise ValueError(f"the predator {error}") from None
    hunt = Hunt(species, fugitives, pursuers)
    for attempt in count():
        data = _Layout(Land(*size, Random(f"{seed}/{attempt}")), hunt).data(seed)
        if data:
            scenario = PursuitScenario.model_validate(data)
            if not setup_warnings(scenario.setup()):
                break
    assert data
    return data, scenario


class _Layout:
    """One try, which fails if the land leaves no room for the animals."""

    def __init__(self, land: Land, hunt: Hunt) -> None:
        self.land, self.hunt, self.rng = land, hunt, land.rng
        self.theme = land.grow()
        # A bigger board is worth a longer run, which extra uses then pay for.
        self.run = hunt.fair_run() + min(max(land.width + land.height - 44, 0) // 4, 12)
        self.burrows = self._dig()
        ground = {cell for cell, here in land.terrain.items() if here is not Terrain.WATER}
        self.home = steps_from(self.burrows, ground)

    def data(self, seed: int) -> dict[str, Any] | None:
        rabbits = self._rabbit_places()
        hunters = self._hunter_places(rabbits) if rabbits else []
        if len(rabbits) < self.hunt.fugitives or len(hunters) < self.hunt.pursuers:
            return None
        if self.hunt.predator.kind is Kind.RAPTOR:
            self._lay_stepping_stones(rabbits, {*rabbits, *hunters})
        names = self.rng.sample(FUGITIVE_NAMES, len(rabbits))
        fugitives = [self._rabbit(name, at) for name, at in zip(names, rabbits, strict=True)]
        pursuers = [
            self._animal(
                name, self.hunt.predator.name, at, min(rabbits, key=lambda r: distance(r, at))
            )
            for name, at in zip(self.rng.sample(PURSUER_NAMES, len(hunters)), hunters, strict=True)
        ]
        story = _story(names, self.hunt.predator, len(hunters))
        return {
            "name": place_name(self.theme, self.rng),
            "description": f"{story} Random chase {seed}.",
            "rounds": max(20, self.home[rabbits[0]]),
            "last_ditch": [],
            "map": list(self.land.rows()),
            "fugitives": fugitives,
            "pursuers": pursuers,
        }

    def _dig(self) -> list[Cell]:
        """A burrow about half the run from the middle, and more if a pack could stop its doors."""
        land = self.land
        middle = min(land.cells, key=self._off_centre)
        spots = [cell for cell in land.cells if self._margin(cell) >= 2]
        wanted = min(self.run // 2, max(distance(cell, middle) for cell in spots))
        burrow = self.rng.choice([c for c in spots if wanted <= distance(c, middle) <= wanted + 1])
        burrows = [burrow]
        for _ in range(self.hunt.pursuers // len(STEPS)):
            apart = [c for c in spots if all(distance(c, other) > 2 for other in burrows)]
            burrows.append(min(apart, key=lambda cell: distance(cell, burrow)))
        for cell in burrows:
            land.clear(neighbours(cell))
            land.terrain[cell] = Terrain.REFUGE
        return burrows

    def _rabbit_places(self) -> list[Cell]:
        spots = [cell for cell in self._open() if self._margin(cell) >= 1]
        run = min(self.run, max(self.home[cell] for cell in spots)) if spots else 0
        ring = [cell for cell in spots if self.home[cell] == run]
        if not ring or run < min(self.run, max(self.land.width // 2 + 1, _SHORTEST_RUN)):
            return []
        first = min(self.rng.sample(ring, min(len(ring), 4)), key=self._off_centre)
        others = [cell for cell in spots if cell != first and run // 2 < self.home[cell] <= run]
        others.sort(key=lambda cell: abs(distance(cell, first) - 3) + self.rng.random())
        return [first, *others[: self.hunt.fugitives - 1]]

    def _hunter_places(self, rabbits: list[Cell]) -> list[Cell]:
        """Behind the rabbits or level with them, and too far off to pounce in the first round."""
        wanted = max(self.hunt.predator.distance, self.hunt.head_start())
        level = min(self.home[cell] for cell in rabbits)
        misfits = {}
        for cell in self._open():
            if distance(cell, rabbits[0]) > 3 * wanted:
                continue
            gap = min(distance(cell, rabbit) for rabbit in rabbits)
            if gap >= _NEAREST_PURSUER:
                ahead = max(level - self.home[cell], 0)
                crowding = 2 * max(self.hunt.head_start() - gap, 0)
                misfits[cell] = abs(gap - wanted) + crowding + ahead / 2 + self.rng.random() * 1.5
        return sorted(misfits, key=misfits.__getitem__)[: self.hunt.pursuers]

    def _lay_stepping_stones(self, rabbits: list[Cell], taken: set[Cell]) -> None:
        """Against raptors, a chase is contested when there is cover to run between.

        The first stone is straight ahead, so that no rabbit need be caught in round 1.
        """
        stones = [at + 2 * STEPS[self._facing(at, self._lead(at))] for at in rabbits]
        for cell in list(self._way_home(rabbits[0]))[6:-3:5]:
            stones.append(self.rng.choice([cell, *neighbours(cell)]))
        for stone in stones:
            if stone not in taken and self.land.terrain.get(stone) in _BARE:
                self.land.terrain[stone] = Terrain.MAJOR

    def _rabbit(self, name: str, at: Cell) -> dict[str, Any]:
        way = list(self._way_home(at))
        beside = {near for cell in way for near in neighbours(cell)}
        cover = sum(self.land.terrain.get(cell) in OBSTACLES for cell in beside) / len(beside)
        uses = min(max(round(self.hunt.fair_uses(len(way), cover)), 1), RATINGS[-1])
        return self._animal(name, "rabbit", at, self._lead(at)) | {"spd": uses}

    def _animal(self, name: str, species: str, at: Cell, towards: Cell) -> dict[str, Any]:
        facing = FACINGS[self._facing(at, towards)]
        return {"name": name, "species": species, "at": hex_name(at), "facing": facing}

    def _facing(self, at: Cell, towards: Cell) -> int:
        """Nobody starts with its nose to water or to the edge."""
        ways = (way for way, step in enumerate(STEPS) if at + step in self.home)
        return min(ways, key=lambda way: distance(at + 4 * STEPS[way], towards))

    def _lead(self, cell: Cell) -> Cell:
        """A hex a little way home, to set off towards."""
        return list(self._way_home(cell))[:4][-1]

    def _way_home(self, cell: Cell) -> Iterator[Cell]:
        while cell not in self.burrows:
            cell = min(neighbours(cell), key=lambda near: self.home.get(near, len(self.home)))
            yield cell

    def _open(self) -> list[Cell]:
        return [cell for cell in self.home if self.land.terrain[cell] is Terrain.OPEN]

    def _margin(self, cell: Cell) -> int:
        column, row = column_row(cell)
        return min(column, row, self.land.width - 1 - column, self.land.height - 1 - row)

    def _off_centre(self, cell: Cell) -> float:
        column, row = column_row(cell)
        return abs(complex(column - self.land.width / 2, row - self.land.height / 2))


def _story(names: list[str], predator: Species, pursuers: int) -> str:
    who = f"{names[0]} is" if len(names) == 1 else f"{names[0]} and friends are"
    hunter = predator.name.replace("-", " ")
    company = " has brought company" if pursuers > 1 else " knows it"
    return f"{who} a long way from the burrow, and the {hunter}{company}."
