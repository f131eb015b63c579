"""What a scenario says about its pictures. The rules carry these and never ask."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

COATS = range(1, 13)
"""The coats that an animal of any species may have. The first is its natural one."""


class CharacterLook(StrEnum):
    ROGUE = "rogue"
    FIGHTER = "fighter"
    GUARD = "guard"
    RANGER = "ranger"
    CLERIC = "cleric"
    WIZARD = "wizard"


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


def deal_coats(animals: Sequence[tuple[str, int | None]]) -> list[int]:
    """Given each one's species and chosen coat, those with none get their species' least worn."""
    worn = Counter(animals)
    coats = []
    for species, coat in animals:
        if coat is None:
            coat = min(COATS, key=lambda each: worn[species, each])
            worn[species, coat] += 1
        coats.append(coat)
    return coats
