"""Checks a plan against the engine, so that a rule it has misread is refused, and not misvalued."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

import numpy as np

from hexchase.ai.pursuit.solver.batch import Batch
from hexchase.ai.pursuit.solver.errors import UnsolvableError
from hexchase.ai.pursuit.solver.graph import LOST, SCALE
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.reading import Entry, Reader, entry_of
from hexchase.ai.pursuit.solver.sampling import any_beginning
from hexchase.ai.pursuit.solver.space import FUGITIVE, PURSUER
from hexchase.ai.pursuit.solver.tables import Tables
from hexchase.pursuit.state import PursuitState

ROUNDING = 2.5 / SCALE
"""How far one turn's values can stray, with a byte for each."""
_POSITIONS = {FUGITIVE: 10, PURSUER: 30}
_POSITIONS_A_HEX = 5
_NOISE = 100_003


def differences(plan: Plan, who: int, random: Random) -> Iterator[tuple[PursuitState, float]]:
    """Endless beginnings of a turn, each with how far the plan is from really playing it.

    Both play into tables of noise, in which few entries are good, so that every choice counts.
    """
    noise = LOST + SCALE * np.random.default_rng(random.getrandbits(32)).random(_NOISE) ** 12
    if who == PURSUER and plan.rounds == 1:
        noise[:] = plan.time_up()
    other = plan.turns[1 - who]
    while True:
        cell = random.randrange(len(other.space.cells))
        following = Tables(other, plan.lanes, other.space.cells_near(cell, plan.turns[who].push))
        following.blocks[:] = np.resize(noise.astype(np.uint8), following.blocks.shape)
        batch = Batch(plan, who, [cell], following)
        blocks = dict(batch.run())
        for _ in range(_POSITIONS_A_HEX):
            state = any_beginning(plan, who, plan.rounds, 1 - who, cell, random)
            if state and (entry := entry_of(plan, state)):
                planned = entry.chance_in_block(
                    blocks[entry.table][batch.rows.pairs[0, entry.cell]]
                )
                least, most = _played(plan, state, following)
                yield state, max(least - planned, planned - most)


def _played(plan: Plan, state: PursuitState, following: Tables) -> tuple[float, float]:
    """The least and the most that it can be worth: the engine plays on past a lost turn."""
    who, beyond = state.queue[0], []

    def value(otherwise: float) -> float:
        def look_up(entry: Entry) -> float:
            if (entry.who, entry.left) == (1 - who, plan.rounds - who):
                return entry.chance_in(following)
            beyond.append(entry)
            return otherwise

        return Reader(plan, look_up).played_out(state)

    least = value(0)
    return least, value(1) if beyond else least


def check(plan: Plan, tick: Callable[[], None]) -> None:
    for who, count in _POSITIONS.items():
        for state, difference in islice(differences(plan, who, Random(0)), count):
            tick()
            if difference > ROUNDING:
                raise UnsolvableError(
                    f"the solver's tables cannot hold what {state.name(who)} can do in a turn"
                )
