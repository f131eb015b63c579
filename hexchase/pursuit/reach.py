"""Which moves the terrain allows from a pose, worked out once and then remembered."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import MAJOR_OBSTACLES, Terrain
from hexchase.pursuit.grid import CELL_BITS, FACING_BITS, Cell, Pose
from hexchase.pursuit.moves import Move, move_of

Terrains = frozenset[Terrain]
Fault = tuple[str, Cell]
"""Why a move is not legal, with {hex} and {terrain} standing for the cell that is to blame."""

_MOST_MOVES_REMEMBERED = 400_000


class Gait(NamedTuple):
    """How terrain treats an animal during one move."""

    enters: Terrains
    halts_in: Terrains = frozenset()
    rolls_in: Terrains = frozenset()
    leaps: Terrains = frozenset()
    must_cross: Terrains = frozenset()
    """If any are given, the move must enter one of these and go on."""
    roll_above: int = 0


def plain_gait(animal: Animal) -> Gait:
    if animal.flies:
        return Gait(animal.habitat)
    return Gait(
        animal.habitat,
        halts_in=MAJOR_OBSTACLES | {Terrain.REFUGE},
        rolls_in=frozenset({Terrain.MINOR}),
        roll_above=animal.allowance,
    )


class MoveSet(NamedTuple):
    moves: tuple[Move, ...]
    risky: frozenset[Move]
    """Those that meet an obstacle roll."""
    cells: frozenset[Cell]
    """Every hex that one of them enters, on the ground."""
    ends: frozenset[Cell]
    """Where they end, if no obstacle stops them."""


class Reach(dict[Pose, MoveSet]):
    """The legal moves from each pose, for one gait and list of shapes. Other tokens are ignored.

    `fallback` shapes are for a pose that has no other move.
    """

    def __init__(
        self,
        terrain: Mapping[Cell, Terrain],
        gait: Gait,
        shapes: Iterable[str],
        fallback: Iterable[str] = (),
    ) -> None:
        self.terrain = terrain
        self.gait = gait
        self.shapes = tuple(map(move_of, shapes))
        self.fallback = tuple(map(move_of, fallback))

    def __missing__(self, pose: Pose) -> MoveSet:
        if len(self) * (len(self.shapes) + 50) > _MOST_MOVES_REMEMBERED:
            self.clear()
        moves = tuple([move for move in self.shapes if not self.fault(pose, move)]) or self.fallback
        on_foot = moves if self.gait.rolls_in else ()
        origin, facing = pose & CELL_BITS, pose & FACING_BITS
        found = self[pose] = MoveSet(
            moves,
            frozenset([move for move in on_foot if self.first_roll(pose, move)]),
            frozenset([origin + cell for move in on_foot for cell in move.cells[facing]]),
            frozenset([pose + move.shifts[facing] & CELL_BITS for move in moves]),
        )
        return found

    def fault(self, pose: Pose, move: Move) -> Fault | None:
        terrain_at = self.terrain.get
        enters, halts_in, _, leaps, must_cross, _ = self.gait
        origin = pose & CELL_BITS
        crossed = not must_cross
        for cell, leapt, _, goes_on in move.entries[pose & FACING_BITS]:
            here = terrain_at(origin + cell)
            if leapt and terrain_at(origin + leapt) not in leaps:
                return "there is no obstacle there that it can leap", origin
            if here not in enters:
                why = "it cannot enter {terrain} at {hex}" if here else "it would leave the board"
                return why, origin + cell
            if goes_on:
                if here in halts_in:
                    return "entering {terrain} at {hex} ends the move", origin + cell
                crossed = crossed or here in must_cross
        return None if crossed else ("it must go through an obstacle", origin)

    def first_roll(self, pose: Pose, move: Move) -> int:
        """How many letters are played before the first obstacle roll; 0 if there is none."""
        origin, rolls_in = pose & CELL_BITS, self.gait.rolls_in
        for cell, _, done, goes_on in move.entries[pose & FACING_BITS]:
            if goes_on and self.terrain.get(origin + cell) in rolls_in:
                return done
        return 0
