"""New animals for the warren, and their names."""

from random import Random

from hexchase.core.actions import IllegalActionError, fold
from hexchase.core.appearance import COATS
from hexchase.pursuit.bestiary import bestiary
from hexchase.scenario.text import plain
from hexchase.solo.campaign.data import numbers, texts
from hexchase.solo.campaign.year import Member, Year

LONGEST_NAME = 16


def newcomer(others: list[Member], random: Random) -> Member:
    """As unlike the others as can be."""

    def unused(choices: list[str] | range, field: str) -> list[object]:
        used = {fold(str(getattr(other, field))) for other in others}
        return [each for each in choices if fold(str(each)) not in used] or [*choices]

    kinds = {kind.profession: kind for kind in numbers().kinds}
    kind = kinds[str(random.choice(unused([*kinds], "profession")))]
    species = bestiary()[kind.species]
    return Member.model_validate(
        {
            "name": random.choice(unused(texts().names, "name")),
            "species": kind.species,
            "profession": kind.profession,
            "coat": random.choice(unused(COATS, "coat")),
            "habit": random.choice(unused(texts().habits, "habit")),
            "ratings": {
                "allowance": kind.allowance or species.allowance,
                "spd": kind.spd,
                "int": species.ratings.wits,
            },
        }
    )


def rename(year: Year, member: Member, name: str) -> None:
    """Raises IllegalActionError."""
    name = plain(name)
    taken = [other.name for other in year.members if other is not member]
    if year.stage != "founding":
        raise IllegalActionError("names are given when the warren is founded")
    if not 0 < len(name) <= LONGEST_NAME or not fold(name):
        raise IllegalActionError(f"a name has from 1 to {LONGEST_NAME} letters")
    if fold(name) in map(fold, taken):
        raise IllegalActionError(f"somebody is already called {name}")
    if fold(name) in map(fold, [*texts().hunters, year.enemy.name]):
        raise IllegalActionError(f"{name} is the name of a hunter")
    member.name = name
