"""The tables of a hex scenario, and the setup that they describe."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator

from hexchase.core.actions import fold
from hexchase.core.appearance import Landscape, Season, deal_coats
from hexchase.core.state import State
from hexchase.pursuit.animals import Animal, Kind, Species
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.board import Board
from hexchase.pursuit.food import FOODS
from hexchase.pursuit.grid import FACINGS, Pose, distance, named_cell, pose_of
from hexchase.pursuit.setup import Goal, Setup
from hexchase.pursuit.state import start
from hexchase.scenario.fields import ScenarioTable, keyed, many, whole, word
from hexchase.scenario.lesson import Lesson
from hexchase.scenario.limits import LARGEST_SIDE, MOST_ANIMALS, MOST_FOOD, MOST_ROUNDS
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import Problem
from hexchase.scenario.pursuit.animals import Fugitive, Pursuer
from hexchase.scenario.pursuit.hexes import Hex, Map
from hexchase.scenario.pursuit.species import (
    OwnSpecies,
    SpeciesName,
    numbers_of,
)
from hexchase.scenario.pursuit.validate import problems_of


def _pose(table: Fugitive | Pursuer) -> Pose | None:
    if table.at is None or table.facing is None:
        return None
    return pose_of(named_cell(table.at), FACINGS.index(table.facing))


def _nowhere(value: Any) -> Any:
    is_none = value is False or (isinstance(value, str) and fold(value) in ("", "none"))
    return () if is_none else value


Places = Annotated[tuple[Hex, ...], many(0, LARGEST_SIDE**2), BeforeValidator(_nowhere)]


class Food(ScenarioTable):
    at: Hex
    worth: Annotated[int, whole(min(FOODS), max(FOODS))] = 1


class PursuitScenario(Scenario):
    system: str = "pursuit"
    rounds: Annotated[int, whole(1, MOST_ROUNDS)] = 20
    goal: Annotated[Goal, word(Goal)] = Goal.ESCAPE
    catches: Annotated[int, whole(1, MOST_ANIMALS - 1)] = 1
    last_ditch: Places | None = None
    season: Annotated[Season, word(Season)] = Season.SPRING
    landscape: Annotated[Landscape, word(Landscape)] = Landscape.MEADOW
    map: Map
    species: Annotated[dict[SpeciesName, OwnSpecies], keyed()] = {}  # noqa: RUF012 - it is copied
    fugitives: Annotated[tuple[Fugitive, ...], many(1, MOST_ANIMALS)]
    pursuers: Annotated[tuple[Pursuer, ...], many(1, MOST_ANIMALS)]
    food: Annotated[tuple[Food, ...], many(0, MOST_FOOD)] = ()
    lesson: Lesson | None = None

    def start(self) -> State:
        return start(self.setup())

    def setup(self) -> Setup:
        places = self.last_ditch
        return Setup(
            board=Board(self.map),
            animals=tuple(self.animal(table) for table in self.fugitives + self.pursuers),
            rounds=self.rounds,
            goal=self.goal,
            catches=self.catches,
            last_ditch=None if places is None else frozenset(map(named_cell, places)),
            season=self.season,
            landscape=self.landscape,
            food=tuple((named_cell(each.at), each.worth) for each in self.food),
        )

    def problems(self) -> Iterator[Problem]:
        return problems_of(self)

    def filled(self) -> dict[str, Any]:
        data = super().filled()
        animals = self.setup().animals
        for table, animal in zip(data["fugitives"] + data["pursuers"], animals, strict=True):
            table |= numbers_of(animal.allowance, animal.ratings, animal.hp)
            if animal.target is not None:
                table |= {"target": animals[animal.target].name, "distance": animal.distance}
        used = [self.species_named(animal.species) for animal in animals]
        data["species"] = {
            species.name: {
                "class": str(species.kind),
                "traits": sorted(map(str, species.traits)),
                **numbers_of(species.allowance, species.ratings, species.hp),
                "distance": species.distance,
            }
            for species in used
        }
        return data

    def species_for(self, table: Fugitive | Pursuer) -> list[str]:
        """The species that this animal's side may field."""
        kinds = {name: each.kind for name, each in (bestiary() | self.species).items()}
        flees = isinstance(table, Fugitive)
        return [name for name, kind in kinds.items() if (kind is Kind.FUGITIVE) == flees]

    def species_named(self, name: str) -> Species:
        """The scenario's own species of that name, or else the shipped one."""
        own = self.species.get(name)
        return own.named(name) if own else bestiary()[name]

    def animal(self, table: Fugitive | Pursuer) -> Animal:
        species = self.species_named(table.species)
        animal = replace(table.animal(species, _pose(table)), coat=self.coats()[table.name])
        if isinstance(table, Fugitive):
            return replace(animal, profession=table.profession)
        away = table.distance or species.distance
        return replace(animal, age=table.age, target=self.target_of(table), distance=away)

    def coats(self) -> dict[str, int]:
        """Each animal's coat, by its name."""
        tables = self.fugitives + self.pursuers
        coats = deal_coats([(table.species, table.coat) for table in tables])
        return {table.name: coat for table, coat in zip(tables, coats, strict=True)}

    def target_of(self, pursuer: Pursuer) -> int:
        """The fugitive that it names, or else the nearest; the first on a tie or with no hex."""
        if pursuer.target is not None:
            return [fold(table.name) for table in self.fugitives].index(fold(pursuer.target))
        if pursuer.at is None:
            return 0
        gaps = [distance(named_cell(pursuer.at), named_cell(f.at)) for f in self.fugitives]
        return gaps.index(min(gaps))
