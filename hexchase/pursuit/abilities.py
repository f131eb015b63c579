"""The moves and tactics that one animal has on one board, with the answers remembered."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.actions import Play
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.conditions import UNHARMED, Conditions, allowance_under, most_turning
from hexchase.pursuit.move_table import MoveTable, TerrainRules, plain_terrain_rules
from hexchase.pursuit.moves import ON_THE_SPOT, hexsides_of, plain_shapes
from hexchase.pursuit.position import TurnStage, WorkingPosition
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


_TurnSoFar = tuple[TurnStage, bool, Conditions, bool, frozenset[Tactic]]
_Asks = tuple[tuple[int, Callable[[WorkingPosition, int], tuple[Play, ...]]], ...]


class _Questions(dict[_TurnSoFar, _Asks]):
    """For a kind of turn and what it has played: each other tactic's range and its `plays`."""

    def __init__(self, setup: Setup, usable: _Usable) -> None:
        self._setup, self._usable = setup, usable

    def __missing__(self, key: _TurnSoFar) -> _Asks:
        left = (tactic for tactic in self._usable[key[:-1]] if tactic not in key[-1])
        self[key] = tuple((tactic.range_in(self._setup), tactic.plays) for tactic in left)
        return self[key]


_TableMaker = Callable[[TerrainRules, tuple[str, ...], tuple[str, ...]], MoveTable]


class Abilities:
    def __init__(self, setup: Setup, animal: Animal, move_table: _TableMaker) -> None:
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
        self.questions = _Questions(setup, self.usable)
        self._move_table = move_table
        self.reach = cache(self._reach)
        self.plain = self.reach(UNHARMED)

    def _reach(self, conditions: Conditions, shaping: Shaping | None = None) -> MoveTable:
        """Its moves under these conditions."""
        animal, hexsides = self.animal, most_turning(conditions)
        allowance = allowance_under(animal.allowance, conditions)

        def allowed(shapes: Iterable[str]) -> tuple[str, ...]:
            return tuple(shape for shape in shapes if hexsides_of(shape) <= hexsides)

        if shaping:
            shapes = allowed(shaping.shapes(animal, allowance))
            return self._move_table(shaping.terrain_rules(animal), shapes, ())
        shapes = allowed(plain_shapes(animal, allowance))
        return self._move_table(plain_terrain_rules(animal), shapes, allowed(ON_THE_SPOT))


@lru_cache(maxsize=4)
def abilities(setup: Setup) -> tuple[Abilities, ...]:
    """Animals that move alike share their tables, so a crowd learns the board only once."""
    move_table = cache(partial(MoveTable, setup.board.terrain))
    return tuple(Abilities(setup, animal, move_table) for animal in setup.animals)
