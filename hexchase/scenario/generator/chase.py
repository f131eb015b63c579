"""Lays a chase on a landscape: the burrow, the rabbits, the predators and a name."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from random import Random
from typing import Any, NamedTuple

from hexchase.core.appearance import Landscape, Season
from hexchase.pursuit.animals import RATINGS, Kind, Species
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.board import OBSTACLES, Terrain
from hexchase.pursuit.grid import (
    STEPS,
    Cell,
    Pose,
    ahead,
    cell_of,
    column_row,
    distance,
    facing_name,
    hex_name,
    neighbours,
)
from hexchase.scenario.fields import word
from hexchase.scenario.generator.countryside import Countryside
from hexchase.scenario.generator.handicap import Hunt
from hexchase.scenario.generator.names import FUGITIVE_NAMES, PURSUER_NAMES, place_name
from hexchase.scenario.generator.ways import NEAREST_PURSUER, SHORTEST_RUN, Ways
from hexchase.scenario.limits import LARGEST_SIDE, MOST_ANIMALS
from hexchase.scenario.pursuit import PursuitScenario
from hexchase.scenario.pursuit.warnings import setup_warnings

WIDTHS = range(12, LARGEST_SIDE + 1)
HEIGHTS = range(9, LARGEST_SIDE + 1)
CROWDS = range(1, MOST_ANIMALS // 2 + 1)
CHANCES = range(1, 100)
USUAL_SIZE = (25, 13)
_BARE = Terrain.OPEN, Terrain.MINOR, Terrain.WATER
_LOOKS = {
    "pond": (Landscape.MARSH, Landscape.RIVERBANK),
    "copse": (Landscape.WOODLAND, Landscape.ORCHARD),
    "hedge": (Landscape.MEADOW, Landscape.FARMYARD),
    "rocks": (Landscape.SCREE,),
}


def predators() -> list[str]:
    return [name for name, species in bestiary().items() if species.kind is not Kind.FUGITIVE]


class Recipe(NamedTuple):
    """The same recipe always gives the same chase."""

    seed: int
    size: tuple[int, int] = USUAL_SIZE
    predator: str = "fox"
    fugitives: int = 1
    pursuers: int = 1
    chance: int = 50
    """The fugitives', in percent. Here it only sets their uses, by rule of thumb."""

    def hunt(self) -> Hunt:
        """Raises ValueError for anything out of range."""
        for what, number, allowed in (
            ("the width", self.size[0], WIDTHS),
            ("the height", self.size[1], HEIGHTS),
            ("the number of fugitives", self.fugitives, CROWDS),
            ("the number of pursuers", self.pursuers, CROWDS),
            ("the chance", self.chance, CHANCES),
        ):
            if number not in allowed:
                raise ValueError(f"{what} must be from {allowed[0]} to {allowed[-1]}")
        try:
            species = bestiary()[word(predators()).read(self.predator)]
        except ValueError as error:
            raise ValueError(f"the predator {error}") from None
        return Hunt(species, self.fugitives, self.pursuers, self.chance / 100)

    def chases(self) -> Iterator[dict[str, Any]]:
        """One board after another, each as the keys and values of a scenario file."""
        hunt = self.hunt()
        for attempt in count():
            data = _Layout(Countryside(*self.size, Random(f"{self.seed}/{attempt}")), hunt).data(
                self.seed
            )
            if data and not setup_warnings(PursuitScenario.model_validate(data).setup()):
                yield data


def random_chase_data(*recipe: Any, **more: Any) -> dict[str, Any]:
    """The first chase of a `Recipe`: quick to make, but only roughly fair."""
    return next(Recipe(*recipe, **more).chases())


def random_chase(*recipe: Any, **more: Any) -> PursuitScenario:
    return PursuitScenario.model_validate(random_chase_data(*recipe, **more))


