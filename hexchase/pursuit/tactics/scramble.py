"""Scramble."""

from hexchase.pursuit.animals import Age, Animal, Trait
from hexchase.pursuit.board import MAJOR_OBSTACLES, OBSTACLES
from hexchase.pursuit.move_table import TerrainRules
from hexchase.pursuit.moves import plain_shapes
from hexchase.pursuit.tactics.gate import Gate
from hexchase.pursuit.tactics.tactic import Shaping

ONLY_A_SIX = 5


class Scramble(Shaping):
    """Move on through an obstacle. A minor one needs no roll. A major one needs a 6, or for a
    stoat a roll above its printed allowance.
    """

    name = "scramble"
    title = "Scramble"
    gist = "Wriggle on through a bush or over a rock."
    gate = Gate(age=Age.MATURE, traits=(Trait.SCRAMBLES, Trait.SCRAMBLES_ON_SIX))
    needs = "no move could go through an obstacle"

    def shapes(self, animal: Animal, allowance: int) -> list[str]:
        return plain_shapes(animal, allowance)

    def terrain_rules(self, animal: Animal) -> TerrainRules:
        number = animal.allowance if Trait.SCRAMBLES in animal.traits else ONLY_A_SIX
        return TerrainRules(
            animal.habitat, rolls_in=MAJOR_OBSTACLES, must_cross=OBSTACLES, roll_above=number
        )
