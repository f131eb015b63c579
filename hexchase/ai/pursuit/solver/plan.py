"""What solving a duel takes: its tables, and the operations that fill each from the next."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from hexchase.ai.pursuit.solver.errors import UnsolvableError
from hexchase.ai.pursuit.solver.graph import LOST, SCALE, Graph, Node, Op
from hexchase.ai.pursuit.solver.modes import (
    Mode,
    field_of,
    mode_of,
    opening_mode,
    sandbox,
    with_field,
)
from hexchase.ai.pursuit.solver.space import FUGITIVE, PURSUER, Space, length_of
from hexchase.ai.pursuit.solver.turns import Turns
from hexchase.pursuit import rules
from hexchase.pursuit.state import PursuitState

_MOST_MODES = 400


class Task(NamedTuple):
    """One node to work out, up to a PD. `spent` are its inputs that no later task needs."""

    number: int
    node: Node
    radius: int
    input_radius: int
    spent: frozenset[int]
    tables: tuple[int, ...]
    """The tables that it fills."""


class TurnPlan(NamedTuple):
    space: Space
    tables: dict[Mode, int]
    """The table for each mode in which the turn can begin. Modes that play alike share one."""
    radii: list[int]
    """Up to what PD each table goes. It is -1 for one that is never read."""
    tasks: list[Task]

    @property
    def push(self) -> int:
        """How many hexes the other animal can go in this turn, as by a Reaction."""
        ends = (task.node.detail for task in self.tasks if task.node.op is Op.NEXT_TURN)
        return max((length_of(shift) for _, shift in ends), default=0)


class _WoundsMatterError(Exception):
    pass


class Plan:
    """It covers the state, the `beginnings` of turns, and every start with no more uses."""

    def __init__(
        self, state: PursuitState, beginnings: Iterable[PursuitState], tick: Callable[[], None]
    ) -> None:
        self.setup, self.uses, self.hp = state.setup, state.uses, state.hp
        self.rounds = state.setup.rounds - state.round + 1
        self.lanes = (self.uses[FUGITIVE] + 1) * (self.uses[PURSUER] + 1)
        """How many bytes each pair of poses has: one for each pair of counts of uses."""
        self._spaces = [Space(self.setup, who) for who in (FUGITIVE, PURSUER)]
        self.opening, self._tick = opening_mode(state), tick
        self._seeds = [(each.queue[0], mode_of(each), each.pd(0, 1)) for each in beginnings]
        self.counts_hp = False
        self.worst_wound = 0
        try:
            self.turns = self._plan()
        except _WoundsMatterError:
            self.counts_hp = True
            self.turns = self._plan()

    def key(self, mode: Mode) -> Mode:
        """Hit points are left out of the tables if the pursuer cannot take them all."""
        return mode if self.counts_hp else with_field(mode, "hp", self.hp)

    def cannot_be_killed(self, state: PursuitState) -> bool:
        most = self.worst_wound * state.uses[PURSUER]
        return self.worst_wound > 0 and most < state.hp[FUGITIVE] <= self.hp[FUGITIVE]

    def lane(self, uses: tuple[int, ...]) -> int:
        return uses[FUGITIVE] * (self.uses[PURSUER] + 1) + uses[PURSUER]

    def time_up(self) -> int:
        """The pursuer's byte when the last round is over."""
        position = sandbox(self._spaces[PURSUER], self.opening)
        position.queue, position.round = (PURSUER,), self.setup.rounds
        rules.pass_the_turn(position)
        assert position.outcome
        return LOST + round(SCALE * (1 - position.outcome.score))

    def _plan(self) -> list[TurnPlan]:
        modes: list[dict[Mode, int]] = [{}, {}]

        def number(who: int, mode: Mode) -> int:
            wound = self.hp[FUGITIVE] - field_of(mode, "hp")[FUGITIVE]
            self.worst_wound = max(self.worst_wound, wound)
            if not self.counts_hp and wound * self.uses[PURSUER] >= self.hp[FUGITIVE]:
                raise _WoundsMatterError
            if len(modes[who]) > _MOST_MODES:
                raise UnsolvableError("its turns can begin in too many different ways")
            return modes[who].setdefault(self.key(mode), len(modes[who]))

        builders = [
            Turns(space, self.uses[who] > 0, partial(number, 1 - who), self._tick)
            for who, space in enumerate(self._spaces)
        ]
        widest = self._spaces[FUGITIVE].widest
        seeds = [(FUGITIVE, self.opening, widest), *self._seeds]
        roots: list[list[int]] = [[], []]
        for seeded, mode, _ in seeds:
            number(seeded, mode)
            while any(len(roots[who]) < len(modes[who]) for who in (FUGITIVE, PURSUER)):
                for who, builder in enumerate(builders):
                    roots[who] += map(builder.turn, [*modes[who]][len(roots[who]) :])
        graphs, roots, tables = _merged([builder.graph for builder in builders], roots)
        by_mode = [dict(zip(modes[who], tables[who], strict=True)) for who in (FUGITIVE, PURSUER)]
        radii = [[-1] * len(each) for each in roots]
        for who, mode, radius in seeds:
            table = by_mode[who][self.key(mode)]
            radii[who][table] = max(radii[who][table], radius)
        node_radii = _spread(graphs, roots, radii, widest)
        return [
            TurnPlan(
                self._spaces[who],
                by_mode[who],
                radii[who],
                _tasks(graphs[who], roots[who], radii[who], node_radii[who], widest),
            )
            for who in (FUGITIVE, PURSUER)
        ]


