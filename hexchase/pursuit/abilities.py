"""The moves and tactics that one animal has on one board, with the answers remembered."""

from collections.abc import Iterable
from functools import lru_cache

from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.conditions import UNHARMED, Conditions, allowance_under, most_turning
from hexchase.pursuit.move_table import MoveTable, plain_terrain_rules
from hexchase.pursuit.moves import ON_THE_SPOT, hexsides_of, plain_shapes
from hexchase.pursuit.position import TurnStage
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics import tactics_of
from hexchase.pursuit.tactics.reaction import Reaction
from hexchase.pursuit.tactics.tactic import Shaping, Tactic

_Turn = tuple[TurnStage, bool, Conditions, bool]
"""The arguments of `Tactic.turn_objection`."""


class _Usable(dict[_Turn, tuple[Tactic, ...]]):
    """For each kind of turn, the tactics that only the position could rule out."""

    def __init__(self, tactics: Iterable[Tactic]) -> None:
        self._tactics = tuple(tactics)

    def __missing__(self, key: _Turn) -> tuple[Tactic, ...]:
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
        self.usable = _Usable(tactic for tactic in self.tactics if tactic.can_arise(setup))
        self._move_table = lru_cache(maxsize=None)(self._new_move_table)
        self.reach = lru_cache(maxsize=None)(self._reach)
        self.plain = self.reach(UNHARMED)

    def _reach(self, conditions: Conditions, shaping: Shaping | None = None) -> MoveTable:
        """Its moves under these conditions. Those that hinder it alike share a table."""
        allowance = allowance_under(self.animal.allowance, conditions)
        return self._move_table(allowance, most_turning(conditions), shaping)

    def _new_move_table(self, allowance: int, hexsides: int, shaping: Shaping | None) -> MoveTable:
        def allowed(shapes: Iterable[str]) -> list[str]:
            return [shape for shape in shapes if hexsides_of(shape) <= hexsides]

        animal = self.animal
        if shaping:
            shapes = allowed(shaping.shapes(animal, allowance))
            return MoveTable(self.terrain, shaping.terrain_rules(animal), shapes)
        shapes = allowed(plain_shapes(animal, allowance))
        return MoveTable(self.terrain, plain_terrain_rules(animal), shapes, allowed(ON_THE_SPOT))


@lru_cache(maxsize=4)
def abilities(setup: Setup) -> tuple[Abilities, ...]:
    return tuple(Abilities(setup, animal) for animal in setup.animals)
