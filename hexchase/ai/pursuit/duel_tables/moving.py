"""The best of an animal's moves, from many poses at once. A higher value is better for it.

Values are bytes, by its own pose, its opponent's pose and the uses that both have left.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hexchase.ai.pursuit.duel_tables.region import Indices, Region
from hexchase.pursuit.move_table import TerrainRules
from hexchase.pursuit.movement import DIE
from hexchase.pursuit.moves import Move

Table = NDArray[np.uint8]


def average(parts: Sequence[tuple[float, Table]]) -> Table:
    """The chances may add up to less than 1: the rest is worth nothing."""
    (chance, values), *others = parts
    if chance == 1:
        return values
    total = values * np.uint16(round(chance * 256))
    for chance, values in others:
        total += values * np.uint16(int(chance * 256 + 0.34))
    total += 128
    total >>= 8
    return total.astype(np.uint8)


def _after_roll(rules: TerrainRules, through: Table, stopped: Table) -> Table:
    odds = max(DIE - rules.roll_above, 0) / DIE
    return average([(odds, through), (1 - odds, stopped)]) if odds else stopped


class _Route(NamedTuple):
    ends: Indices
    stops: list[tuple[Indices, Indices]]
    """For each obstacle roll, last first: which of the starts meet it, and where they stop."""
    blocked: Indices
    """The pairs of a start and a pursuer's cell that is in the way."""


class Routes:
    """Some moves of the fugitive from a few poses. They may end in any row of a table."""

    def __init__(
        self, region: Region, rules: TerrainRules, moves: Iterable[Move], starts: Indices
    ) -> None:
        self.rules = rules
        self._routes = []
        each_start = np.arange(len(starts)) * (region.size // 6)
        for move in moves:
            poses, stops, entered = starts, [], []
            for done, letter in enumerate(move.letters, 1):
                poses = region.step(rules, letter)[poses]
                if letter not in "LR":
                    entered.append(each_start + poses // 6)
                    if done < len(move.letters):
                        goes_on = region.allows(rules, "goes through")[poses]
                        poses = np.where(goes_on, poses, region.outside)
                        if len(rolling := region.on(rules.rolls_in)[poses].nonzero()[0]):
                            stops.append((rolling, poses[rolling]))
            legal = poses < region.outside
            if legal.any():
                stops = [(some[legal[some]], region.row(at[legal[some]])) for some, at in stops]
                blocked = np.array(entered, np.intp).ravel()
                self._routes.append(_Route(region.row(poses), stops[::-1], blocked))
        self._starts = len(starts)

    def best(self, table: Table, blocking: bool) -> Table:
        best = np.zeros((self._starts, *table.shape[1:]), np.uint8)
        for ends, stops, blocked in self._routes:
            reached = table.take(ends, 0)
            for some, at in stops:
                reached[some] = _after_roll(self.rules, reached[some], table.take(at, 0))
            if blocking:
                reached.reshape(-1, 6 * table.shape[2])[blocked] = 0
            np.maximum(best, reached, out=best)
        return best


class _Edge(NamedTuple):
    ends: Indices
    rest: int
    halts: Indices
    rolls: Indices
    """These two are the poses from which this letter enters such a hex, with more to come."""


class MoveGraph:
    """Some moves of the pursuer from every pose.

    Moves that end alike share that work, so a hawk's 290 moves take about 60 passes.
    """

    def __init__(self, region: Region, rules: TerrainRules, moves: Iterable[Move]) -> None:
        self.region, self.rules = region, rules
        self._numbers: dict[frozenset[str], int] = {}
        self._nodes: list[tuple[bool, list[_Edge]]] = []
        """For each set of endings: whether the move may end here, and the letters to go on by."""
        self._add(frozenset(move.letters for move in moves))
        self._last_use = {e.rest: nth for nth, (_, edges) in enumerate(self._nodes) for e in edges}
        anywhere = (np.arange(region.size) < region.outside).astype(np.uint8) * 255
        self.stuck = np.flatnonzero(self.best(anywhere)[: region.outside] == 0)
        """The poses that have none of these moves."""

    def _add(self, endings: frozenset[str]) -> int:
        if endings not in self._numbers:
            region, rules, edges = self.region, self.rules, []
            for letter in sorted({ending[0] for ending in endings if ending}):
                rest = frozenset(ending[1:] for ending in endings if ending[:1] == letter)
                ends = region.step(rules, letter)
                goes_on = letter not in "LR" and any(rest)
                halts, rolls = (
                    (region.on(terrains)[ends] & goes_on).nonzero()[0]
                    for terrains in (rules.halts_in, rules.rolls_in)
                )
                edges.append(_Edge(ends, self._add(rest), halts, rolls))
            self._numbers[endings] = len(self._nodes)
            self._nodes.append(("" in endings, edges))
        return self._numbers[endings]

    def best(self, ended: Table) -> Table:
        values: dict[int, Table] = {}
        for nth, (may_end, edges) in enumerate(self._nodes):
            best = ended if may_end else None
            for ends, rest, halts, rolls in edges:
                reached = values[rest].take(ends, 0)
                if len(halts):
                    reached[halts] = ended.take(ends[halts], 0) if self._nodes[rest][0] else 0
                if len(rolls):
                    stopped = ended.take(ends[rolls], 0)
                    reached[rolls] = _after_roll(self.rules, reached.take(rolls, 0), stopped)
                best = reached if best is None else np.maximum(best, reached, out=reached)
            for edge in edges:
                if self._last_use[edge.rest] == nth:
                    values.pop(edge.rest, None)
            values[nth] = np.zeros_like(ended) if best is None else best
        return values[nth]