def _merged(
    graphs: list[Graph], roots: list[list[int]]
) -> tuple[list[Graph], list[list[int]], list[list[int]]]:
    """Give modes that play alike one table: start with all alike, and part those that differ.

    Returns the graphs, each table's root, and each mode's table.
    """
    tables = [[0] * len(each) for each in roots]
    while True:
        new = [graphs[who].renumbered(roots[who], tables[1 - who].__getitem__) for who in (0, 1)]
        kinds = [list(zip(tables[who], new[who][1], strict=True)) for who in (0, 1)]
        distinct = [list(dict.fromkeys(each)) for each in kinds]
        parted = [[*map(distinct[who].index, kinds[who])] for who in (0, 1)]
        if parted == tables:
            return [graph for graph, _ in new], [[r for _, r in each] for each in distinct], tables
        tables = parted


def _spread(
    graphs: list[Graph], roots: list[list[int]], radii: list[list[int]], widest: int
) -> list[list[int]]:
    """Widen the tables' radii to all that play can reach. Returns the radii of the nodes."""
    while True:
        before, node_radii = [[*each] for each in radii], []
        for who, graph in enumerate(graphs):
            wanted: dict[int, int] = {}
            for root, radius in zip(roots[who], radii[who], strict=True):
                wanted[root] = max(wanted.get(root, -1), radius)
            node_radii.append(graph.radii(wanted, widest))
            for (op, detail, _), radius in zip(graph.nodes, node_radii[who], strict=True):
                if op is Op.NEXT_TURN and radius >= 0:
                    table, shift = detail
                    reached = min(radius + length_of(shift), widest)
                    radii[1 - who][table] = max(radii[1 - who][table], reached)
        if radii == before:
            return node_radii


def _tasks(
    graph: Graph, roots: list[int], radii: list[int], node_radii: list[int], widest: int
) -> list[Task]:
    read = {table: root for table, root in enumerate(roots) if radii[table] >= 0}
    order = [each for each in graph.needed_for(read.values()) if node_radii[each] >= 0]
    last_use = {each: number for number in order for each in graph.nodes[number].inputs}
    return [
        Task(
            number,
            graph.nodes[number],
            node_radii[number],
            graph.input_radius(number, node_radii[number], widest),
            frozenset(each for each in graph.nodes[number].inputs if last_use[each] == number)
            | ({number} - last_use.keys()),
            tuple(table for table, root in read.items() if root == number),
        )
        for number in order
    ]
