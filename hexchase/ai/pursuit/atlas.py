"""Decides which duels of a scenario get tables, on what part of the board, and looks them up."""

from collections.abc import Hashable
from itertools import islice
from time import perf_counter

from hexchase.ai.pursuit.arrays import Poses, Study
from hexchase.ai.pursuit.distance_home import NO_WAY, DistanceHome, spread
from hexchase.ai.pursuit.tables import Duel, solve
from hexchase.pursuit.abilities import Abilities, abilities
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, cell_of, distance, neighbours
from hexchase.pursuit.setup import Goal, Setup

FUGITIVE_CELLS = 340
PURSUER_CELLS = 480
MOST_LAYERS = 3
MOST_DUELS = 6
"""These four keep the tables of a scenario to about 120 MB."""
MOST_SURVEYED = 4000


class DuelTables:
    """`duels` stays empty until all are solved, so that no search mixes old values with new."""

    def __init__(self, setup: Setup, homing: DistanceHome) -> None:
        self.duels: dict[tuple[int, int], Duel] = {}
        # The work does not refer to the atlas, so half-built tables are freed when it is dropped.
        self._work = _solve(setup, homing, self.duels)

    def study(self, deadline: float | None) -> None:
        """Work on the tables until they are done, or until the deadline."""
        for _ in self._work:
            if deadline is not None and perf_counter() > deadline:
                return


def _solve(setup: Setup, homing: DistanceHome, solved: dict[tuple[int, int], Duel]) -> Study[None]:
    cast = abilities(setup)
    alike: dict[Hashable, list[tuple[int, int]]] = {}
    for fugitive in setup.fugitives:
        for pursuer in setup.pursuers:
            key = _manner(cast[fugitive]), _manner(cast[pursuer])
            alike.setdefault(key, []).append((fugitive, pursuer))
    if len(alike) > MOST_DUELS or not (setup.board.refuges or setup.goal is Goal.SURVIVE):
        return
    scale = min(1.0, (2 / len(alike)) ** 0.5)
    most_layers = MOST_LAYERS if len(alike) == 1 else MOST_LAYERS - 1
    duels = {}
    for pairs in alike.values():
        runner, hunter = (cast[who] for who in pairs[0])
        cells = yield from _by_importance(setup, {who for who, _ in pairs})
        own = _habitat(runner, cells, int(FUGITIVE_CELLS * scale))
        own.sort(key=homing.from_cell)
        hunted = _habitat(hunter, cells, int(PURSUER_CELLS * scale))
        duel = Duel(Poses(own), Poses(hunted), [])
        uses = max(setup.animals[who].full_uses for _, who in pairs)
        layers = min(uses + 1, most_layers)
        yield from solve(runner, hunter, duel, layers, setup.goal is Goal.SURVIVE)
        duels.update(dict.fromkeys(pairs, duel))
    solved.update(duels)


def _by_importance(setup: Setup, fugitives: set[int]) -> Study[list[Cell]]:
    """The hexes, those on the fugitives' way and near its end first."""
    terrain = setup.board.terrain
    starts = [start for who in fugitives if (start := setup.animals[who].start) is not None]
    surviving = setup.goal is Goal.SURVIVE
    sources = {*setup.board.refuges, *(map(cell_of, starts) if surviving else ())}
    remoteness: dict[Cell, float] = {}
    for nth, (cell, effort) in enumerate(islice(spread(setup.board, sources), MOST_SURVEYED)):
        away = min(distance(cell, start) for start in starts)
        remoteness[cell] = away + (0 if surviving else 1.2 * effort)
        for beside in neighbours(cell):
            if terrain.get(beside) is Terrain.WATER:  # where a raptor may go
                remoteness.setdefault(beside, remoteness[cell] + 1)
        if nth % 100 == 0:
            yield
    if len(terrain) <= PURSUER_CELLS:
        remoteness = dict.fromkeys(terrain, NO_WAY) | remoteness
    return sorted(remoteness, key=remoteness.__getitem__)


def _habitat(abilities: Abilities, cells: list[Cell], most: int) -> list[Cell]:
    terrain = abilities.terrain
    return [cell for cell in cells if abilities.animal.may_enter(terrain[cell])][:most]


def _manner(abilities: Abilities) -> Hashable:
    """What makes two animals' tables the same."""
    animal = abilities.animal
    moving = tuple(tactic for tactic in abilities.tactics if tactic.steers)
    return animal.kind, animal.allowance, animal.traits, moving, animal.age
