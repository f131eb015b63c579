"""Moves as letters, and the shapes that each kind of animal may make of them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from hexchase.core.actions import Action
from hexchase.pursuit.animals import Animal, Kind, Trait
from hexchase.pursuit.grid import (
    FACING_BITS,
    LEFT,
    RIGHT,
    STEPS,
    Cell,
    Pose,
    ahead,
    cell_of,
    facing_of,
    turned,
)

MOVE_LETTERS = re.compile("[FLRJ<>]{0,40}")
RAPTOR_LEAST_STEPS = 2


class Entry(NamedTuple):
    """A hex that a move enters. Cells are counted from the hex where the move starts."""

    cell: Cell
    leapt: Cell
    """The hex leapt over to get there, or 0."""
    done: int
    """How many of the move's letters have been played on entering."""
    goes_on: bool


class Move(Action):
    """`F` is a step, `L` and `R` a hexside, `J` a leap, `<` and `>` a sideways step."""

    letters: str
    shifts: tuple[int, ...]
    """What the move adds to a pose, for each facing."""
    entries: tuple[tuple[Entry, ...], ...]
    cells: tuple[tuple[Cell, ...], ...]

    def __new__(cls, letters: str) -> Self:
        move = super().__new__(cls, letters or "stay")
        move.letters = letters
        trails = [trail_of(facing, letters) for facing in range(6)]
        move.shifts = tuple(trail[-1] - trail[0] for trail in trails)
        move.entries = tuple(tuple(_entries(trail, letters)) for trail in trails)
        move.cells = tuple(tuple(entry.cell for entry in entries) for entries in move.entries)
        return move

    @property
    def cost(self) -> int:
        return cost_of(self.letters)

    def end(self, start: Pose) -> Pose:
        return start + self.shifts[start & FACING_BITS]


@lru_cache(maxsize=1 << 14)
def move_of(letters: str) -> Move:
    return Move(letters)


def cost_of(letters: str) -> int:
    return len(letters) - letters.count("<") - letters.count(">")


@lru_cache(maxsize=4096)
def hexes_of(letters: str) -> int:
    """How many hexes the letters cover. A leap covers two."""
    return len(letters) - hexsides_of(letters) + letters.count("J")


def hexsides_of(letters: str) -> int:
    return letters.count("L") + letters.count("R")


@lru_cache(maxsize=1 << 15)
def trail_of(start: Pose, letters: str) -> tuple[Pose, ...]:
    """The starting pose, and the pose after each letter."""
    trail = [start]
    for letter in letters:
        trail.append(_after_letter(trail[-1], letter))
    return tuple(trail)


def _after_letter(pose: Pose, letter: str) -> Pose:
    match letter:
        case "F":
            return ahead(pose)
        case "J":
            return ahead(ahead(pose))
        case "L" | "R":
            return turned(pose, LEFT if letter == "L" else RIGHT)
        case _:
            return pose + STEPS[facing_of(turned(pose, LEFT if letter == "<" else RIGHT))]


def _entries(trail: tuple[Pose, ...], letters: str) -> Iterator[Entry]:
    for done, letter in enumerate(letters, 1):
        if letter not in "LR":
            leapt = cell_of(ahead(trail[done - 1])) if letter == "J" else 0
            yield Entry(cell_of(trail[done]), leapt, done, done < len(letters))


def turning(hexsides: int) -> str:
    return "R" * hexsides if hexsides > 0 else "L" * -hexsides


ON_THE_SPOT = ("", "L", "R")
SHARP_PIVOTS = ("LLF", "LFLF")
_MIRROR = str.maketrans("LR<>", "RL><")


def after_a_run(endings: Iterable[str], allowance: int) -> list[str]:
    """Each run of one step or more with each ending, turning either way, within the allowance."""
    endings = tuple(endings)
    shapes = ["F" * steps + ending for steps in range(1, allowance + 1) for ending in endings]
    return both_ways(shape for shape in shapes if cost_of(shape) <= allowance)


def both_ways(shapes: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(way for shape in shapes for way in (shape, shape.translate(_MIRROR))))


def plain_shapes(animal: Animal, allowance: int) -> list[str]:
    """The moves that need no tactic."""
    endings = ["", "L", "LF"]
    if animal.kind is not Kind.FUGITIVE:
        endings += ["L" + "F" * steps for steps in range(2, allowance)]
    if animal.kind is Kind.FUGITIVE or Trait.AGILE in animal.traits:
        endings += SHARP_PIVOTS
    shapes = after_a_run(endings, allowance)
    if animal.flies:
        return [shape for shape in shapes if shape.count("F") >= RAPTOR_LEAST_STEPS]
    return [*ON_THE_SPOT, *shapes]
