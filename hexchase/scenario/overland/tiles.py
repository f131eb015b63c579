"""The tiles of an overland map, as a file gives them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator

from hexchase.overland import terrain as land
from hexchase.overland.points import POINT
from hexchase.overland.setup import WAKING_HOURS
from hexchase.overland.terrain import FIGURES, MOST_ADVANTAGES, SAMPLES, Climate, Ground, Terrain
from hexchase.scenario.fields import Flag, Name, Prose, ScenarioTable, many, whole, word
from hexchase.scenario.model import repeated_names
from hexchase.scenario.problems import FieldPath, Problem, if_readable
from hexchase.scenario.text import advice, shown, word_key

LONGEST_TILE = 200
MOST_EXITS = 4
FOUL_WEATHER = range(4, 9)

Dc = Annotated[int, whole(1, 60)]
Hour = Annotated[int, whole(1, WAKING_HOURS)]

_SAMPLE_NAMES = {word_key(name): name for name in SAMPLES} | {"crafttools": land.TOOLS}
_TERRAIN_WORDS = {"plains": "plain", "hills": "hill", "mountains": "mountain"}


class Advantage(ScenarioTable):
    name: Name
    skill: Name | None = None
    dc: Dc = land.ADVANTAGE_DC
    gain: Annotated[int, whole(1, 10)] = 1
    hours: Annotated[tuple[Hour, ...], many(0, WAKING_HOURS)] = ()
    while_hustling: Flag | None = None

    def completed(self) -> Self:
        name = _SAMPLE_NAMES.get(word_key(self.name), self.name)
        sample = SAMPLES.get(name, land.Sample(""))
        return self.with_defaults(skill=sample.skill, while_hustling=sample.while_hustling).but(
            name=name
        )

    def problems(self, path: FieldPath) -> Iterator[Problem]:
        if self.skill is None and word_key(self.name) not in _SAMPLE_NAMES:
            known = advice(self.name, SAMPLES)
            yield Problem(path, f"{shown(self.name)} needs a skill if it is your own. {known}")


_OrItsName = BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given)
_Advantages = tuple[Annotated[Advantage, _OrItsName], ...]


class Tile(ScenarioTable):
    terrain: Annotated[Terrain, word(Terrain, _TERRAIN_WORDS)]
    name: Name | None = None
    progress: Annotated[int, whole(1, LONGEST_TILE)] | None = None
    ground: Annotated[Ground, word(Ground)] | None = None
    max_advantages: Annotated[int, whole(0, MOST_ADVANTAGES)] | None = None
    advantages: Annotated[_Advantages, many(0, MOST_ADVANTAGES)] | None = None
    next: Annotated[tuple[Name, ...], many(0, MOST_EXITS)] | None = None
    climate: Annotated[Climate, word(Climate)] | None = None
    foul_weather: Annotated[int, whole(0, FOUL_WEATHER[-1])] = 0
    sheltered: Flag | None = None
    flying: Flag | None = None
    swimming: Flag | None = None
    informants: Flag | None = None
    informants_dc: Dc = 15
    haven: Flag = False
    encounter: Prose = ""

    def completed(self, name: str, following: Sequence[str]) -> Self:
        """With all that the terrain decides written out."""
        terrain, tile = self.terrain, self
        if figures := FIGURES.get(terrain):
            tile = self.with_defaults(
                progress=figures.progress,
                ground=figures.grounds[0],
                max_advantages=figures.most_advantages,
            )
        suited = land.usual_advantages(terrain).items()
        usual = (Advantage(name=title, skill=skill) for title, skill in suited)
        offered = usual if self.advantages is None else self.advantages
        return tile.with_defaults(
            name=name,
            next=tuple(following),
            climate=land.CLIMATES.get(terrain, Climate.MILD),
            sheltered=terrain in land.ROOFED,
            flying=terrain not in land.ROOFED,
            swimming=terrain in land.WET,
            informants=terrain in land.PEOPLED,
        ).but(advantages=tuple(each.completed() for each in offered))

    def built(self, exits: tuple[int, ...]) -> land.Tile:
        """For a completed tile."""
        given = dict(self)
        length, most = given.pop("progress"), given.pop("max_advantages")
        del given["next"]
        given["advantages"] = tuple(land.Advantage(**dict(each)) for each in given["advantages"])
        return land.Tile(
            **given,
            length=(length + self.foul_weather) * POINT,
            most_advantages=most + bool(self.foul_weather),
            exits=exits,
        )

    def problems(self, path: FieldPath) -> Iterator[Problem]:
        for key in ("progress", "ground", "max_advantages"):
            with if_readable():
                if self.terrain not in FIGURES and getattr(self, key) is None:
                    yield Problem(path, f"needs {key}, since {self.terrain} tiles vary")
        with if_readable():
            if self.foul_weather and self.foul_weather not in FOUL_WEATHER:
                yield Problem((*path, "foul_weather"), "must be from 4 to 8, or 0 for none")
        with if_readable():
            offered = [((*path, "advantages", i), a) for i, a in enumerate(self.advantages or ())]
            for place, advantage in offered:
                with if_readable():
                    yield from advantage.problems(place)
            yield from repeated_names((place, each.completed()) for place, each in offered)


def tile_names(tiles: Sequence[Tile]) -> list[str]:
    """A tile with no name goes by its terrain, and by its number if that is not enough."""
    names = [tile.name or tile.terrain.capitalize() for tile in tiles]
    uses = Counter(map(word_key, names))
    return [
        name if tile.name or uses[word_key(name)] == 1 else f"{name} {number}"
        for number, (tile, name) in enumerate(zip(tiles, names, strict=True), 1)
    ]
