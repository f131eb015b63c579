"""Decides which duels of a scenario get tables, on what part of the board, and looks them up."""

from collections.abc import Hashable
from time import perf_counter

from hexchase.ai.pursuit.arrays import Study
from hexchase.ai.pursuit.homing import NO_WAY, Homing, efforts_from
from hexchase.ai.pursuit.tables import Duel
from hexchase.pursuit.grid import Cell, cell_of
from hexchase.pursuit.repertoire import Repertoire, repertoires
from hexchase.pursuit.setup import Goal, Setup

FUGITIVE_CELLS = 340
PURSUER_CELLS = 480
MOST_LAYERS = 3
MOST_DUELS = 6
"""These four keep the tables of a scenario to about 120 MB."""


class Atlas:
    """`duels` stays empty until all are solved, so that no search mixes old values with new."""

    def __init__(self, setup: Setup, homing: Homing) -> None:
        self.setup = setup
        self.homing = homing
        self.duels: dict[tuple[int, int], Duel] = {}
        self._work = self._solve()

    def study(self, deadline: float | None) -> None:
        """Work on the tables until they are done, or until the deadline."""
        for _ in self._work:
            if deadline is not None and perf_counter() > deadline:
                return

    def _solve(self) -> Study[None]:
        setup, cast = self.setup, repertoires(self.setup)
        alike: dict[Hashable, list[tuple[int, int]]] = {}
        for fugitive in setup.fugitives:
            for pursuer in setup.pursuers:
                key = _manner(cast[fugitive]), _manner(cast[pursuer])
                alike.setdefault(key, []).append((fugitive, pursuer))
        if len(alike) > MOST_DUELS:
            return
        scale = min(1.0, (2 / len(alike)) ** 0.5)
        most_layers = MOST_LAYERS if len(alike) == 1 else MOST_LAYERS - 1
        duels = {}
        for pairs in alike.values():
            fugitive, pursuer = (cast[who] for who in pairs[0])
            cells = yield from self._by_importance({who for who, _ in pairs})
            own = self._habitat(fugitive, cells, int(FUGITIVE_CELLS * scale))
            own.sort(key=lambda cell: self.homing.by_cell.get(cell, NO_WAY))
            hunted = self._habitat(pursuer, cells, int(PURSUER_CELLS * scale))
            duel = Duel(fugitive, pursuer, own, hunted, setup.goal is Goal.SURVIVE)
            uses = max(setup.animals[who].full_uses for _, who in pairs)
            yield from duel.solve(min(uses + 1, most_layers))
            duels.update(dict.fromkeys(pairs, duel))
        self.duels = duels

    def _by_importance(self, fugitives: set[int]) -> Study[list[Cell]]:
        """The hexes, those on the fugitives' way and near its end first."""
        setup, home = self.setup, self.homing.by_cell
        starts = [
            cell_of(start) for who in fugitives if (start := setup.animals[who].start) is not None
        ]
        away = efforts_from(setup.board, starts)
        yield
        to_go = 0.0 if setup.goal is Goal.SURVIVE else 1.4

        def remoteness(cell: Cell) -> float:
            return away.get(cell, NO_WAY) + to_go * home.get(cell, NO_WAY)

        return sorted(setup.board.terrain, key=remoteness)

    def _habitat(self, repertoire: Repertoire, cells: list[Cell], most: int) -> list[Cell]:
        terrain = self.setup.board.terrain
        return [cell for cell in cells if repertoire.animal.may_enter(terrain[cell])][:most]


def _manner(repertoire: Repertoire) -> Hashable:
    """What makes two animals' tables the same."""
    animal = repertoire.animal
    moving = tuple(tactic for tactic in repertoire.tactics if tactic.steers)
    return animal.kind, animal.allowance, animal.traits, moving, animal.age
