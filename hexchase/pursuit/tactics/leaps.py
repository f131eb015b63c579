"""Leaps over an obstacle: Vault and Bound."""

from collections.abc import Iterator

from hexchase.pursuit.animals import Age, Animal, Trait
from hexchase.pursuit.board import MAJOR_OBSTACLES, OBSTACLES
from hexchase.pursuit.conditions import NO_TACTICS, Condition
from hexchase.pursuit.move_table import TerrainRules, plain_terrain_rules
from hexchase.pursuit.moves import plain_shapes
from hexchase.pursuit.tactics.gate import Gate, profession
from hexchase.pursuit.tactics.tactic import Shaping


class Leap(Shaping):
    needs = "no move could leap an obstacle that it can clear"

    def shapes(self, animal: Animal, allowance: int) -> Iterator[str]:
        for shape in plain_shapes(animal, allowance):
            for index, letter in enumerate(shape):
                if letter == "F":
                    yield f"{shape[:index]}J{shape[index + 1 :]}"


class Vault(Leap):
    """One step of the move becomes a leap (J) over the obstacle directly ahead, into the hex
    beyond, for one point of allowance.
    """

    name = "vault"
    title = "Vault"
    gist = "Jump over a bush or a rock."
    gate = profession("fighter")
    barred_by = NO_TACTICS | {Condition.STAGGERED}

    def terrain_rules(self, animal: Animal) -> TerrainRules:
        return plain_terrain_rules(animal)._replace(leaps=OBSTACLES)


class Bound(Leap):
    """One step of the move becomes a leap (J) over the obstacle directly ahead, for one point of
    allowance. Small cats clear only minor obstacles.
    """

    name = "bound"
    title = "Bound"
    gist = "Leap over something in your way."
    gate = Gate(age=Age.MATURE, traits=(Trait.BOUNDS_MINOR, Trait.BOUNDS_MAJOR))

    def terrain_rules(self, animal: Animal) -> TerrainRules:
        leaps = OBSTACLES if Trait.BOUNDS_MAJOR in animal.traits else OBSTACLES - MAJOR_OBSTACLES
        return plain_terrain_rules(animal)._replace(leaps=leaps)
