"""What a scenario says about its pictures. The rules carry these and never ask."""

from enum import StrEnum

COATS = range(1, 13)
"""The coats that an animal of any species may have. The first is its natural one."""


class CharacterLook(StrEnum):
    ROGUE = "rogue"
    FIGHTER = "fighter"
    GUARD = "guard"
    RANGER = "ranger"


class HazardLook(StrEnum):
    WATER = "water"
    FIRE = "fire"
    ROCKS = "rocks"


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


class Landscape(StrEnum):
    MEADOW = "meadow"
    WOODLAND = "woodland"
    FARMYARD = "farmyard"
    MARSH = "marsh"
    SCREE = "scree"
    ORCHARD = "orchard"
    RIVERBANK = "riverbank"


class Scenery(StrEnum):
    TOWN = "town"
    NIGHT = "night"
    COUNTRY = "country"
    SHORE = "shore"
