"""Random positions that the tables hold."""

from random import Random

import numpy as np

from hexchase.ai.pursuit.solver.modes import FIELDS
from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.space import FACINGS, FUGITIVE
from hexchase.pursuit import rules
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.position import OPENING
from hexchase.pursuit.state import PursuitState

_RADII = (2, 4, 6, 9, 1000)
"""Each is as likely to limit the PD, since most of what happens does so at close range."""


def any_beginning(
    plan: Plan, who: int, left: int, placed: int, cell: int, random: Random
) -> PursuitState | None:
    """The beginning of a turn, with the `placed` animal in a given hex. It may find none."""
    turn, space = plan.turns[who], plan.turns[placed].space
    modes = [*turn.tables]
    mode = random.choice([modes[0], random.choice(modes)])
    radius = min(turn.radii[turn.tables[mode]], random.choice(_RADII))
    near = np.flatnonzero(space.distances[cell] <= radius).tolist()
    if not near:
        return None
    state = PursuitState(plan.setup, abilities(plan.setup))
    for field, value in zip(FIELDS, mode, strict=True):
        setattr(state, field, value)
    cells = space.both(space.cells[cell], space.other_cells[random.choice(near)])
    if state.stage is not OPENING or cells[FUGITIVE] in plan.setup.board.refuges:
        return None
    state.poses = tuple(each + random.randrange(FACINGS) for each in cells)
    state.uses = tuple(random.randint(0, most) for most in plan.uses)
    state.origin, state.round = state.poses[who], plan.setup.rounds - left + 1
    rules.proceed(state)
    return state
