"""The table of one animal in a hex scenario."""

from typing import Annotated

from hexchase.core.appearance import COATS
from hexchase.pursuit.animals import PROFESSIONS, RATINGS, Age, Animal, Species
from hexchase.pursuit.grid import Pose
from hexchase.pursuit.tactics import TACTICS
from hexchase.scenario.fields import Name, many, whole, word
from hexchase.scenario.pursuit.hexes import Heading, Hex
from hexchase.scenario.pursuit.species import (
    Distance,
    Numbers,
    SpeciesName,
)


class AnimalTable(Numbers):
    name: Name
    species: SpeciesName
    uses_spent: Annotated[int, whole(RATINGS)] = 0
    tactics: Annotated[tuple[Annotated[str, word(TACTICS.keys())], ...], many(0, len(TACTICS))] = ()
    coat: Annotated[int, whole(COATS)] | None = None

    def animal(self, species: Species, start: Pose | None) -> Animal:
        own = self.laid_over(species)
        return Animal(
            name=self.name,
            species=own.name,
            kind=own.kind,
            traits=own.traits,
            allowance=own.allowance,
            ratings=own.ratings,
            hp=own.hp,
            start=start,
            uses_spent=self.uses_spent,
            taught=tuple(name for name in TACTICS if name in self.tactics),
        )


class Fugitive(AnimalTable):
    at: Hex
    facing: Heading
    profession: Annotated[str, word(PROFESSIONS)] | None = None


class Pursuer(AnimalTable):
    at: Hex | None = None
    facing: Heading | None = None
    age: Annotated[Age, word(Age)] = Age.MATURE
    target: Name | None = None
    distance: Distance | None = None
