"""Works one animal's turn out for a few hexes of the other, small enough to stay in the cache.

An array has a row for each pair of hexes and own facing, with the nearest pairs first. So a node
that matters only up to some PD is simply a shorter array. Along a row run the other's facings, and
within each of those the counts of uses.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import Any

import numpy as np

from hexchase.ai.pursuit.solver.graph import BARRED, LOST, WON, Obstacles, Op
from hexchase.ai.pursuit.solver.plan import Plan, Task
from hexchase.ai.pursuit.solver.space import (
    FACINGS,
    FUGITIVE,
    STILL,
    Array,
    Region,
    Shift,
    length_of,
)
from hexchase.ai.pursuit.solver.tables import Tables

_FINEST_SHARE = 256
"""Bytes times shares up to this still fit in 16 bits."""


class Batch:
    def __init__(self, plan: Plan, who: int, other_cells: Sequence[int], following: Tables) -> None:
        self.plan, self.turn, self.following = plan, plan.turns[who], following
        self.space = space = self.turn.space
        self.width = FACINGS * plan.lanes
        distances = space.distances[:, other_cells].T.ravel()
        order = distances.argsort(kind="stable")
        self._nth, self.cells = np.divmod(order, len(space.cells))
        self.other_cells = np.asarray(other_cells)[self._nth]
        self.pairs = np.empty((len(other_cells), len(space.cells)), np.intp)
        """The place of each pair of hexes, by the other's and then its own."""
        self.pairs.ravel()[order] = np.arange(len(order))
        counts = np.bincount(distances, minlength=space.widest + 1).cumsum()
        self._rows: list[int] = [*(FACINGS * counts).tolist(), 0]
        """How many rows lie within each PD. The last is for the radius -1."""
        self._known: dict[Any, Any] = {}
        self._values: dict[int, Array] = {}

    def run(self) -> Iterator[tuple[int, Array]]:
        """Each table's number and blocks, in the order of the pairs."""
        values, lanes = self._values, self.plan.lanes
        for task in self.turn.tasks:
            values[task.number] = _WORK[task.node.op](self, task, self._rows[task.radius])
            for table in task.tables:
                rows = self._rows[self.turn.radii[table]]
                flipped = np.subtract(LOST + WON, self._input(task.number, rows), dtype=np.uint8)
                entries = flipped.view(f"V{lanes}").reshape(-1, FACINGS, FACINGS)
                blocks = entries.transpose(0, 2, 1).copy().view(np.uint8)
                yield table, blocks.reshape(-1, FACINGS, FACINGS, lanes)
            for each in task.spent:
                values.pop(each, None)

    def fill(self, tables: Tables) -> None:
        for table, blocks in self.run():
            count = len(blocks)
            places = tables.places(table, self.cells[:count], self.other_cells[:count])
            tables.blocks[places] = blocks

    def _input(self, number: int, rows: int) -> Array:
        """An option that is open only nearby is barred in the rows that it lacks."""
        value = self._values.get(number, _NO_ROWS)
        if len(value) >= rows:
            return value[:rows]
        padded = np.full((rows, self.width), BARRED, np.uint8)
        if len(value):
            padded[: len(value)] = value
        return padded

    def _own_copy(self, task: Task, number: int, rows: int) -> Array:
        value = self._input(number, rows)
        reusable = number in task.spent and task.node.inputs.count(number) == 1
        return value if reusable else value.copy()

    def _remembered(self, work: Callable[..., Any], *key: Any) -> Any:
        if (found := self._known.get((work, key))) is None:
            found = self._known[work, key] = work(self, *key)
        return found

    # What is worked out once for a batch

    def _mask(self, region: Region) -> Array:
        """By row, then the other's facing if that matters, as far as the region goes."""
        count = self._rows[region.radius] // FACINGS
        mask: Array = region.whole_mask[self.cells[:count], :, self.other_cells[:count]]
        return mask.reshape(count * FACINGS, mask.shape[-1])

    def _places(self, region: Region, rows: int) -> Array:
        return np.flatnonzero(self._remembered(Batch._mask, region)[:rows])

    def _open_bytes(self, region: Region, payer: int | None) -> Array:
        """All ones where an option is open, and zeros elsewhere."""
        uses = np.indices([count + 1 for count in self.plan.uses]).reshape(2, -1)
        can_pay = np.ones(self.plan.lanes, bool) if payer is None else uses[payer] > 0
        mask = self._remembered(Batch._mask, region)
        open_entry = np.tile(can_pay * np.uint8(255), FACINGS // mask.shape[1])
        choices: Array = np.array([0 * open_entry, open_entry])
        entries: Array = choices.take(mask.view(np.uint8).ravel(), axis=0)
        return entries.reshape(-1, self.width)

    def _shifted(self, shift: Shift) -> tuple[Array, Array]:
        """The row that each row leads to, and whether it leads home."""
        poses = self.space.shifted(shift).reshape(-1, FACINGS)[self.cells]
        cells, facings = np.divmod(poses, FACINGS)
        rows = self.pairs[self._nth[:, None], cells] * FACINGS + facings
        return rows.ravel(), (self.space.home[poses] & (poses >= 0)).ravel()

    def _exceptions(self, shift: Shift, legal: Region, rows: int) -> tuple[Array, Array]:
        """The rows where a step is barred, and those where it wins."""
        home, is_legal = self._remembered(Batch._shifted, shift)[1][:rows], np.zeros(rows, bool)
        mask = self._remembered(Batch._mask, legal)[:rows, 0]
        is_legal[: len(mask)] = mask
        return np.flatnonzero(~is_legal), np.flatnonzero(home & is_legal)

    # The operations

    def _constant(self, task: Task, rows: int) -> Array:
        return np.full((rows, self.width), task.node.detail, np.uint8)

    def _next_turn(self, task: Task, rows: int) -> Array:
        (table, shift), following = task.node.detail, self.following
        cells, others = self.cells[: rows // FACINGS], self.other_cells[: rows // FACINGS]
        if shift == STILL:
            blocks = following.blocks.take(following.places(table, others, cells), axis=0)
            return blocks.reshape(rows, self.width)
        poses = following.space.shifted(shift).reshape(-1, FACINGS)[others]
        others, facings = np.divmod(np.where(poses < 0, others[:, None] * FACINGS, poses), FACINGS)
        entries = following.blocks[following.places(table, others, cells[:, None]), :, facings]
        return entries.transpose(0, 2, 1, 3).reshape(rows, self.width)

    def _step(self, task: Task, rows: int) -> Array:
        shift, legal = task.node.detail
        reach = min(task.radius + length_of(shift), self.space.widest)
        source = self._input(task.node.inputs[0], self._rows[reach])
        value: Array = source.take(
            self._remembered(Batch._shifted, shift)[0][:rows], axis=0, mode="clip"
        )
        barred, home = self._remembered(Batch._exceptions, shift, legal, rows)
        if len(barred):
            _whole_rows(value)[barred] = _whole_rows(np.full((1, self.width), BARRED, np.uint8))
        if len(home):
            value[home] = WON
        return value

    def _turn_other(self, task: Task, rows: int) -> Array:
        value = self._input(task.node.inputs[0], rows)
        cut = task.node.detail * self.plan.lanes
        return np.concatenate((value[:, cut:], value[:, :cut]), axis=1)

    def _obstacles(self, task: Task, rows: int) -> Array:
        obstacles: Obstacles = task.node.detail
        onward, stopping = task.node.inputs
        value, stop = self._own_copy(task, onward, rows), self._input(stopping, rows)
        halts = self._remembered(Batch._places, obstacles.halts, rows)
        if obstacles.may_end:
            _whole_rows(value)[halts] = _whole_rows(stop).take(halts)
        else:
            value[halts] = BARRED
        rolls = self._remembered(Batch._places, obstacles.rolls, rows)
        through = value.take(rolls, axis=0)
        chance = obstacles.chance
        mixed = _mixed((chance, 1 - chance), (through, stop.take(rolls, axis=0)))
        if not obstacles.may_end:
            mixed *= through != BARRED
        _whole_rows(value)[rolls] = _whole_rows(mixed)
        return value

    def _option(self, task: Task, rows: int) -> Array:
        region, payer = task.node.detail
        source = self._input(task.node.inputs[0], rows).ravel()
        is_open: Array = self._remembered(Batch._open_bytes, region, payer)[:rows].ravel()
        if payer is None:
            return (source & is_open).reshape(rows, self.width)
        # One use less is a fixed number of bytes back.
        back = self.plan.lane((1, 0) if payer == FUGITIVE else (0, 1))
        value = np.empty_like(source)
        value[:back] = BARRED
        np.bitwise_and(source[:-back], is_open[back:], out=value[back:])
        return value.reshape(rows, self.width)

    def _best(self, task: Task, rows: int) -> Array:
        values = self._values
        inputs = [each for each in task.node.inputs if each in values]
        inputs.sort(key=lambda each: (len(values[each]) < rows, each not in task.spent))
        if len(inputs) > 1 and inputs[0] not in task.spent and len(values[inputs[1]]) >= rows:
            best, rest = np.maximum(values[inputs[0]][:rows], values[inputs[1]][:rows]), inputs[2:]
        else:
            best, rest = self._own_copy(task, (*inputs, -1)[0], rows), inputs[1:]
        for each in rest:
            value = values[each][:rows]
            part = best[: len(value)]
            np.maximum(part, value, out=part)
        return best

    def _opposite(self, task: Task, rows: int) -> Array:
        return np.subtract(LOST + WON, self._input(task.node.inputs[0], rows), dtype=np.uint8)

    def _mix(self, task: Task, rows: int) -> Array:
        return _mixed(task.node.detail, [self._input(each, rows) for each in task.node.inputs])

    def _where(self, task: Task, rows: int) -> Array:
        region, (inside, outside) = task.node.detail, task.node.inputs
        value = self._own_copy(task, outside, rows)
        places = self._remembered(Batch._places, region, rows)
        source = self._input(inside, min(rows, self._rows[region.radius]))
        kind = f"V{self.width // region.mask.shape[3]}"
        value.view(kind).ravel()[places] = source.view(kind).take(places)
        return value


_NO_ROWS = np.empty((0, 0), np.uint8)
_WORK: dict[Op, Callable[[Batch, Task, int], Array]] = {
    Op.CONSTANT: Batch._constant,
    Op.NEXT_TURN: Batch._next_turn,
    Op.STEP: Batch._step,
    Op.TURN_OTHER: Batch._turn_other,
    Op.OBSTACLES: Batch._obstacles,
    Op.OPTION: Batch._option,
    Op.BEST: Batch._best,
    Op.OPPOSITE: Batch._opposite,
    Op.MIX: Batch._mix,
    Op.WHERE: Batch._where,
}


def _whole_rows(value: Array) -> Array:
    """Each row as one item, which numpy moves far faster than its bytes."""
    return value.view(f"V{value.shape[1]}").ravel()


def _mixed(chances: Sequence[Fraction], values: Sequence[Array]) -> Array:
    whole = min(lcm(*(chance.denominator for chance in chances)), _FINEST_SHARE)
    shares = [chance.numerator * whole // chance.denominator for chance in chances]
    shares[-1] += whole - sum(shares)
    total = np.full(values[0].shape, whole // 2, np.uint16)
    for share, value in zip(shares, values, strict=True):
        total += value if share == 1 else value * np.uint16(share)
    total //= np.uint16(whole)
    return total.astype(np.uint8)
