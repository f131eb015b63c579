"""A position as a fixed number of floats, for learners."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import lru_cache
from hashlib import blake2b
from math import asinh, prod

import numpy as np

from hexchase.core.state import State
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import FACINGS, cell_of, column_row, facing_of
from hexchase.pursuit.state import PursuitState

_SLOTS = 128


class Observation:
    """`tensor` is flat, and `dict` has a shaped view of each of its parts."""

    def __init__(self, start: State) -> None:
        shapes: dict[str, tuple[int, ...]] = {}
        if isinstance(start, PursuitState):
            size, animals = (start.setup.board.height, start.setup.board.width), len(start.poses)
            shapes["terrain"] = len(Terrain), *size
            shapes["animals"] = animals, *size
            shapes["facings"] = animals, len(FACINGS)
        shapes["facts"] = (_SLOTS,)
        ends = np.cumsum([prod(shape) for shape in shapes.values()])
        self.tensor = np.zeros(ends[-1], np.float32)
        parts = zip(shapes.items(), np.split(self.tensor, ends[:-1]), strict=True)
        self.dict = {name: part.reshape(shape) for (name, shape), part in parts}
        if isinstance(start, PursuitState):
            for cell, terrain in start.setup.board.terrain.items():
                self._mark("terrain", [*Terrain].index(terrain), cell)

    def show(self, state: State) -> None:
        if isinstance(state, PursuitState):
            self.dict["animals"][:] = self.dict["facings"][:] = 0
            for who, pose in enumerate(state.poses):
                if pose is not None:
                    self._mark("animals", who, cell_of(pose))
                    self.dict["facings"][who, facing_of(pose)] = 1
        facts = [0.0] * _SLOTS
        for name, amount in _facts("", state.position):
            slot, weight = _place(name)
            facts[slot] += weight * amount
        self.dict["facts"][:] = facts

    def _mark(self, part: str, plane: int, cell: int) -> None:
        column, row = column_row(cell)
        self.dict[part][plane, row, column] = 1


def _facts(name: str, value: object) -> Iterator[tuple[str, float]]:
    """Each number in a position with its size, and each other value as a yes."""
    if is_dataclass(value):
        for field in fields(value):
            yield from _facts(f"{name}.{field.name}", getattr(value, field.name))
    elif isinstance(value, tuple):
        yield name, asinh(len(value))
        for number, each in enumerate(value):
            yield from _facts(f"{name}.{number}", each)
    elif isinstance(value, int):
        yield name, asinh(value)
    else:
        yield f"{name}={value!r}", 1


@lru_cache(maxsize=1 << 14)
def _place(name: str) -> tuple[int, float]:
    """A position has no fixed length, so facts share slots. Their weights tell them apart."""
    rest, slot = divmod(int.from_bytes(blake2b(name.encode(), digest_size=4).digest()), _SLOTS)
    return slot, 0.5 + rest % 1024 / 1024
