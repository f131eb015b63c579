"""How much time and memory a duel takes to solve, and whether it can be solved at all."""

from math import ceil
from typing import NamedTuple

import psutil

from hexchase.ai.pursuit.solver.errors import UnsolvableError
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.reach import Focus
from hexchase.ai.pursuit.solver.space import FACINGS, FUGITIVE, PURSUER, hexes_of
from hexchase.ai.pursuit.solver.sweep import turns_to_solve
from hexchase.ai.pursuit.solver.tables import block_counts
from hexchase.core.state import State
from hexchase.core.text import counted
from hexchase.pursuit.state import PursuitState

MOST_BYTES = 4 * 10**9
"""No board may take more, however much memory is free."""
_BASE_BYTES = 200 * 10**6
_KEPT_SHARE = 0.08
"""What compression leaves of a round that is kept for play."""
_BYTES_A_SECOND = 12e9
_USUAL_TABLES, _USUAL_PASSES = 5, 330
"""For a plain fugitive and a mature fox, in tables and operations that cover the whole board."""


class Cost(NamedTuple):
    """`seconds` is for one core of an ordinary computer. It is the same on every one."""

    seconds: float
    bytes: int


def duel(state: State) -> PursuitState:
    if not isinstance(state, PursuitState):
        raise UnsolvableError("only the hex pursuit can be solved")
    if len(state.setup.animals) != 2:
        raise UnsolvableError("only a duel, one fugitive against one pursuer, can be solved")
    return state


def _table_bytes(state: PursuitState) -> int:
    size = 1
    for who in (FUGITIVE, PURSUER):
        size *= len(hexes_of(state.setup, who)) * FACINGS * (state.uses[who] + 1)
    return size


def rough_cost(state: State) -> Cost:
    """At once, from the size alone. Raises UnsolvableError if that already rules the board out."""
    state = duel(state)
    size, rounds = _table_bytes(state), state.setup.rounds - state.round + 1
    refuse_beyond_memory(_BASE_BYTES + 2 * size, "at least")
    return Cost(rounds * size * _USUAL_PASSES / _BYTES_A_SECOND, _BASE_BYTES + _USUAL_TABLES * size)


def cost_of(plan: Plan, kept: bool, focus: Focus | None = None) -> Cost:
    """`kept` is whether every round is kept, for play."""
    block = FACINGS * FACINGS * plan.lanes
    tables = [int(block_counts(turn).sum()) * block for turn in plan.turns]
    rounds_kept = int(tables[FUGITIVE] * plan.rounds * _KEPT_SHARE) if kept else 0
    passes = [
        sum(turn.space.pairs_within[task.radius] for task in turn.tasks) / turn.space.distances.size
        for turn in plan.turns
    ]
    blocks = sum(turn.pairs * passes[turn.who] for turn in turns_to_solve(plan, focus))
    seconds = blocks * block / _BYTES_A_SECOND
    return Cost(seconds, _BASE_BYTES + sum(tables) + rounds_kept)


def refuse_beyond_memory(needed: int, how: str = "about") -> None:
    free = psutil.virtual_memory().available
    if needed > min(free, MOST_BYTES):
        limit = "is the limit" if free > MOST_BYTES else "is free"
        raise UnsolvableError(
            f"it needs {how} {size_text(needed)} of memory, and"
            f" {size_text(min(free, MOST_BYTES))} {limit}; a smaller map or fewer uses need less"
        )


def size_text(count: int) -> str:
    return f"{count / 1e9:,.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"


def duration_text(seconds: float) -> str:
    if seconds < 100:
        return counted(ceil(seconds), "second")
    return (
        counted(round(seconds / 60), "minute") if seconds < 7200 else f"{seconds / 3600:,.0f} hours"
    )
