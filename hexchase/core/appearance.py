"""What a scenario says about its pictures. The rules carry these and never ask."""

from enum import StrEnum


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


class Scenery(StrEnum):
    TOWN = "town"
    NIGHT = "night"
    COUNTRY = "country"
    SHORE = "shore"
