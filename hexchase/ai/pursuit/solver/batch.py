"""Works one animal's turn out for a few hexes of the other, few enough to stay in the cache."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np

from hexchase.ai.pursuit.solver.buffers import Buffers
from hexchase.ai.pursuit.solver.graph import BARRED, LOST, WON, Obstacles, Op
from hexchase.ai.pursuit.solver.plan import Plan, Task
from hexchase.ai.pursuit.solver.rows import Rows
from hexchase.ai.pursuit.solver.space import FACINGS, FUGITIVE, STILL, Array, Region
from hexchase.ai.pursuit.solver.tables import Tables


class Batch:
    """`following` are the tables of the next turn. `cells` are its own hexes, by default all."""

    def __init__(
        self,
        plan: Plan,
        who: int,
        other_cells: Sequence[int] | Array,
        following: Tables,
        cells: Array | None = None,
        buffers: Buffers | None = None,
    ) -> None:
        self.plan, self.turn, self.following = plan, plan.turns[who], following
        space = self.turn.space
        self.rows = Rows(
            space, np.arange(len(space.cells)) if cells is None else cells, other_cells
        )
        self.width = FACINGS * plan.lanes
        self._whole_row = np.dtype(f"V{self.width}")
        """A row as one item, which numpy moves far faster than its bytes."""
        self._barred, self._won = (
            np.full(self.width, byte, np.uint8).view(self._whole_row) for byte in (BARRED, WON)
        )
        self._buffers = buffers or Buffers()
        self._values: dict[int, Array] = {}
        self._open: dict[tuple[Region, int | None], Array] = {}

    def run(self) -> Iterator[tuple[int, Array]]:
        """Each table's number and blocks, in the order of the pairs."""
        for table, entries in self._tables():
            blocks = entries.copy().view(np.uint8)
            yield table, blocks.reshape(-1, FACINGS, FACINGS, self.plan.lanes)

    def fill(self, tables: Tables) -> None:
        for table, entries in self._tables():
            count = len(entries)
            places = tables.places(table, self.rows.cells[:count], self.rows.other_cells[:count])
            tables.blocks.view(entries.dtype)[places, :, :, 0] = entries

    def _tables(self) -> Iterator[tuple[int, Array]]:
        values, within, give_back = self._values, self.rows.within, self._buffers.give_back
        for task in self.turn.tasks:
            values[task.number] = _WORK[task.node.op](self, task, within[task.radius])
            for table in task.tables:
                flipped = self._flipped(task.number, within[self.turn.radii[table]])
                entries = flipped.view(f"V{self.plan.lanes}").reshape(-1, FACINGS, FACINGS)
                yield table, entries.transpose(0, 2, 1)
                give_back(flipped)
            for each in task.spent:
                if each in values:
                    give_back(values.pop(each))
        for mask in self._open.values():
            give_back(mask)

    def _new(self, rows: int) -> Array:
        return self._buffers.take(rows, self.width)

    def _input(self, number: int, rows: int) -> Array:
        """An option that is open only nearby is barred in the rows that it lacks."""
        value = self._values.get(number)
        if value is not None and len(value) >= rows:
            return value[:rows]
        padded = np.full((rows, self.width), BARRED, np.uint8)
        if value is not None:
            padded[: len(value)] = value
        return padded

    def _changeable(self, task: Task, number: int, rows: int) -> Array:
        """The input itself if nothing else needs it, and otherwise a copy."""
        is_long_enough = number in self._values and len(self._values[number]) >= rows
        if is_long_enough and number in task.spent and task.node.inputs.count(number) == 1:
            return self._values.pop(number)[:rows]
        value = self._new(rows)
        value[:] = self._input(number, rows)
        return value

    def _flipped(self, number: int, rows: int) -> Array:
        return np.subtract(LOST + WON, self._input(number, rows), out=self._new(rows))

    def _open_bytes(self, region: Region, payer: int | None) -> Array:
        """All ones where an option is open, and zeros elsewhere."""
        if (region, payer) not in self._open:
            mask = self.rows.mask(region)
            entries = _closed_and_open(self.plan.uses, payer, FACINGS // mask.shape[1])
            value = self._open[region, payer] = self._new(len(mask))
            out = value.reshape(mask.size, entries.shape[1])
            entries.take(mask.view(np.uint8).ravel(), 0, out, "clip")
        return self._open[region, payer]

    # The operations

    def _constant(self, task: Task, rows: int) -> Array:
        value = self._new(rows)
        value.fill(task.node.detail)
        return value

    def _next_turn(self, task: Task, rows: int) -> Array:
        (table, shift), following, value = task.node.detail, self.following, self._new(rows)
        count = rows // FACINGS
        cells, others = self.rows.cells[:count], self.rows.other_cells[:count]
        blocks = value.reshape(count, *following.blocks.shape[1:])
        if shift == STILL:
            following.blocks.take(following.places(table, others, cells), 0, blocks, "clip")
            return value
        poses = following.space.shifted(shift).reshape(-1, FACINGS)[others]
        others, facings = np.divmod(np.where(poses < 0, others[:, None] * FACINGS, poses), FACINGS)
        entries = following.blocks[following.places(table, others, cells[:, None]), :, facings]
        blocks[:] = entries.transpose(0, 2, 1, 3)
        return value

    def _step(self, task: Task, rows: int) -> Array:
        shift, legal = task.node.detail
        ends, barred, home = self.rows.step(shift, legal, rows)
        source = self._input(task.node.inputs[0], self.rows.within[task.input_radius])
        value: Array = source.take(ends, 0, self._new(rows), "clip")
        whole_rows = value.view(self._whole_row)
        if len(barred):
            whole_rows.put(barred, self._barred)
        if len(home):
            whole_rows.put(home, self._won)
        return value

    def _turn_other(self, task: Task, rows: int) -> Array:
        source, value = self._input(task.node.inputs[0], rows), self._new(rows)
        cut = task.node.detail * self.plan.lanes
        value.ravel()[:-cut] = source.ravel()[cut:]
        value[:, -cut:] = source[:, :cut]
        return value

    def _obstacles(self, task: Task, rows: int) -> Array:
        obstacles: Obstacles = task.node.detail
        onward, stopping = task.node.inputs
        value, stop = self._changeable(task, onward, rows), self._input(stopping, rows)
        whole_rows = value.view(self._whole_row)
        if len(halts := self.rows.places(obstacles.halts, rows)):
            ended = stop.view(self._whole_row).take(halts) if obstacles.may_end else self._barred
            whole_rows.put(halts, ended)
        if len(rolls := self.rows.places(obstacles.rolls, rows)):
            through = value.take(rolls, 0)
            mixed = _mix(obstacles.shares, (through, stop.take(rolls, 0)), np.empty_like(through))
            if not obstacles.may_end:
                mixed *= through != BARRED
            whole_rows.put(rolls, mixed.view(self._whole_row))
        return value

    def _option(self, task: Task, rows: int) -> Array:
        region, payer = task.node.detail
        source, value = self._input(task.node.inputs[0], rows).ravel(), self._new(rows)
        is_open, out = self._open_bytes(region, payer)[:rows].ravel(), value.ravel()
        # One use less is a fixed number of bytes back.
        back = 0 if payer is None else self.plan.lane((1, 0) if payer == FUGITIVE else (0, 1))
        out[:back] = BARRED
        np.bitwise_and(source[: len(source) - back], is_open[back:], out=out[back:])
        return value

    def _best(self, task: Task, rows: int) -> Array:
        values = self._values
        inputs = [each for each in task.node.inputs if each in values] or [task.node.inputs[0]]
        inputs.sort(key=lambda each: (len(values.get(each, ())) < rows, each not in task.spent))
        first, *rest = inputs
        if rest and first not in task.spent and len(values[rest[0]]) >= rows:
            best = np.maximum(values[first][:rows], values[rest.pop(0)][:rows], out=self._new(rows))
        else:
            best = self._changeable(task, first, rows)
        for each in rest:
            value = values[each][:rows]
            part = best[: len(value)]
            np.maximum(part, value, out=part)
        return best

    def _opposite(self, task: Task, rows: int) -> Array:
        return self._flipped(task.node.inputs[0], rows)

    def _mixed(self, task: Task, rows: int) -> Array:
        inputs = [self._input(each, rows) for each in task.node.inputs]
        return _mix(task.node.detail, inputs, self._new(rows))

    def _where(self, task: Task, rows: int) -> Array:
        region, (inside, outside) = task.node.detail, task.node.inputs
        value, places = self._changeable(task, outside, rows), self.rows.places(region, rows)
        source = self._input(inside, self.rows.within[task.input_radius])
        if len(places):
            item = f"V{self.width // region.mask.shape[3]}"
            value.view(item).put(places, source.view(item).take(places))
        return value


_WORK: dict[Op, Callable[[Batch, Task, int], Array]] = {
    Op.CONSTANT: Batch._constant,
    Op.NEXT_TURN: Batch._next_turn,
    Op.STEP: Batch._step,
    Op.TURN_OTHER: Batch._turn_other,
    Op.OBSTACLES: Batch._obstacles,
    Op.OPTION: Batch._option,
    Op.BEST: Batch._best,
    Op.OPPOSITE: Batch._opposite,
    Op.MIX: Batch._mixed,
    Op.WHERE: Batch._where,
}


@cache
def _closed_and_open(uses: tuple[int, ...], payer: int | None, facings: int) -> Array:
    lanes = np.indices([count + 1 for count in uses]).reshape(len(uses), -1)
    can_pay = np.ones(lanes.shape[1], bool) if payer is None else lanes[payer] > 0
    return np.outer([0, 255], np.tile(can_pay, facings)).astype(np.uint8)


def _mix(shares: Sequence[int], values: Sequence[Array], out: Array) -> Array:
    """The mean of the values, each counted as often as its share, rounded."""
    whole = sum(shares)
    total = np.multiply(values[0], np.uint16(shares[0]))
    for share, value in zip(shares[1:], values[1:], strict=True):
        total += value if share == 1 else value * np.uint16(share)
    total += np.uint16(whole // 2)
    total //= np.uint16(whole)
    out[:] = total
    return out
