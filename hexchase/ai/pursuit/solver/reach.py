"""Which of the fugitive's hexes matter in each round. The rest need not be worked out."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np

from hexchase.ai.pursuit.solver.graph import LOST, WON, Op
from hexchase.ai.pursuit.solver.plan import Plan, TurnPlan
from hexchase.ai.pursuit.solver.space import FUGITIVE, PURSUER, Array, length_of
from hexchase.pursuit.grid import Cell

Origin = tuple[int, int]
"""The rounds left and the fugitive's hex, in a position whose value is wanted."""


class Focus(NamedTuple):
    """The tables need only be right for what can follow from the origins."""

    origins: Collection[Origin]
    corridor: Collection[int] | None = None
    """If given, the fugitive keeps to these hexes, so its true chance may be higher."""


def focus_on(plan: Plan, starts: Iterable[Cell], corridor: Iterable[Cell] | None = None) -> Focus:
    numbers = plan.turns[FUGITIVE].space.cell_numbers
    return Focus(
        [(plan.rounds, numbers[cell]) for cell in starts],
        None if corridor is None else [numbers[cell] for cell in corridor],
    )


class Reach:
    """A hex matters if the fugitive can get there from an origin, and still win from there."""

    def __init__(self, plan: Plan, focus: Focus | None) -> None:
        self.plan, space = plan, plan.turns[FUGITIVE].space
        wins = space.home.reshape(len(space.cells), -1)[:, 0] | (plan.time_up() == LOST)
        for turn in plan.turns:
            wins = wins | _winning_hexes(turn, len(wins))
        self._to_win = space.apart.min(axis=1, initial=_NEVER, where=wins)
        self._focus = focus
        self._hexes = _hexes_in_rounds(plan)

    def hexes(self, left: int, who: int) -> Array:
        """Where the fugitive can matter during that animal's turn."""
        plan, apart = self.plan, self.plan.turns[FUGITIVE].space.apart
        to_go = (
            self._hexes[left] if who == FUGITIVE else self._hexes[left - 1] + plan.turns[who].push
        )
        matters = self._to_win <= to_go
        if focus := self._focus:
            reached = np.zeros_like(matters)
            for first, cell in focus.origins:
                if first >= left:
                    reached |= apart[cell] <= self._hexes[first - left + 1]
            matters &= reached
            if focus.corridor is not None:
                matters &= np.isin(np.arange(len(matters)), [*focus.corridor])
        return np.flatnonzero(matters)


_NEVER = np.iinfo(np.int16).max


def _winning_hexes(turn: TurnPlan, count: int) -> Array:
    """Where the fugitive may be when the turn ends the game other than by its losing."""
    who, everywhere, wins = turn.space.who, np.ones(count, bool), np.zeros(count, bool)
    where = {task.number: everywhere for task in turn.tasks if task.tables}
    for task in reversed(turn.tasks):
        (op, detail, inputs), here = task.node, where[task.number]
        if op is Op.CONSTANT and (detail > LOST if who == FUGITIVE else LOST <= detail < WON):
            wins |= here
        for nth, each in enumerate(inputs):
            there = everywhere if op is Op.STEP and who == FUGITIVE else here
            if op is Op.OPTION or (op is Op.WHERE and nth == 0):
                there = here & (detail[0] if op is Op.OPTION else detail).hexes.any(axis=1 - who)
            where[each] = where.get(each, False) | there
    return wins


def _hexes_in_rounds(plan: Plan) -> list[int]:
    """The most hexes that the fugitive can go in no round, in one, and so on."""
    uses = plan.uses[FUGITIVE]
    turns = [_hexes_by_uses(plan.turns[who], uses) for who in (FUGITIVE, PURSUER)]
    most, hexes = [0] * (uses + 1), [0]
    for _ in range(plan.rounds):
        for turn in turns:
            most = [max(turn[k] + most[n - k] for k in range(n + 1)) for n in range(uses + 1)]
        hexes.append(min(most[uses], _NEVER - 1))
    return hexes


def _hexes_by_uses(turn: TurnPlan, uses: int) -> list[int]:
    """The most hexes that the fugitive can go in a turn, for each count of its uses."""
    who, closed = turn.space.who, [-_NEVER] * (uses + 1)
    hexes: dict[int, list[int]] = {}
    for task in turn.tasks:
        op, detail, inputs = task.node
        below = [hexes.get(each, closed) for each in inputs] or [[0] * (uses + 1)]
        most = [max(each) for each in zip(*below, strict=True)]
        if op is Op.OPTION and detail[1] == FUGITIVE:
            most = [-_NEVER, *most[:-1]]
        elif op is (Op.STEP if who == FUGITIVE else Op.NEXT_TURN):
            most = [each + length_of(detail[who]) for each in most]
        hexes[task.number] = most
    roots = [hexes[task.number] for task in turn.tasks if task.tables]
    return [max(0, *each) for each in zip([0] * (uses + 1), *roots, strict=True)]
