"""Which moves the terrain allows from a pose, worked out once and then remembered."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import MAJOR_OBSTACLES, Terrain
from hexchase.pursuit.grid import CELL_BITS, FACING_BITS, Cell, Facing, Pose
from hexchase.pursuit.moves import Move, move_of

Terrains = frozenset[Terrain]
Touch = Literal["leaps", "goes through", "stops in"]
MoveObjection = tuple[str, Cell]
"""Why a move is not legal, with {hex} and {terrain} standing for the cell that is to blame."""

_MOST_MOVES_REMEMBERED = 600_000


class TerrainRules(NamedTuple):
    """How terrain treats an animal during one move."""

    enters: Terrains
    halts_in: Terrains = frozenset()
    rolls_in: Terrains = frozenset()
    leaps: Terrains = frozenset()
    must_cross: Terrains = frozenset()
    """If any are given, the move must enter one of these and go on."""
    roll_above: int = 0

    def objection(self, touch: Touch, here: Terrain | None) -> str | None:
        if touch == "leaps":
            return None if here in self.leaps else "there is no obstacle there that it can leap"
        if here not in self.enters:
            return "it cannot enter {terrain} at {hex}" if here else "it would leave the board"
        if touch == "goes through" and here in self.halts_in:
            return "entering {terrain} at {hex} ends the move"
        return None


def plain_terrain_rules(animal: Animal) -> TerrainRules:
    if animal.flies:
        return TerrainRules(animal.habitat)
    return TerrainRules(
        animal.habitat,
        halts_in=MAJOR_OBSTACLES | {Terrain.REFUGE},
        rolls_in=frozenset({Terrain.MINOR}),
        roll_above=animal.allowance,
    )


@dataclass(frozen=True, slots=True)
class MoveSet:
    """Its cells are counted from the animal's own, so that like places can share one."""

    moves: tuple[Move, ...]
    risky: frozenset[Move]
    """Those that meet an obstacle roll."""
    ends: frozenset[Cell]
    """Where they end, if no obstacle stops them."""
    entered: frozenset[Cell]


class MoveTable(dict[Pose, MoveSet]):
    """The legal moves from each pose, for one rules and list of shapes. Other tokens are ignored.

    `fallback` shapes are for a pose that has no other move.
    """

    def __init__(
        self,
        terrain: Mapping[Cell, Terrain],
        rules: TerrainRules,
        shapes: Iterable[str],
        fallback: Iterable[str] = (),
    ) -> None:
        self.terrain = terrain
        self.rules = rules
        self.shapes = tuple(map(move_of, shapes))
        self.fallback = tuple(map(move_of, fallback))
        self._footprints: dict[Facing, _Footprint] = {}
        self._by_marks: dict[tuple[Facing, int], MoveSet] = {}

    def __missing__(self, pose: Pose) -> MoveSet:
        origin, facing, terrain_at = pose & CELL_BITS, pose & FACING_BITS, self.terrain.get
        if facing not in self._footprints:
            self._footprints[facing] = _footprint(self.rules, self.shapes, facing)
        marks = 0
        for cell, marks_by_terrain in self._footprints[facing].items():
            marks |= marks_by_terrain[terrain_at(origin + cell)]
        found = self[pose] = self._by_marks.get((facing, marks)) or self._sort(facing, marks)
        return found

    def _sort(self, facing: Facing, marks: int) -> MoveSet:
        if len(self._by_marks) * (len(self.shapes) + 40) > _MOST_MOVES_REMEMBERED:
            self._by_marks.clear()
            self.clear()
        needed = _CROSSES if self.rules.must_cross else 0
        moves, risky = [], []
        for nth, move in enumerate(self.shapes):
            own = marks >> nth * _MARK_BITS
            if own & (_BARRED | needed) == needed:
                moves.append(move)
                if own & _RISKY:
                    risky.append(move)
        legal = tuple(moves) or self.fallback
        ends = frozenset([facing + move.shifts[facing] & CELL_BITS for move in legal])
        entered = frozenset([cell for move in legal for cell in move.cells[facing]])
        found = self._by_marks[facing, marks] = MoveSet(legal, frozenset(risky), ends, entered)
        return found

    def lands_on(self, pose: Pose, cell: Cell) -> bool:
        """Whether some move ends there, if no obstacle stops it."""
        return cell - (pose & CELL_BITS) in self[pose].ends

    def lands_in(self, pose: Pose, cells: frozenset[Cell]) -> bool:
        return not cells.isdisjoint(map((pose & CELL_BITS).__add__, self[pose].ends))

    def objection(self, pose: Pose, move: Move) -> MoveObjection | None:
        crossed = not self.rules.must_cross
        for offset, touch in _touches(move, pose & FACING_BITS):
            cell = (pose & CELL_BITS) + offset
            here = self.terrain.get(cell)
            if why := self.rules.objection(touch, here):
                return why, cell
            crossed = crossed or bool(_marks(self.rules, touch, here) & _CROSSES)
        return None if crossed else ("it must go through an obstacle", pose & CELL_BITS)

    def first_roll(self, pose: Pose, move: Move) -> int:
        """How many letters are played before the first obstacle roll; 0 if there is none."""
        origin, rolls_in = pose & CELL_BITS, self.rules.rolls_in
        for cell, _, done, goes_on in move.entries[pose & FACING_BITS]:
            if goes_on and self.terrain.get(origin + cell) in rolls_in:
                return done
        return 0


_BARRED, _RISKY, _CROSSES = 1, 2, 4
_MARK_BITS = 3
_Footprint = dict[Cell, dict[Terrain | None, int]]
"""For each hex that a move may touch, the marks that each terrain there puts on every move.

The marks of all moves share one integer, so a hex is looked at once, however many moves cross it.
"""


def _touches(move: Move, facing: Facing) -> Iterator[tuple[Cell, Touch]]:
    for cell, leapt, _, goes_on in move.entries[facing]:
        if leapt:
            yield leapt, "leaps"
        yield cell, "goes through" if goes_on else "stops in"


@lru_cache(maxsize=4096)
def _marks(rules: TerrainRules, touch: Touch, here: Terrain | None) -> int:
    marks = _BARRED if rules.objection(touch, here) else 0
    if touch == "goes through":
        marks |= _RISKY * (here in rules.rolls_in) | _CROSSES * (here in rules.must_cross)
    return marks


@lru_cache(maxsize=512)
def _footprint(rules: TerrainRules, shapes: tuple[Move, ...], facing: Facing) -> _Footprint:
    touching: defaultdict[tuple[Cell, Touch], int] = defaultdict(int)
    for nth, move in enumerate(shapes):
        for touch in _touches(move, facing):
            touching[touch] |= 1 << nth * _MARK_BITS
    terrains = (*Terrain, None)
    footprint = {cell: dict.fromkeys(terrains, 0) for cell, _ in touching}
    for (cell, how), moves in touching.items():
        for here in terrains:
            footprint[cell][here] |= moves * _marks(rules, how, here)
    return footprint
