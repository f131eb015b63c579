"""What the networks look at in the duel between one fugitive and one pursuer.

No feature names or counts a tactic: the networks learn what each class and age of hunter can do.
"""

from functools import lru_cache
from typing import NamedTuple

from hexchase.ai.pursuit.distance_home import NO_WAY, DistanceHome
from hexchase.ai.pursuit.duel_tables.table import WON, DuelTable
from hexchase.ai.pursuit.duel_tables.turns import TurnKind
from hexchase.ai.system_ai import logit
from hexchase.pursuit.animals import Age, Kind
from hexchase.pursuit.board import MAJOR_OBSTACLES, OBSTACLES
from hexchase.pursuit.conditions import (
    HELPFUL,
    NO_TACTICS,
    NO_TURN,
    Condition,
    Conditions,
    allowance_under,
)
from hexchase.pursuit.grid import (
    CELL_BITS,
    FACING_BITS,
    Cell,
    Pose,
    ahead,
    distance,
    in_front_arc,
    neighbours,
    turned,
)
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

FARTHEST_TURNS = 12.0
FIRST_LEFT_OUT = 6
"""Where, in `table_features`, those begin that say what the table has left out."""


class DuelKey(NamedTuple):
    """All that the value of a duel depends on."""

    fugitive: int
    pursuer: int
    fugitive_pose: Pose
    pursuer_pose: Pose
    fugitive_uses: int
    pursuer_uses: int
    fugitive_conditions: Conditions
    pursuer_conditions: Conditions
    pursuer_next: bool
    turns_left: int
    """The fugitive's."""
    tricked: bool
    """The fugitive has just played a tactic, which the pursuer may answer."""
    begun: bool
    """The turn that opens has already had a tactic, which cannot be played again."""


def duel_key(state: PursuitState, fugitive: int, pursuer: int) -> DuelKey:
    """The duel as a turn opens. A turn that one of the two must lose is passed over."""
    queue, poses, uses, conditions = state.queue, state.poses, state.uses, state.conditions
    own, theirs = conditions[fugitive], conditions[pursuer]
    to_move = fugitive in queue
    pursuer_next = not to_move and pursuer in queue
    if pursuer_next and (state.lost[pursuer] == fugitive or (theirs and theirs & NO_TURN)):
        pursuer_next, theirs = False, theirs - theirs
    elif not pursuer_next and own and own & NO_TURN:
        pursuer_next, own = True, own - own
    # A tactic that shapes the move, or pays for others, has cost a use but done nothing yet.
    refund = bool(state.shaping or state.free_plays)
    return tuple.__new__(
        DuelKey,
        (
            fugitive,
            pursuer,
            poses[fugitive],
            poses[pursuer],
            uses[fugitive] + (refund and queue[0] == fugitive),
            uses[pursuer] + (refund and queue[0] == pursuer),
            own,
            theirs,
            pursuer_next,
            state.setup.rounds - state.round + to_move,
            fugitive in state.memory.tricked or fugitive in state.memory.reacted_last_round,
            bool(state.played) and queue[0] == (pursuer if pursuer_next else fugitive),
        ),
    )


