"""One best-first search for every rule set.

It keeps extending the line that looks best to both sides, with a bonus for choices that it has
seldom tried, and backs values up by minimax and by the dice's own odds. Positions that differ only
in the order of their steps share a node, and a line that has been played out is marked exact.
All values are the fugitives' chance to win.
"""

from collections.abc import Callable, Sequence
from math import log, sqrt
from operator import mul
from time import perf_counter
from typing import Any

from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES, Side
from hexchase.core.state import State

Judge = Callable[[Sequence[Any]], list[float]]
"""Values some unfinished positions, all at once."""

EXPLORATION = 0.08
MOST_NODES = 25_000
"""Keeps memory in bounds however long the search is given."""
DEEPEST = 400
MOST_FINISHING = 12
LONGEST_LINE = 24
NEARLY_CERTAIN = 1 - 1e-9
"""An estimate goes no further, so that only a real win ends the search."""


class Node:
    """A position with each step from it valued: at first by the judge, later by the search."""

    __slots__ = (
        "children", "exact", "first_values", "odds", "open", "sign", "state", "steps", "value",
        "values", "visits",
    )  # fmt: skip

    def __init__(self, state: State, judge: Judge) -> None:
        self.state = state
        self.sign = 1 if state.to_act is FUGITIVES else -1
        self.odds: list[float] = []
        self.steps: list[Action] = state.legal_actions()
        if check := state.check:
            self.steps = [roll for roll, _ in check.results()]
            self.odds = [float(chance) for _, chance in check.results()]
        following = [state.advance(step) for step in self.steps]
        self.values = [after.outcome.score if after.outcome else 0.5 for after in following]
        self.open = [index for index, after in enumerate(following) if not after.outcome]
        """The steps whose values are not yet exact."""
        for index, value in zip(self.open, judge([following[i] for i in self.open]), strict=True):
            self.values[index] = min(max(value, 1 - NEARLY_CERTAIN), NEARLY_CERTAIN)
        self.first_values = self.values.copy()
        self.visits = [1] * len(self.steps)
        self.children: dict[int, Node] = {}
        self.back_up()

    def back_up(self) -> None:
        if self.odds:
            self.value = sum(map(mul, self.odds, self.values))
            self.exact = not self.open
        else:
            self.value = max(self.values) if self.sign > 0 else min(self.values)
            self.exact = not self.open or self.value == (self.sign > 0)

    def expected(self, against: Side | None = None) -> int:
        """The best step; or the likeliest roll, or else the roll that costs a side the most."""
        if not self.odds:
            return self.values.index(self.value)
        sign = 0 if against is None else 1 if against is FUGITIVES else -1
        ranks = [
            odds * (sign * (self.value - value) + 0.01) + 1e-6 * step
            for step, (odds, value) in enumerate(zip(self.odds, self.values, strict=True))
        ]
        return ranks.index(max(ranks))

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


Path = list[tuple[Node, int]]


class Search:
    """Every step from the root is valued, whatever the budget. `spent` counts positions valued."""

    def __init__(self, state: State, judge: Judge) -> None:
        self.judge = judge
        self.spent = 0
        self.nodes: dict[State, Node] = {}
        self.root = self._node(state)

    def move_to(self, state: State) -> None:
        """Go on from a later position, with all that is already known about it."""
        self.root, self.spent = self._node(state), 0
        self.nodes, waiting = {state: self.root}, [self.root]
        while waiting:
            for child in waiting.pop().children.values():
                if child.state not in self.nodes:
                    self.nodes[child.state] = child
                    waiting.append(child)

    def run(self, nodes: int | None = None, deadline: float | None = None) -> Node:
        while not self.root.exact and len(self.nodes) < MOST_NODES:
            if nodes is not None and self.spent >= nodes:
                break
            if deadline is not None and perf_counter() > deadline:
                break
            self._extend()
        if nodes != 1:
            self._finish_turn(deadline)
        return self.root

    def line(
        self, first: int, pick: Callable[[Node], int], goes_on: Callable[[State], bool]
    ) -> list[Action]:
        """The play to expect from a step of the root."""
        node, step, line = self.root, first, list[Action]()
        while len(line) < LONGEST_LINE:
            line.append(node.steps[step])
            after = node.state.advance(line[-1])
            if after.outcome or not goes_on(after):
                break
            node = self._node(after)
            step = pick(node)
        return line

    def _node(self, state: State) -> Node:
        node = self.nodes.get(state)
        if node is None:
            node = self.nodes[state] = Node(state, self.judge)
            self.spent += len(node.steps)
        return node

    def _extend(self) -> None:
        path: Path = []
        node, known = self.root, len(self.nodes)
        self.spent += 1
        while len(self.nodes) == known and not node.exact and len(path) < DEEPEST:
            step = node.most_promising()
            path.append((node, step))
            node = self._follow(node, step)
        self._back_up(path)

    def _finish_turn(self, deadline: float | None) -> None:
        """Play the best line out to the end of the turn: a turn half played is hard to value."""
        for _ in range(MOST_FINISHING):
            path: Path = []
            node, known = self.root, len(self.nodes)
            while len(self.nodes) == known and len(path) < MOST_FINISHING:
                step = node.expected()
                after = node.state.advance(node.steps[step])
                if step not in node.open or after.actor != self.root.state.actor:
                    break
                path.append((node, step))
                node = self._follow(node, step)
            self._back_up(path)
            if len(self.nodes) == known or (deadline is not None and perf_counter() > deadline):
                return

    def _follow(self, node: Node, step: int) -> Node:
        if step not in node.children:
            node.children[step] = self._node(node.state.advance(node.steps[step]))
        node.visits[step] += 1
        return node.children[step]

    def _back_up(self, path: Path) -> None:
        for parent, step in reversed(path):
            child = parent.children[step]
            parent.values[step] = child.value
            if child.exact and step in parent.open:
                parent.open.remove(step)
            parent.back_up()
