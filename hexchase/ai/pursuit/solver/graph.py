"""A turn as a graph of operations on whole tables. Equal operations are one node.

A node gives a byte for every way to stand and every count of uses: the chance that the animal
whose turn it is wins, from `LOST` to `WON`, or `BARRED` for a choice that is not open.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from fractions import Fraction
from math import lcm
from operator import mul
from typing import Any, NamedTuple

from hexchase.ai.pursuit.solver.space import Region, length_of

BARRED, LOST, WON = 0, 1, 253
SCALE = WON - LOST
"""A multiple of 36, so that the chance of any one check is held without rounding."""


def shares_of(*chances: Fraction) -> tuple[int, ...]:
    """Whole numbers in the same ratio, small enough that bytes times them fit in 16 bits."""
    whole = min(lcm(*(chance.denominator for chance in chances)), 256)
    shares = [round(chance * whole) for chance in chances[:-1]]
    return (*shares, whole - sum(shares))


class Op(Enum):
    CONSTANT = auto()
    """The detail is the byte."""
    NEXT_TURN = auto()
    """The other animal's table. The detail is its number, and a shift of that animal."""
    STEP = auto()
    """The input after a shift. The detail is the shift, and the region where it is legal."""
    TURN_OTHER = auto()
    """The input after the other animal turns by the detail's hexsides."""
    OBSTACLES = auto()
    """The first input goes on and the second stops. The detail is an `Obstacles`."""
    OPTION = auto()
    """The input where it is open. The detail is that region, and who pays a use or None."""
    BEST = auto()
    OPPOSITE = auto()
    """The input as the other animal sees it."""
    MIX = auto()
    """The detail is each input's share of the chance."""
    WHERE = auto()
    """The first input in the detail's region, and the second elsewhere."""


class Obstacles(NamedTuple):
    halts: Region
    rolls: Region
    shares: tuple[int, ...]
    """Of passing a roll, and of failing it."""
    may_end: bool
    """Whether the move may be meant to end here."""


class Node(NamedTuple):
    op: Op
    detail: Any
    inputs: tuple[int, ...]


class Graph:
    """Nodes are known by their numbers, and come after their inputs."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._numbers: dict[Node, int] = {}
        self.barred = self.add(Op.CONSTANT, BARRED)

    def add(self, op: Op, detail: Any = None, *inputs: int) -> int:
        if op is Op.BEST:
            inputs = tuple(sorted(set(inputs) - {self.barred})) or (self.barred,)
        if op in (Op.BEST, Op.MIX, Op.WHERE) and len(set(inputs)) == 1:
            return inputs[0]
        if op in (Op.OPTION, Op.STEP, Op.OBSTACLES) and inputs[0] == self.barred:
            return self.barred
        if op is Op.OPTION and detail[0].is_all and detail[1] is None:
            return inputs[0]
        if op is Op.MIX and all(self.nodes[each].op is Op.CONSTANT for each in inputs):
            values = (self.nodes[each].detail for each in inputs)
            return self.add(Op.CONSTANT, round(sum(map(mul, detail, values)) / sum(detail)))
        node = Node(op, detail, inputs)
        if node not in self._numbers:
            self._numbers[node] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[node]

    def best(self, inputs: Iterable[int]) -> int:
        return self.add(Op.BEST, None, *inputs)

    def needed_for(self, roots: Iterable[int]) -> Iterator[int]:
        """Each node that the roots need, after its inputs, and soon after, to save memory."""
        seen: set[int] = set()

        def visit(number: int) -> Iterator[int]:
            if number not in seen:
                seen.add(number)
                for each in self.nodes[number].inputs:
                    yield from visit(each)
                yield number

        for root in roots:
            yield from visit(root)

    def renumbered(
        self, roots: list[int], table_of: Callable[[int], int]
    ) -> tuple["Graph", list[int]]:
        """The same with the next turn's tables renumbered, which may make more nodes equal."""
        graph = Graph()
        new: dict[int, int] = {}
        for number in self.needed_for(roots):
            op, detail, inputs = self.nodes[number]
            if op is Op.NEXT_TURN:
                detail = table_of(detail[0]), detail[1]
            new[number] = graph.add(op, detail, *[new[each] for each in inputs])
        return graph, [new[root] for root in roots]

    def radii(self, roots: dict[int, int], widest: int) -> list[int]:
        """Up to what PD each node is needed, given that for the roots. It is -1 for never."""
        radii = [-1] * len(self.nodes)
        for root, radius in roots.items():
            radii[root] = radius
        for number in reversed(range(len(radii))):
            op, detail, inputs = self.nodes[number]
            if op is Op.OPTION:
                radii[number] = min(radii[number], detail[0].radius)
            if (radius := radii[number]) >= 0:
                for nth, each in enumerate(inputs):
                    needed = radius if nth else self.input_radius(number, radius, widest)
                    radii[each] = max(radii[each], needed)
        return radii

    def input_radius(self, number: int, radius: int, widest: int) -> int:
        """Up to what PD a node reads its first input."""
        op, detail, _ = self.nodes[number]
        if op is Op.STEP:
            return min(radius + length_of(detail[0]), widest)
        return min(radius, int(detail.radius)) if op is Op.WHERE else radius