class Features:
    """Of one fugitive and one pursuer on their board."""

    def __init__(
        self, state: PursuitState, home: DistanceHome, fugitive: int, pursuer: int
    ) -> None:
        self.home = home
        self.terrain = state.setup.board.terrain
        self.refuges = state.setup.board.refuges
        self.surviving = state.setup.goal is Goal.SURVIVE
        self.runner, self.hunter = state.abilities[fugitive], state.abilities[pursuer]
        runner, hunter = self.runner.animal, self.hunter.animal
        self.ditches = state.setup.ditches
        self._cover: dict[Cell, float] = {}
        self.constants = (
            self.surviving,
            hunter.flies,
            min(runner.allowance, 6) - 3,
            0 if hunter.flies else max(-2, min(hunter.allowance - runner.allowance, 4)) / 2,
            hunter.flies * (hunter.allowance - 12) / 4,
            max(-4, min(runner.ratings.spd - hunter.ratings.wits, 4)) / 2,
            bool(self.ditches),
            hunter.kind is Kind.CHASER,
            hunter.kind is Kind.STALKER,
            hunter.age.at_least(Age.MATURE),
            hunter.age is Age.APEX and hunter.kind is Kind.BRUTE,
        )

    def __call__(self, key: DuelKey) -> list[float]:
        _, _, here, there, uses, their_uses, own, theirs, hunting, turns_left, _, begun = key
        runner, hunter, terrain = self.runner.animal, self.hunter.animal, self.terrain
        cell, their_cell = here & CELL_BITS, there & CELL_BITS
        home, speed = self.home[here], runner.allowance
        turns_home = min(home / speed, FARTHEST_TURNS)
        turns = min(turns_home, turns_left) if self.surviving else turns_home
        late = 0 if self.surviving else home / speed - turns_left
        pd, their_turning, own_turning = _bearings(
            cell - their_cell, there & FACING_BITS, here & FACING_BITS
        )
        lead = self.home.from_cell(their_cell, home if hunter.flies else NO_WAY) - home
        if not hunter.flies:  # Two who are far apart on the way home have a wall between them.
            pd = max(pd, min(int(abs(lead)) // 2 - 2, 20))
        lead = max(-8.0, min(lead, 12.0))
        closing = max(hunter.allowance - speed * max(-1.0, min(lead / (pd + 0.5), 1.0)), 0.5)
        contact = max(pd + 2 * their_turning - hunting * hunter.allowance, 0) / closing
        covered = hunter.flies and terrain[cell] in MAJOR_OBSTACLES
        fooled = Condition.MISJUDGING in theirs
        in_reach = self.hunter.reach(theirs).lands_on(there, cell) and not (covered or fooled)
        at_the_door = home <= speed + 2 and self.runner.reach(own).lands_in(here, self.refuges)
        cornered = terrain.get(ahead(here) & CELL_BITS) not in runner.habitat
        return [
            *self.constants,
            (uses + min(uses, 6)) / 4,
            uses == 0,
            (their_uses + 3 * min(their_uses, 5)) / 8,
            their_uses == 0,
            turns / 3,
            max(turns - contact, 0) / 3,
            min(contact, 4) / 2,
            lead / 6,
            min(pd, 12) / 4,
            pd <= 3,
            their_turning / 2,
            own_turning / 2,
            hunting,
            in_reach and hunting,
            in_reach,
            in_reach and hunting and (uses == 0 or cornered),
            at_the_door,
            at_the_door and not hunting,
            bool(uses and self.ditches) and self.runner.reach(own).lands_in(here, self.ditches),
            begun and hunting,
            begun and not hunting,
            covered,
            terrain[cell] in OBSTACLES,
            cornered,
            self._cover_around(cell),
            self._cover_around(their_cell),
            bool(theirs) and allowance_under(hunter.allowance, theirs) < hunter.allowance,
            bool(theirs) and not theirs <= {Condition.DUSTED},
            bool(own & NO_TACTICS),
            bool(own) and allowance_under(speed, own) < speed,
            bool(own & HELPFUL),
            max(0, min(8 + late, 10)) / 4,
            max(0, min(3 + late, 5)) / 2,
            self.surviving * min(turns_left, 12) / 4,
        ]

    def _cover_around(self, cell: Cell) -> float:
        if cell not in self._cover:
            near = map(self.terrain.get, neighbours(cell))
            self._cover[cell] = sum(each in OBSTACLES for each in near) / 2
        return self._cover[cell]


def table_features(table: DuelTable, home: DistanceHome, key: DuelKey) -> list[float] | None:
    """Its log-odds, and what a use more or less would make of them. None outside the table."""
    _, _, here, there, uses, their_uses, own, theirs, hunting, turns_left, tricked, begun = key
    region, (most, their_most) = table.region, table.uses
    row, column = region.numbers.get(here, region.outside), region.numbers.get(there)
    if column is None or row >= 6 * region.rows:
        return None
    lanes = table.nearest(tuple.__new__(TurnKind, (hunting, (own, theirs), tricked)))[
        row, column
    ].tolist()
    step = their_most + 1
    lane = min(uses, most) * step + min(their_uses, their_most)
    value = lanes[lane]
    turns = min(home[here] / table.start.animal(0).allowance, FARTHEST_TURNS)
    late = -FARTHEST_TURNS if table.surviving else turns - turns_left
    # The table takes 1 off for each turn. Most of that is given back: the rest keeps it hurrying.
    restored = value + 0.75 * turns * (value > 0 and not table.surviving)
    return [
        logit(min(restored + 0.7, WON + 0.7) / (WON + 1.4)),
        (lanes[lane + step if uses < most else lane] - value) / 128,
        (value - lanes[lane - step if uses else lane]) / 128,
        (lanes[lane - 1 if their_uses else lane] - value) / 128,
        (lanes[lane - lane % step] - value) / 128,
        turns / 4,
        # From here on, each is 0 unless the position has something that the table leaves out.
        value == 0,
        min(their_uses - their_most, 2) if their_uses > their_most else 0,
        max(3 / (table.passes + 1) - 0.5, 0),
        max(0, min(8 + late, 10)) / 4,
        max(0, min(3 + late, 5)) / 2,
        table.surviving,
        table.surviving * max(5 - turns_left, 0) / 2,
        begun and hunting,
        begun and not hunting,
        len(own - HELPFUL) > (not hunting),
        len(theirs) > hunting,
    ]


@lru_cache(maxsize=1 << 15)
def _bearings(offset: int, hunter: int, runner: int) -> tuple[int, int, int]:
    """PD, and how many hexsides each must turn to have the other in its front arc."""

    def turning(facing: int, other: int) -> int:
        hexsides = (n for n in (0, 1, -1, 2, -2) if in_front_arc(turned(facing, n), other))
        return abs(next(hexsides, 0))

    return distance(offset, 0), turning(hunter, offset), turning(runner, -offset)
