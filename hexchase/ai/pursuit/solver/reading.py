"""The value of any state: the engine plays its turn out, into the tables."""

from collections.abc import Callable
from typing import NamedTuple

from hexchase.ai.pursuit.solver.graph import LOST, SCALE, WON
from hexchase.ai.pursuit.solver.modes import mode_of
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.space import FACINGS, FUGITIVE, PURSUER, Array
from hexchase.ai.pursuit.solver.tables import Tables
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.position import OPENING
from hexchase.pursuit.state import PursuitState

_MOST_TURNS_PLAYED_OUT = 2


class Entry(NamedTuple):
    """Where the tables hold the beginning of a turn. `left` counts this round too."""

    left: int
    who: int
    table: int
    cell: int
    facing: int
    other_cell: int
    other_facing: int
    lane: int

    def chance_in(self, tables: Tables) -> float:
        return self.chance_in_block(
            tables.blocks[tables.places(self.table, self.cell, self.other_cell)]
        )

    def chance_in_block(self, block: Array) -> float:
        return float(fugitives_chance(self.who, block[self.other_facing, self.facing, self.lane]))


def fugitives_chance(who: int, stored: Array) -> Array:
    """From bytes of that animal's tables, which hold the other's chance."""
    chances: Array = (stored - LOST if who == PURSUER else WON - stored) / SCALE
    return chances


class NotCoveredError(LookupError):
    """The state does not follow from the one that was solved."""


def begins_a_turn(state: PursuitState) -> bool:
    return state.stage is OPENING and not (state.played or state.interrupts)


def beginnings(state: PursuitState) -> set[PursuitState]:
    """The first states that begin a turn, whatever is chosen and rolled."""
    seen, waiting = {state}, [state]
    while waiting:
        if not begins_a_turn(each := waiting.pop()):
            steps = [roll for roll, _ in each.check.results()] if each.check else None
            new = {each.advance(step) for step in steps or each.legal_actions()} - seen
            seen |= new
            waiting += new
    return set(filter(begins_a_turn, seen))


def entry_of(plan: Plan, state: PursuitState) -> Entry | None:
    """For a state that begins a turn."""
    who, left = state.queue[0], state.setup.rounds - state.round + 1
    if left > plan.rounds or any(
        has > most for has, most in zip(state.uses, plan.uses, strict=True)
    ):
        raise NotCoveredError
    if not (plan.counts_hp or state.hp == plan.hp or plan.cannot_be_killed(state)):
        raise NotCoveredError
    turn = plan.turns[who]
    table = turn.tables.get(plan.key(mode_of(state)))
    if table is None or state.pd(FUGITIVE, PURSUER) > turn.radii[table]:
        return None
    own, other = (plan.turns[each].space.pose_numbers[state.pose(each)] for each in (who, 1 - who))
    return Entry(
        left, who, table, *divmod(own, FACINGS), *divmod(other, FACINGS), plan.lane(state.uses)
    )


class Reader:
    """It remembers every state that it has valued."""

    def __init__(self, plan: Plan, look_up: Callable[[Entry], float]) -> None:
        self.plan, self.look_up = plan, look_up
        self._known: dict[PursuitState, float] = {}

    def value(self, state: PursuitState, turns: int = 0) -> float:
        if state.outcome:
            return state.outcome.score
        if (value := self._known.get(state)) is None:
            if begins_a_turn(state):
                if entry := entry_of(self.plan, state):
                    value = self.look_up(entry)
                elif (turns := turns + 1) > _MOST_TURNS_PLAYED_OUT:
                    raise NotCoveredError
            value = self._known[state] = self.played_out(state, turns) if value is None else value
        return value

    def played_out(self, state: PursuitState, turns: int = 0) -> float:
        """The value by one step on the engine, even if the tables hold the state itself."""
        if not state.check:
            values = [self.value(state.advance(step), turns) for step in state.legal_actions()]
            return max(values) if state.to_act is FUGITIVES else min(values)
        rolled = [(state.advance(roll), chance) for roll, chance in state.check.results()]
        # A placement with no room is rolled again.
        rolled = [(after, chance) for after, chance in rolled if after != state]
        total = sum(chance * self.value(after, turns) for after, chance in rolled)
        return float(total / sum(chance for _, chance in rolled))
