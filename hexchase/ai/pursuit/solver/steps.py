"""Steps in a turn's graph, and the marks that they leave on the trail."""

from collections.abc import Callable

from hexchase.ai.pursuit.solver.graph import Graph, Op
from hexchase.ai.pursuit.solver.probing import Mark
from hexchase.ai.pursuit.solver.space import Region, Shift, length_of

Marks = frozenset[Mark]
"""The marks that the trail has not touched yet."""
Then = Callable[[Marks], int]
"""Gives the node for the rest of the turn."""


def step(graph: Graph, shift: Shift, legal: Region, marks: Marks, then: Then) -> int:
    touched = [mark for mark in marks if length_of(shift) or mark.minds_facing]
    return graph.add(Op.STEP, (shift, legal), touching(graph, touched, marks, then))


def touching(graph: Graph, touched: list[Mark], marks: Marks, then: Then) -> int:
    """The rest of the turn, with each of those marks made wherever the animal stands in it."""
    if not touched:
        return then(marks)
    mark, *rest = sorted(touched, key=lambda each: each.tactic.name)
    without = touching(graph, rest, marks, then)
    return graph.add(Op.WHERE, mark.region, touching(graph, rest, marks - {mark}, then), without)
