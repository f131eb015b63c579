"""A species' numbers as a file gives them, and species of a scenario's own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from hexchase.pursuit.animals import ALLOWANCES, RATINGS, SUITED, Kind, Ratings, Species, Trait
from hexchase.pursuit.bestiary import TYPICAL, bestiary
from hexchase.pursuit.setup import NEAREST_START
from hexchase.scenario.fields import ScenarioTable, many, read_name, whole, word
from hexchase.scenario.limits import LARGEST_SIDE
from hexchase.scenario.problems import Problem
from hexchase.scenario.text import word_key

HIT_POINTS = range(1, 1000)
DISTANCES = range(NEAREST_START, LARGEST_SIDE + 1)

_RIVALS = ((Trait.HURLS_SMALL, Trait.HURLS_LARGE), (Trait.SCRAMBLES, Trait.SCRAMBLES_ON_SIX))


def _read_species_name(value: Any) -> str:
    name = read_name(value)
    shipped = {word_key(known): known for known in bestiary()}
    return shipped.get(word_key(name)) or "-".join(name.lower().replace("_", " ").split())


SpeciesName = Annotated[str, BeforeValidator(_read_species_name)]
Rating = Annotated[int, whole(RATINGS)]
Distance = Annotated[int, whole(DISTANCES)]


class Numbers(ScenarioTable):
    """Each is None where the file leaves it to the species."""

    allowance: Annotated[int, whole(ALLOWANCES)] | None = None
    spd: Rating | None = None
    wits: Rating | None = Field(None, alias="int")
    con: Rating | None = None
    agi: Rating | None = None
    mys: Rating | None = None
    hp: Annotated[int, whole(HIT_POINTS)] | None = None

    def laid_over(self, species: Species) -> Species:
        ratings = {name: getattr(self, name) for name in vars(species.ratings)}
        given = {name: rating for name, rating in ratings.items() if rating is not None}
        return replace(
            species,
            allowance=self.allowance or species.allowance,
            ratings=replace(species.ratings, **given),
            hp=self.hp or species.hp,
        )


def numbers_of(allowance: int, ratings: Ratings, hp: int) -> dict[str, int]:
    """The numbers under the keys that a file uses."""
    named = {"int" if name == "wits" else name: value for name, value in vars(ratings).items()}
    return {"allowance": allowance, **named, "hp": hp}


class OwnSpecies(Numbers):
    kind: Annotated[Kind, word(Kind)] = Field(alias="class")
    traits: Annotated[tuple[Annotated[Trait, word(Trait)], ...], many(0, len(Trait))] = ()
    distance: Distance | None = None

    def named(self, name: str) -> Species:
        """Numbers left out come from the shipped species of that name, or a typical one."""
        like = bestiary().get(name)
        if like is None or like.kind is not self.kind:
            like = bestiary()[TYPICAL[self.kind]]
        traits = set(self.traits)
        if Trait.BOUNDS_MAJOR in traits:
            traits.add(Trait.BOUNDS_MINOR)
        return replace(
            self.laid_over(like),
            name=name,
            traits=frozenset(traits),
            distance=self.distance or like.distance,
            note="",
        )

    def problems(self, name: str) -> Iterator[Problem]:
        path = ("species", name, "traits")
        suited = SUITED[self.kind]
        for trait in self.traits:
            if trait not in suited:
                allowed = ", ".join(suited) or "none"
                yield Problem(path, f'"{trait}" does not suit a {self.kind}. Allowed: {allowed}')
        for one, other in _RIVALS:
            if one in self.traits and other in self.traits:
                yield Problem(path, f'has both "{one}" and "{other}"; keep one')