class _Layout:
    """One try, which fails if the land leaves no room for the animals."""

    def __init__(self, land: Countryside, hunt: Hunt) -> None:
        self.land, self.hunt, self.rng = land, hunt, land.rng
        self.theme = land.grow()
        self.run = hunt.fair_run()
        self._dig()
        self.ways = Ways(land.terrain)
        self.home = self.ways.steps_home

    def data(self, seed: int) -> dict[str, Any] | None:
        rabbits = self._rabbit_places()
        hunters = self._hunter_places(rabbits) if rabbits else []
        if len(rabbits) < self.hunt.fugitives or len(hunters) < self.hunt.pursuers:
            return None
        if self.hunt.predator.kind is Kind.RAPTOR:
            self._lay_stepping_stones(rabbits, {*rabbits, *map(cell_of, hunters)})
        names = self.rng.sample(FUGITIVE_NAMES, len(rabbits))
        fugitives = [self._rabbit(name, at) for name, at in zip(names, rabbits, strict=True)]
        pursuers = [
            {"name": name, "species": self.hunt.predator.name, **start_keys(pose)}
            for name, pose in zip(
                self.rng.sample(PURSUER_NAMES, len(hunters)), hunters, strict=True
            )
        ]
        story = _story(names, self.hunt.predator, len(hunters))
        return {
            "name": place_name(self.theme, self.rng),
            "description": f"{story} Random chase {seed}.",
            "rounds": max(20, self.home[rabbits[0]]),
            "last_ditch": [],
            "season": self.rng.choice(list(Season)).value,
            "landscape": self.rng.choice(_LOOKS[self.theme]).value,
            "map": list(self.land.rows()),
            "fugitives": fugitives,
            "pursuers": pursuers,
        }

    def _dig(self) -> None:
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

    def _rabbit_places(self) -> list[Cell]:
        spots = [cell for cell in self.ways.open_hexes() if self._margin(cell) >= 1]
        run = min(self.run, max(self.home[cell] for cell in spots)) if spots else 0
        ring = [cell for cell in spots if self.home[cell] == run]
        if not ring or run < min(self.run, max(self.land.width // 2 + 1, SHORTEST_RUN)):
            return []
        first = min(self.rng.sample(ring, min(len(ring), 4)), key=self._off_centre)
        others = [cell for cell in spots if cell != first and run // 2 < self.home[cell] <= run]
        others.sort(key=lambda cell: abs(distance(cell, first) - 3) + self.rng.random())
        return [first, *others[: self.hunt.fugitives - 1]]

    def _hunter_places(self, rabbits: list[Cell]) -> list[Pose]:
        """Behind the rabbits or level with them, and too far off to pounce in the first round."""
        wanted = max(self.hunt.predator.distance, self.hunt.head_start())
        level = min(self.home[cell] for cell in rabbits)
        misfits = {}
        for cell in self.ways.open_hexes():
            if distance(cell, rabbits[0]) > 3 * wanted:
                continue
            prey = min(rabbits, key=partial(distance, cell))
            gap, pose = distance(cell, prey), self.ways.looking_at(cell, prey)
            if gap >= NEAREST_PURSUER and pose is not None:
                lead = max(level - self.home[cell], 0)
                crowding = 2 * max(self.hunt.head_start() - gap, 0)
                misfits[pose] = abs(gap - wanted) + crowding + lead / 2 + self.rng.random() * 1.5
        return sorted(misfits, key=misfits.__getitem__)[: self.hunt.pursuers]

    def _lay_stepping_stones(self, rabbits: list[Cell], taken: set[Cell]) -> None:
        """Against raptors, a chase is contested when there is cover to run between.

        The first stone is straight ahead, so that no rabbit need be caught in round 1.
        """
        stones = [cell_of(ahead(ahead(self.ways.setting_out(at)))) for at in rabbits]
        for cell in list(self.ways.way_home(rabbits[0]))[6:-3:5]:
            stones.append(self.rng.choice([cell, *neighbours(cell)]))
        for stone in stones:
            if stone not in taken and self.land.terrain.get(stone) in _BARE:
                self.land.terrain[stone] = Terrain.MAJOR

    def _rabbit(self, name: str, at: Cell) -> dict[str, Any]:
        way = list(self.ways.way_home(at))
        beside = {near for cell in way for near in neighbours(cell)}
        cover = sum(self.land.terrain.get(cell) in OBSTACLES for cell in beside) / len(beside)
        uses = min(max(round(self.hunt.fair_uses(len(way), cover)), 1), RATINGS[-1])
        kind = {"species": "rabbit", "profession": bestiary()["rabbit"].profession}
        return {"name": name, **kind, **start_keys(self.ways.setting_out(at)), "spd": uses}

    def _margin(self, cell: Cell) -> int:
        column, row = column_row(cell)
        return min(column, row, self.land.width - 1 - column, self.land.height - 1 - row)

    def _off_centre(self, cell: Cell) -> float:
        column, row = column_row(cell)
        return abs(complex(column - self.land.width / 2, row - self.land.height / 2))


def start_keys(pose: Pose) -> dict[str, str]:
    return {"at": hex_name(pose), "facing": facing_name(pose)}


def _story(names: list[str], predator: Species, pursuers: int) -> str:
    who = f"{names[0]} is" if len(names) == 1 else f"{names[0]} and friends are"
    hunter = predator.name.replace("-", " ")
    company = " has brought company" if pursuers > 1 else " knows it"
    return f"{who} a long way from the burrow, and the {hunter}{company}."
