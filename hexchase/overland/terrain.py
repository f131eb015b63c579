"""Terrain, the tiles made of it, and the advantages to be had on them."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Ground(IntEnum):
    """Its value is the DC for tracking over it."""

    VERY_SOFT = 5
    SOFT = 10
    FIRM = 15
    HARD = 20

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


class Terrain(StrEnum):
    COLD = "cold"
    DESERT = "desert"
    FOREST = "forest"
    HILL = "hill"
    JUNGLE = "jungle"
    MOUNTAIN = "mountain"
    PLAIN = "plain"
    PLANAR = "planar"
    ROAD = "road"
    SWAMP = "swamp"
    UNDERGROUND = "underground"
    UNDERWATER = "underwater"
    URBAN = "urban"
    WATER = "water"
    CUSTOM = "custom"


class Climate(StrEnum):
    MILD = "mild"
    COLD = "cold"
    HEAT = "heat"


class Figures(NamedTuple):
    """The first of `grounds` is the one that a tile has unless it says otherwise."""

    progress: int
    grounds: tuple[Ground, ...]
    most_advantages: int


FIGURES = {
    Terrain.COLD: Figures(12, (Ground.SOFT, Ground.VERY_SOFT), 2),
    Terrain.DESERT: Figures(16, (Ground.VERY_SOFT, Ground.SOFT, Ground.FIRM), 3),
    Terrain.FOREST: Figures(16, (Ground.FIRM,), 3),
    Terrain.HILL: Figures(16, (Ground.FIRM,), 3),
    Terrain.JUNGLE: Figures(32, (Ground.FIRM,), 8),
    Terrain.MOUNTAIN: Figures(24, (Ground.FIRM, Ground.HARD), 6),
    Terrain.PLAIN: Figures(8, (Ground.FIRM,), 0),
    Terrain.ROAD: Figures(8, (Ground.FIRM, Ground.HARD), 0),
    Terrain.SWAMP: Figures(16, (Ground.VERY_SOFT, Ground.SOFT), 3),
    Terrain.UNDERGROUND: Figures(12, (Ground.HARD,), 2),
    Terrain.URBAN: Figures(16, (Ground.FIRM, Ground.HARD), 3),
    Terrain.WATER: Figures(16, (Ground.HARD,), 3),
}
"""Planar, underwater and custom tiles take theirs from the scenario."""

CLIMATES = {Terrain.COLD: Climate.COLD, Terrain.DESERT: Climate.HEAT}
ROOFED = frozenset({Terrain.UNDERGROUND, Terrain.UNDERWATER})
WET = frozenset({Terrain.WATER, Terrain.UNDERWATER})
PEOPLED = frozenset({Terrain.ROAD, Terrain.URBAN})


class Sample(NamedTuple):
    """One of the rules' own advantages. By default it is offered on the `usual` terrains."""

    skill: str
    usual: frozenset[Terrain] = frozenset(Terrain)
    while_hustling: bool = False


ADVANTAGE_DC = 15
MOST_ADVANTAGES = 12
TOOLS = "Craft or Modify Tools"
SAMPLES = {
    "Climbing Lead": Sample("Climb", frozenset({Terrain.HILL, Terrain.MOUNTAIN}), True),
    TOOLS: Sample("Craft"),
    "Crowd Control": Sample("Intimidate", frozenset({Terrain.URBAN})),
    "Evade Hazards": Sample("Survival"),
    "Fancy Footwork": Sample("Acrobatics", while_hustling=True),
    "Know the Area": Sample("Knowledge (geography)"),
    "Know the Terrain": Sample("Knowledge (nature)"),
    "Notice Shortcut": Sample("Perception"),
    "Professional Opinion": Sample("Profession"),
    "Tight Squeeze": Sample("Escape Artist", frozenset({Terrain.UNDERGROUND})),
}
_FITTING = {
    "Know the Terrain": {
        Terrain.PLANAR: "Knowledge (planes)",
        Terrain.UNDERGROUND: "Knowledge (dungeoneering)",
        Terrain.URBAN: "Knowledge (local)",
    },
    "Professional Opinion": {
        **dict.fromkeys(Terrain, "Profession (guide)"),
        **dict.fromkeys((Terrain.FOREST, Terrain.JUNGLE), "Profession (woodcutter)"),
        **dict.fromkeys((Terrain.MOUNTAIN, Terrain.UNDERGROUND), "Profession (miner)"),
        **dict.fromkeys(WET, "Profession (sailor)"),
    },
}


def usual_advantages(terrain: Terrain) -> dict[str, str]:
    """Those that suit a terrain, each with the skill that it takes there."""
    suited = (name for name, sample in SAMPLES.items() if terrain in sample.usual)
    return {name: _FITTING.get(name, {}).get(terrain, SAMPLES[name].skill) for name in suited}


@dataclass(frozen=True, slots=True)
class Advantage:
    """`hours` are those of the day in which it is offered; with none, it always is."""

    name: str
    skill: str
    dc: int
    gain: int
    hours: tuple[int, ...]
    while_hustling: bool


@dataclass(frozen=True, slots=True)
class Tile:
    """`length` is the progress that completes it. `exits` all come later in the list of tiles."""

    name: str
    terrain: Terrain
    length: int
    ground: Ground
    most_advantages: int
    advantages: tuple[Advantage, ...]
    exits: tuple[int, ...]
    climate: Climate
    foul_weather: int
    sheltered: bool
    flying: bool
    swimming: bool
    informants: bool
    informants_dc: int
    haven: bool
    encounter: str
