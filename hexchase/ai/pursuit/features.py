"""What the evaluator looks at in the duel between one fugitive and one pursuer."""

from functools import lru_cache
from typing import NamedTuple

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.tables import USE, Duel
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.board import MAJOR_OBSTACLES, OBSTACLES
from hexchase.pursuit.conditions import NO_TACTICS, NO_TURN, Condition, Conditions, allowance_under
from hexchase.pursuit.grid import (
    CELL_BITS,
    FACING_BITS,
    Pose,
    ahead,
    distance,
    in_front_arc,
    turned,
)
from hexchase.pursuit.setup import Goal, Setup

SLOWED, STAGGERED, DUSTED = Condition.SLOWED, Condition.STAGGERED, Condition.DUSTED
FARTHEST_TURNS = 10.0


class Standing(NamedTuple):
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
    fooled: bool
    """The pursuer cannot pounce in its next turn."""
    turns_left: int


class Pair:
    """One fugitive and one pursuer on their board."""

    def __init__(self, setup: Setup, homing: DistanceHome, fugitive: int, pursuer: int) -> None:
        self.homing = homing
        self.terrain = setup.board.terrain
        self.refuges = setup.board.refuges
        self.survival = setup.goal is Goal.SURVIVE
        self.runner, self.hunter = (abilities(setup)[who] for who in (fugitive, pursuer))
        runner, hunter = self.runner.animal, self.hunter.animal
        names = {tactic.name for tactic in self.hunter.tactics}
        self.flies = hunter.flies
        self.constants = (
            self.survival,
            hunter.flies,
            min(runner.allowance, 6) - 3,
            0 if hunter.flies else max(-2, min(hunter.allowance - runner.allowance, 4)) / 2,
            hunter.flies * (hunter.allowance - 12) / 4,
            max(-4, min(runner.ratings.spd - hunter.ratings.wits, 4)) / 2,
            "worry" in names,
            "bash" in names,
            "hurl" in names,
            len(self.runner.tactics) - 8,
        )

    def features(self, standing: Standing) -> list[float]:
        _, _, here, there, uses, wits, harms, hindrances, hunting, fooled, turns_left = standing
        runner, hunter, terrain = self.runner.animal, self.hunter.animal, self.terrain
        cell, their_cell = here & CELL_BITS, there & CELL_BITS
        home, speed = self.homing[here], runner.allowance
        turns_home = min(home / speed, FARTHEST_TURNS)
        turns = min(turns_home, turns_left) if self.survival else turns_home
        pd, their_turning, own_turning = _bearings(
            cell - their_cell, there & FACING_BITS, here & FACING_BITS
        )
        lead = max(-8.0, min(self.homing.from_cell(their_cell, home) - home, 12.0))
        closing = max(hunter.allowance - speed * max(-1.0, min(lead / (pd + 0.5), 1.0)), 0.5)
        contact = max(pd + 2 * their_turning - hunting * hunter.allowance, 0) / closing
        covered = self.flies and terrain[cell] in MAJOR_OBSTACLES
        in_reach = self.hunter.reach(hindrances).lands_on(there, cell) and not (covered or fooled)
        at_the_door = (
            home <= speed + 2
            and not harms & NO_TURN
            and self.runner.reach(harms).lands_in(here, self.refuges)
        )
        onward = terrain.get(ahead(here) & CELL_BITS)
        return [
            *self.constants,
            (uses + min(uses, 6)) / 4,
            uses == 0,
            (wits + 3 * min(wits, 5)) / 8,
            wits == 0,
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
            in_reach and hunting and (uses == 0 or onward not in runner.habitat),
            at_the_door,
            at_the_door and not hunting,
            covered,
            terrain[cell] in OBSTACLES,
            onward not in runner.habitat,
            allowance_under(hunter.allowance, hindrances) < hunter.allowance,
            DUSTED in hindrances and wits > 0,
            fooled,
            bool(harms & NO_TACTICS),
            STAGGERED in harms or bool(harms & NO_TURN),
            bool(harms & NO_TURN),
            0 if self.survival else max(0, min(4 - turns_left + home / speed, 6)) / 2,
            0 if self.survival else max(0, min(home / speed - turns_left, 2)),
        ]


def table_features(duel: Duel, standing: Standing) -> list[float] | None:
    """How the fugitive's uses compare with those it needs; None outside the tables."""
    _, _, here, there, uses, wits, harms, hindrances, hunting, fooled, _ = standing
    row, column = duel.rows.index.get(here), duel.columns.index.get(there)
    if row is None or column is None:
        return None
    layers = duel.layers
    needs = []
    for layer in (layers[min(wits, len(layers) - 1)], layers[0]):
        if harms & NO_TURN or (hunting and not fooled):
            table = layer.slowed if SLOWED in hindrances else layer.hunting
        elif STAGGERED in harms:
            table = layer.staggered
        else:
            table = layer.rattled if harms & NO_TACTICS else layer.fleeing
        needs.append(table.item(row, column) / USE)
    spare, spare_if_unaided = uses - needs[0], uses - needs[1]
    return [
        max(-4.0, min(spare, 3.0)) / 2,
        spare > -0.75,
        spare > 0.25,
        spare > -1.75,
        max(-4.0, min(spare_if_unaided, 3.0)) / 2,
        spare_if_unaided > -0.75,
        needs[0] / 4,
    ]


@lru_cache(maxsize=1 << 15)
def _bearings(offset: int, hunter: int, runner: int) -> tuple[int, int, int]:
    """PD, and how many hexsides each must turn to have the other in its front arc."""

    def turning(facing: int, other: int) -> int:
        hexsides = (n for n in (0, 1, -1, 2, -2) if in_front_arc(turned(facing, n), other))
        return abs(next(hexsides, 0))

    return distance(offset, 0), turning(hunter, offset), turning(runner, -offset)
