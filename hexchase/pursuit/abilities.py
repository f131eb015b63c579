"""The moves and tactics that one animal has on one board, with the answers remembered."""

from collections.abc import Iterable
from functools import lru_cache

from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.conditions import UNHARMED, Conditions, allowance_under, allows_shape
from hexchase.pursuit.move_table import MoveTable, plain_terrain_rules
from hexchase.pursuit.moves import ON_THE_SPOT, plain_shapes
from hexchase.pursuit.position import TurnStage
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics import tactics_of
from hexchase.pursuit.tactics.tactic import Reaction, Shaping, Tactic


class _Usable(dict[tuple[TurnStage, bool, Conditions], tuple[Tactic, ...]]):
    """By stage, having a use, and conditions: the tactics that only the position could rule out."""

    def __init__(self, tactics: Iterable[Tactic]) -> None:
        self._tactics = tuple(tactics)

    def __missing__(self, key: tuple[TurnStage, bool, Conditions]) -> tuple[Tactic, ...]:
        self[key] = tuple(tactic for tactic in self._tactics if not tactic.turn_objection(*key))
        return self[key]


class Abilities:
    def __init__(self, setup: Setup, animal: Animal) -> None:
        self.animal = animal
        self.side = animal.side
        self.terrain = setup.board.terrain
        self.opponents = setup.pursuers if animal.side is FUGITIVES else setup.fugitives
        self.habitat = animal.habitat
        self.refuges = setup.board.refuges if animal.side is FUGITIVES else frozenset()
        self.blockers = setup.ground_pursuers if animal.side is FUGITIVES else ()
        """The animals whose hexes it may not enter."""
        self.tactics = tactics_of(animal)
        self.reactions = tuple(tactic for tactic in self.tactics if isinstance(tactic, Reaction))
        self._reaches: dict[tuple[Conditions, Shaping | None], MoveTable] = {}
        self.usable = _Usable(tactic for tactic in self.tactics if tactic.can_arise(setup))
        self.plain = self._move_table(UNHARMED, None)

    def reach(self, conditions: Conditions, shaping: Shaping | None = None) -> MoveTable:
        if not (conditions or shaping):
            return self.plain
        if (conditions, shaping) not in self._reaches:
            self._reaches[conditions, shaping] = self._move_table(conditions, shaping)
        return self._reaches[conditions, shaping]

    def _move_table(self, conditions: Conditions, shaping: Shaping | None) -> MoveTable:
        animal = self.animal
        allowance = allowance_under(animal.allowance, conditions)
        if shaping:
            return MoveTable(
                self.terrain, shaping.terrain_rules(animal), shaping.shapes(animal, allowance)
            )
        shapes = [
            each for each in plain_shapes(animal, allowance) if allows_shape(conditions, each)
        ]
        return MoveTable(self.terrain, plain_terrain_rules(animal), shapes, fallback=ON_THE_SPOT)


@lru_cache(maxsize=4)
def abilities(setup: Setup) -> tuple[Abilities, ...]:
    return tuple(Abilities(setup, animal) for animal in setup.animals)
