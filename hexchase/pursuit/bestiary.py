"""The species that ship with the game."""

import tomllib
from functools import cache

from hexchase.core.files import shipped
from hexchase.pursuit.animals import Kind, Ratings, Species, Trait

TYPICAL = {
    Kind.FUGITIVE: "rabbit",
    Kind.CHASER: "fox",
    Kind.STALKER: "feral-cat",
    Kind.BRUTE: "badger",
    Kind.RAPTOR: "goshawk",
}
"""Whose numbers and looks a scenario's own species takes, where it gives none."""


@cache
def bestiary() -> dict[str, Species]:
    entries = tomllib.loads((shipped("assets") / "bestiary.toml").read_text(encoding="utf-8"))
    return {
        name: Species(
            name=name,
            kind=Kind(entry["class"]),
            traits=frozenset(map(Trait, entry.get("traits", ()))),
            allowance=entry["allowance"],
            ratings=Ratings(*(entry[rating] for rating in ("spd", "int", "con", "agi", "mys"))),
            hp=entry["hp"],
            distance=entry.get("distance", 6),
            note=entry["note"],
            profession=entry.get("profession"),
        )
        for name, entry in entries.items()
    }
