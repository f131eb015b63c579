"""Arrays that are used again and again: fresh memory costs more than the sums done in it."""

from collections import defaultdict

import numpy as np

from hexchase.ai.pursuit.solver.space import Array


class Buffers:
    """For one thread."""

    def __init__(self) -> None:
        self._free: defaultdict[int, list[Array]] = defaultdict(list)

    def take(self, rows: int, width: int) -> Array:
        size = 1 << (rows * width - 1).bit_length()
        free = self._free[size] or self._free[2 * size] or self._free[4 * size]
        buffer = free.pop() if free else np.empty(size, np.uint8)
        return buffer[: rows * width].reshape(rows, width)

    def give_back(self, value: Array) -> None:
        assert value.base is not None
        self._free[value.base.size].append(value.base)
