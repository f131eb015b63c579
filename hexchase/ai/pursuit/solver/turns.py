"""Builds the graph of one animal's turn, from the engine's moves and what its tactics do."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hexchase.ai.pursuit.solver.errors import unfit
from hexchase.ai.pursuit.solver.graph import LOST, SCALE, Graph, Op, shares_of
from hexchase.ai.pursuit.solver.modes import Mode, field_of, mode_of, sandbox, stand
from hexchase.ai.pursuit.solver.moves import Moves
from hexchase.ai.pursuit.solver.probing import Mark, Openings
from hexchase.ai.pursuit.solver.remember import remembered
from hexchase.ai.pursuit.solver.results import Chosen, Ended, Paid, Reached, Result, Results, Rolled
from hexchase.ai.pursuit.solver.space import STILL, Region, Shift, Space, length_of
from hexchase.ai.pursuit.solver.steps import Marks, step, touching
from hexchase.pursuit import rules
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import DONE, MOVED


class Turns:
    """`table_of` numbers the mode in which the other animal's turn begins."""

    def __init__(
        self,
        space: Space,
        has_uses: bool,
        table_of: Callable[[Mode], int],
        tick: Callable[[], None],
    ) -> None:
        self.space, self.has_uses, self.table_of, self.tick = space, has_uses, table_of, tick
        self.abilities = abilities(space.setup)[space.who]
        self.graph = Graph()
        self.openings, self.results = Openings(space, tick), Results(space, tick)
        self.moves = Moves(space, self.graph, self._arriving)
        self.known: dict[Any, Any] = {}
        self._marks: set[Mark] = set()

    def turn(self, mode: Mode) -> int:
        """The node for a turn that begins in this mode."""
        if field_of(mode, "stage") is DONE:
            result = self.results.of_lost_turn(mode, self.space.everywhere.examples[0])
            return self._result(result, frozenset())
        marks = frozenset(
            opening.mark
            for tactic in self.abilities.tactics
            if tactic.can_arise(self.space.setup) and (self.has_uses or not tactic.costs_a_use)
            for opening in self.openings.of(tactic, mode)
            if opening.mark
        )
        self._marks |= marks
        start = [mark for mark in marks if not mark.entered]
        return touching(self.graph, start, marks, partial(self._choices, mode))

    @remembered
    def _choices(self, mode: Mode, marks: Marks) -> int:
        self.tick()
        stage = field_of(mode, "stage")
        if stage is DONE:
            return self._next_turn(mode, STILL)
        options = [self._next_turn(mode, STILL) if stage is MOVED else self.moves.best(mode, marks)]
        for mark, region, option in () if field_of(mode, "shaping") else self._plays(mode):
            if mark not in marks:
                options.append(self._option(option, self.space.who, region, marks))
        return self.graph.best(options)

    @remembered
    def _plays(self, mode: Mode) -> list[tuple[Mark | None, Region, Paid]]:
        who, at = self.space.who, sandbox(self.space, mode)
        kind_of_turn = at.stage, self.has_uses, at.conditions[who], at.is_target(who)
        plays = []
        for tactic in self.abilities.usable[kind_of_turn]:
            if tactic in at.played:
                continue
            for play, region, mark in self.openings.of(tactic, mode):
                if mark and mark not in self._marks:
                    raise unfit(tactic.title, "what it needs of the trail changes within a turn")
                examples = mark.region if mark and not mark.entered else region
                if option := self.results.of_play(mode, play, examples):
                    plays.append((mark, region, option))
        return plays

    def _option(self, option: Paid, who: int, region: Region, marks: Marks) -> int:
        node = self._result(option.result, marks)
        if who != self.space.who:
            node = self.graph.add(Op.OPPOSITE, None, node)
        return self.graph.add(Op.OPTION, (region, who if option.costs_a_use else None), node)

    def _result(self, result: Result, marks: Marks) -> int:
        graph = self.graph
        match result:
            case Ended(score):
                own_score = 1 - score if self.space.who else score
                return graph.add(Op.CONSTANT, LOST + round(SCALE * own_score))
            case Rolled(branches):
                inputs = [self._result(each, marks) for _, each in branches]
                return graph.add(Op.MIX, shares_of(*(chance for chance, _ in branches)), *inputs)
            case Chosen(who, options):
                best = graph.best(
                    self._option(o, who, self.space.everywhere, marks) for o in options
                )
                return best if who == self.space.who else graph.add(Op.OPPOSITE, None, best)
            case Reached(mode, steps, other_shift):
                played = field_of(mode, "played")
                marks = frozenset(mark for mark in marks if mark.tactic not in played)
                return self._free_steps(mode, steps, other_shift, marks)

    def _free_steps(self, mode: Mode, steps: tuple[Shift, ...], other: Shift, marks: Marks) -> int:
        if steps:
            then = partial(self._free_steps, mode, steps[1:], other)
            return step(self.graph, steps[0], self.space.everywhere, marks, then)
        if not length_of(other):
            node = self._choices(mode, marks)
            return self.graph.add(Op.TURN_OTHER, other[0], node) if other != STILL else node
        if field_of(mode, "stage") is not DONE:
            raise unfit("A tactic", "it moves the other animal in the middle of a turn")
        return self._next_turn(mode, other)

    def _next_turn(self, mode: Mode, other_shift: Shift) -> int:
        return self.graph.add(Op.NEXT_TURN, (self.table_of(self._next_mode(mode)), other_shift))

    @remembered
    def _next_mode(self, mode: Mode) -> Mode:
        position = stand(sandbox(self.space, mode), self.space, *self.space.everywhere.examples[0])
        before = position.poses, position.uses
        rules.pass_the_turn(position)
        if position.outcome or (position.poses, position.uses) != before:
            raise unfit("The end of a turn", "it does more than change conditions")
        return mode_of(position)

    @remembered
    def _arriving(self, mode: Mode, move: Move, marks: Marks) -> int:
        (_, first), *others = self.results.of_arriving(mode, move)
        node = self._result(first, marks)
        for region, result in others:
            if result != first:
                node = self.graph.add(Op.WHERE, region, self._result(result, marks), node)
        return node
