"""One best-first search for every rule set.

It keeps extending the line that looks best to both sides, with a bonus for choices that it has
seldom tried, and backs values up by minimax and by the dice's own odds. Positions that differ only
in the order of their steps share a node, and a line that has been played out is marked exact.
All values are the fugitives' chance to win.
"""

from collections.abc import Callable
from math import log, sqrt
from operator import mul
from time import perf_counter
from typing import Any

from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.core.state import State

Evaluator = Callable[[Any], float]

EXPLORATION = 0.12
MOST_NODES = 25_000
"""Keeps memory in bounds however long the search is given."""
DEEPEST = 400


class Node:
    """A position with each step from it valued: at first by the evaluator, later by the search."""

    __slots__ = (
        "children", "exact", "first_values", "odds", "open", "sign", "state", "steps", "value",
        "values", "visits",
    )  # fmt: skip

    def __init__(self, state: State) -> None:
        self.state = state
        self.sign = 1 if state.to_act is FUGITIVES else -1
        self.odds: list[float] = []
        self.steps: list[Action] = state.legal_actions()
        if check := state.check:
            self.steps = [roll for roll, _ in check.results()]
            self.odds = [float(chance) for _, chance in check.results()]
        self.values: list[float] = []
        self.first_values: list[float] = []
        self.visits = [1] * len(self.steps)
        self.children: dict[int, Node] = {}
        self.open: list[int] = []
        """The steps whose values are not yet exact."""
        self.value = 0.5
        self.exact = False

    def most_promising(self) -> int:
        values, visits, sign, odds = self.values, self.visits, self.sign, self.odds
        if odds:
            return max(self.open, key=lambda step: odds[step] / visits[step])
        bonus = EXPLORATION * sqrt(log(sum(visits) - len(visits) + 1))
        best, best_score = 0, -9.0
        for step in self.open:
            score = sign * values[step] + bonus / sqrt(visits[step])
            if score > best_score:
                best, best_score = step, score
        return best

    def line(self) -> list[Action]:
        """The play that the search expects from here, with the likeliest result of each roll."""
        steps: list[Action] = []
        node: Node | None = self
        while node and len(steps) < DEEPEST:
            ranks = node.odds or [node.sign * value for value in node.values]
            best = ranks.index(max(ranks))
            steps.append(node.steps[best])
            node = node.children.get(best)
        return steps

    def back_up(self) -> None:
        if self.odds:
            self.value = sum(map(mul, self.odds, self.values))
            self.exact = not self.open
        else:
            self.value = max(self.values) if self.sign > 0 else min(self.values)
            self.exact = not self.open or self.value == (self.sign > 0)


class Search:
    """`spent` counts the positions valued; it and the clock are the two kinds of budget."""

    def __init__(self, state: State, evaluate: Evaluator, deadline: float | None = None) -> None:
        self.evaluate = evaluate
        self.deadline = deadline
        self.spent = 0
        self.nodes: dict[State, Node] = {}
        self.root = self._expand(state, at_least=1)

    def run(self, nodes: int | None = None) -> Node:
        try:
            while not self.root.exact and len(self.nodes) < MOST_NODES:
                if nodes is not None and self.spent >= nodes:
                    break
                self._check_clock()
                self._extend()
        except TimeoutError:
            pass
        return self.root

    def _check_clock(self) -> None:
        if self.deadline is not None and perf_counter() > self.deadline:
            raise TimeoutError

    def _expand(self, state: State, at_least: int = 0) -> Node:
        """Past the deadline, a root makes do with the steps valued so far; any other is dropped."""
        node, evaluate, deadline = Node(state), self.evaluate, self.deadline
        values = node.values
        for index, step in enumerate(node.steps):
            if deadline is not None and perf_counter() > deadline:
                if not at_least:
                    raise TimeoutError
                if index >= at_least and not node.odds:
                    break
            after = state.advance(step)
            if after.outcome:
                values.append(after.outcome.score)
            else:
                # An estimate is never quite certain, so that only a real win ends the search.
                values.append(min(max(evaluate(after), 1e-9), 1 - 1e-9))
                node.open.append(index)
        self.spent += len(values)
        node.first_values = values.copy()
        node.back_up()
        self.nodes[state] = node
        return node

    def _extend(self) -> None:
        line: list[tuple[Node, int]] = []
        node, known = self.root, True
        self.spent += 1
        while known and not node.exact and len(line) < DEEPEST:
            step = node.most_promising()
            line.append((node, step))
            if step not in node.children:
                after = node.state.advance(node.steps[step])
                child = self.nodes.get(after)
                known = child is not None
                node.children[step] = child or self._expand(after)
            node.visits[step] += 1
            node = node.children[step]
        for parent, step in reversed(line):
            child = parent.children[step]
            parent.values[step] = child.value
            if child.exact and step in parent.open:
                parent.open.remove(step)
            parent.back_up()
