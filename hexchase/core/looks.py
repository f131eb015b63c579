"""What a scenario says about pictures of chases on foot. The rules carry these and never ask."""

from enum import StrEnum


class Look(StrEnum):
    ROGUE = "rogue"
    FIGHTER = "fighter"
    GUARD = "guard"
    RANGER = "ranger"


class Peril(StrEnum):
    WATER = "water"
    FIRE = "fire"
    ROCKS = "rocks"


class Scenery(StrEnum):
    TOWN = "town"
    NIGHT = "night"
    COUNTRY = "country"
    SHORE = "shore"
