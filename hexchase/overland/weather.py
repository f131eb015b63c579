"""The sky, and what it leaves on the ground."""

from dataclasses import dataclass, replace
from enum import StrEnum

from hexchase.overland.terrain import WET, Ground, Tile


class Weather(StrEnum):
    CLEAR = "clear"
    RAIN = "rain"
    SNOW = "snow"
    STORM = "storm"
    RAINSTORM = "rainstorm"
    SNOWSTORM = "snowstorm"

    @property
    def rains(self) -> bool:
        return self in (Weather.RAIN, Weather.RAINSTORM)

    @property
    def snows(self) -> bool:
        return self in (Weather.SNOW, Weather.SNOWSTORM)

    @property
    def slows(self) -> bool:
        return self in (Weather.STORM, Weather.RAINSTORM, Weather.SNOWSTORM)


class Cover(StrEnum):
    BARE = "bare"
    MUD = "mud"
    SNOW = "lying snow"


@dataclass(frozen=True, slots=True)
class Spell:
    hours: range
    weather: Weather


@dataclass(frozen=True, slots=True)
class Sky:
    """`rained` counts the whole hours of this rain so far, of which `idle` were no pursuit phase.

    `cover` lasts `cover_hours` more.
    """

    weather: Weather = Weather.CLEAR
    rained: int = 0
    cover: Cover = Cover.BARE
    cover_hours: int = 0
    idle: int = 0

    @property
    def wet_phases(self) -> int:
        return self.rained - self.idle

    def turned_to(self, weather: Weather) -> "Sky":
        if weather.rains:
            return replace(self, weather=weather)
        return Sky(weather, 0, self.cover, self.cover_hours)

    def an_hour_on(self, mud_hours: int, idle: bool) -> "Sky":
        weather = self.weather
        if weather.rains:
            return Sky(weather, self.rained + 1, Cover.MUD, mud_hours, self.idle + idle)
        if weather.snows:
            return Sky(weather, 0, Cover.SNOW, mud_hours)
        return Sky(weather, 0, self.cover, max(0, self.cover_hours - 1))

    def cover_on(self, tile: Tile) -> Cover:
        """What a trail laid now is pressed into, once the rain or snow has stopped."""
        falling = self.weather.rains or self.weather.snows
        if falling or not self.cover_hours or tile.sheltered or tile.terrain in WET:
            return Cover.BARE
        return Cover.BARE if self.cover is Cover.MUD and tile.ground is Ground.HARD else self.cover
