"""Decides which duels of a chase get tables, and on what part of the board."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeVar

from hexchase.ai.pursuit.distance_home import NO_WAY, DistanceHome, spread
from hexchase.ai.pursuit.duel_tables.region import Region
from hexchase.ai.pursuit.duel_tables.table import DuelTable
from hexchase.ai.pursuit.duel_tables.turns import turns_of
from hexchase.pursuit.abilities import Abilities, abilities
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, cell_of, neighbours
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

T = TypeVar("T")
Work = Generator[None, None, T]
"""It pauses every few milliseconds, and can be taken up again at the next decision."""

MOST_USES = 7
MOST_LANES = 32
"""A lane is one pair of counts of uses."""
MOST_KINDS_OF_DUEL = 3
COLUMNS_TO_A_ROW = 1.6
MOST_CELLS = 420
FARTHEST_FROM_HOME = 42
MOST_SURVEYED = 2500
ROOM_TO_DODGE = 4
"""So near to home, or to where the fugitive is, a hex off its way still matters."""
CORE = 0.8
"""The share of its cells where a table is trusted to have room around the fugitive."""


class Pairing(NamedTuple):
    """Animals that share one table, because they move alike."""

    fugitives: list[int]
    pursuers: list[int]


class Planned(NamedTuple):
    pairing: Pairing
    table: DuelTable
    places: dict[int, set[Cell]]
    """Where each animal may be for the table to serve it well."""


def pairings(state: PursuitState) -> list[Pairing]:
    """With too many kinds of duel, animals that differ only in their tactics share a table."""
    for manner in (_manner, _gait):
        sides: list[dict[Hashable, list[int]]] = [{}, {}]
        for side, members in zip(sides, (state.running(), state.setup.pursuers), strict=True):
            for who in members:
                side.setdefault(manner(state.abilities[who]), []).append(who)
        found = [Pairing(f, p) for f in sides[0].values() for p in sides[1].values()]
        if len(found) <= MOST_KINDS_OF_DUEL:
            return found
    return found if len(found) <= 2 * MOST_KINDS_OF_DUEL else []


def _gait(each: Abilities) -> Hashable:
    return each.animal.kind, each.animal.allowance


def _manner(each: Abilities) -> Hashable:
    return _gait(each), each.animal.traits, each.animal.age, each.animal.profession


def plan(
    state: PursuitState, home: DistanceHome, pairing: Pairing, entries: int
) -> Work[Planned | None]:
    """An empty table of about so many entries, unless the fugitives have nowhere to go."""
    terrain = state.setup.board.terrain
    own, theirs = (min(max(1, *(state.uses[who] for who in side)), MOST_USES) for side in pairing)
    theirs = min(theirs, MOST_LANES // (own + 1) - 1)
    detours = yield from _detours(state, home, pairing.fugitives)
    placed = [who for who in pairing.pursuers if state.poses[who] is not None]
    short_cuts = yield from _detours(state, home, placed)
    short_cuts |= {cell_of(state.pose(who)): 0.0 for who in placed}
    hunted = _hunting_ground(state, pairing.pursuers[0], detours, short_cuts)
    pairs = entries / (36 * (own + 1) * (theirs + 1))
    shape = COLUMNS_TO_A_ROW * (2 if state.animal(pairing.pursuers[0]).flies else 1)
    width = max(min(len(hunted), MOST_CELLS, round((pairs * shape) ** 0.5)), 1)
    rows = sorted(detours, key=detours.__getitem__)[: min(int(pairs / width), width)]
    homes = sum(terrain[cell] is Terrain.REFUGE for cell in rows)
    if homes == len(rows):
        return None
    core = set(rows if len(rows) == len(detours) else rows[: round(CORE * len(rows))])
    rows = rows[::-1] if state.setup.goal is Goal.SURVIVE else sorted(rows, key=home.from_cell)
    rows.sort(key=lambda cell: terrain[cell] is not Terrain.REFUGE)
    cells = list(dict.fromkeys([*rows, *hunted]))[:width]
    yield
    start = duel_of(state, pairing)
    turns = turns_of(start, rows)
    yield
    table = DuelTable(start, Region(terrain, cells, len(rows)), homes, turns, (own, theirs))
    places = dict.fromkeys(pairing.fugitives, core) | {who: set(cells) for who in pairing.pursuers}
    return Planned(pairing, table, places)


def _detours(
    state: PursuitState, home: DistanceHome, animals: Sequence[int]
) -> Work[dict[Cell, float]]:
    """How far out of its way some animal would have to go to come to each hex."""
    detours: dict[Cell, float] = {}
    for who in animals:
        start = cell_of(state.pose(who))
        whole_way = home.from_cell(start, 0)
        nearest = islice(
            spread(state.setup.board, [start]), int(MOST_SURVEYED / len(animals) ** 0.5)
        )
        for nth, (cell, away) in enumerate(nearest):
            if state.setup.goal is Goal.SURVIVE:
                detours[cell] = min(away, detours.get(cell, NO_WAY))
            elif (left := home.from_cell(cell)) <= FARTHEST_FROM_HOME:
                detour = max(away + left - whole_way, 0) + 0.02 * left
                if left <= ROOM_TO_DODGE or away < ROOM_TO_DODGE:
                    detour *= 0.6
                detours[cell] = min(detour, detours.get(cell, NO_WAY))
            if nth % 256 == 0:
                yield
    return detours


def _hunting_ground(
    state: PursuitState, pursuer: int, detours: dict[Cell, float], short_cuts: dict[Cell, float]
) -> list[Cell]:
    """The pursuers' hexes, the likeliest first: their own ways to head it off too."""
    terrain, hunter, ranks = state.setup.board.terrain, state.animal(pursuer), dict(detours)
    for cell, detour in short_cuts.items():
        ranks[cell] = min(detour, ranks.get(cell, NO_WAY))
    shore = list(ranks) if hunter.flies else []
    for cell in shore:
        for beside in neighbours(cell):
            if terrain.get(beside) is Terrain.WATER and beside not in ranks:
                ranks[beside] = ranks[cell] + 1.5
                shore.append(beside)
    return sorted(ranks, key=ranks.__getitem__)


def duel_of(state: PursuitState, pairing: Pairing) -> PursuitState:
    """The board with only one animal from each side of the pairing."""
    fugitive, pursuer = (state.animal(side[0]) for side in pairing)
    if len({state.animal(who).profession for who in pairing.fugitives}) > 1:
        fugitive = replace(fugitive, profession=None)
    duel = replace(state.setup, animals=(fugitive, replace(pursuer, target=0)), catches=1)
    return PursuitState(duel, abilities(duel))
