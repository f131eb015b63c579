"""What each animal of a duel can do, as arrays over all its poses.

The moves come from the engine. The commonest tactics are modelled by their usual effect.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from hexchase.ai.pursuit.arrays import (
    Choices,
    Indices,
    Poses,
    Run,
    Study,
    Table,
    choices_of,
    mask_of,
    runs_of,
)
from hexchase.pursuit.abilities import Abilities
from hexchase.pursuit.animals import Kind
from hexchase.pursuit.board import MAJOR_OBSTACLES
from hexchase.pursuit.conditions import UNHARMED, Condition
from hexchase.pursuit.grid import LEFT, RIGHT, Pose, ahead, cell_of, distance, in_front_arc, turned
from hexchase.pursuit.move_table import MoveTable
from hexchase.pursuit.moves import move_of
from hexchase.pursuit.tactics.free_steps import Hurry
from hexchase.pursuit.tactics.harrying import Bash, Slap, Worry
from hexchase.pursuit.tactics.tactic import Shaping
from hexchase.pursuit.tactics.turning import TWIST_ALLOWANCE, Cut, Hover, Spin
from hexchase.pursuit.tactics.zig_zag import ZigZag


class Flight(NamedTuple):
    """The fugitive's ways."""

    runs: list[Run]
    rattled_runs: list[Run]
    staggered_runs: list[Run]
    vaults: list[Run]
    burst: Run
    twists: list[Run]
    out_of_zig_zag: Table


class Hunt(NamedTuple):
    """The pursuer's ways."""

    moves: Choices
    shaped_moves: Choices
    slowed_moves: Choices
    turns_instead: Choices
    cuts: Choices
    hurries: Choices
    rattles: Table
    bashes: Table
    pounces: Indices
    """For each pose of the fugitive, the pursuer's first pose on that hex, if it can pounce."""
    blocks: bool


def flight_of(fugitive: Abilities, rows: Poses, columns: Poses) -> Study[Flight]:
    runs = partial(runs_of, own=rows, pursuer=columns)
    vaults: list[Run] = []
    for reach in _shaped(fugitive):
        vaults += yield from runs(reach)
    onward = [columns.number(cell_of(ahead(pose))) // 6 for pose in rows.poses]
    ways = (LEFT, RIGHT) if fugitive.animal.allowance >= TWIST_ALLOWANCE else ()
    no_cells = np.empty((rows.size, 0), np.intp)
    near = yield from mask_of(lambda pose, at: distance(pose, at) <= ZigZag.within, rows, columns)
    return Flight(
        runs=(yield from runs(fugitive.plain)),
        rattled_runs=(yield from runs(fugitive.reach(frozenset({Condition.RATTLED})))),
        staggered_runs=(yield from runs(fugitive.reach(frozenset({Condition.STAGGERED})))),
        vaults=vaults,
        burst=Run(rows.mapped(ahead), np.array(onward)[:, None]),
        twists=[Run(rows.mapped(partial(turned, hexsides=way)), no_cells) for way in ways],
        out_of_zig_zag=~near,
    )


def hunt_of(pursuer: Abilities, rows: Poses, columns: Poses) -> Study[Hunt]:
    animal, has = pursuer.animal, {type(tactic) for tactic in pursuer.tactics}
    turns = (2 * LEFT, 2 * RIGHT) * (Spin in has) + (0, LEFT, RIGHT) * (Hover in has)
    cuts = (LEFT, RIGHT) * (Cut in has)
    hurries = (("F", "FF") if animal.kind is Kind.STALKER else ("F",)) * (Hurry in has)
    within = Worry.within if Worry in has else Slap.within if Slap in has else 0
    cover = MAJOR_OBSTACLES if animal.flies else frozenset()
    pounces = [
        columns.outside if pursuer.terrain[cell] in cover else columns.number(cell)
        for cell in rows.cells
    ]

    def rattles(pose: Pose, at: Pose) -> bool:
        return distance(pose, at) <= within and in_front_arc(pose, at)

    def bashes(pose: Pose, at: Pose) -> bool:
        return Bash in has and Bash().covers(pose, at)

    slowed = pursuer.reach(frozenset({Condition.SLOWED}))
    return Hunt(
        moves=(yield from choices_of([pursuer.plain], columns)),
        shaped_moves=(yield from choices_of(_shaped(pursuer), columns)),
        slowed_moves=(yield from choices_of([slowed], columns)),
        turns_instead=(yield from _any_of([partial(turned, hexsides=n) for n in turns], columns)),
        cuts=(yield from _any_of([partial(turned, hexsides=n) for n in cuts], columns)),
        hurries=(yield from _any_of([move_of(letters).end for letters in hurries], columns)),
        rattles=(yield from mask_of(rattles, rows, columns)),
        bashes=(yield from mask_of(bashes, rows, columns)),
        pounces=np.repeat(pounces, 6),
        blocks=not animal.flies,
    )


def _shaped(abilities: Abilities) -> list[MoveTable]:
    tactics = [tactic for tactic in abilities.tactics if isinstance(tactic, Shaping)]
    return [abilities.reach(UNHARMED, tactic) for tactic in tactics]


def _any_of(changes: Sequence[Callable[[Pose], Pose]], poses: Poses) -> Study[Choices]:
    ends = np.array([poses.mapped(change) for change in changes], np.intp)
    yield
    return Choices(ends.reshape(-1, poses.size).T.tolist())
