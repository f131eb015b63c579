"""The chance of one fugitive against one pursuer, as if the two were alone on the board."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.duel_tables.table import DuelTable
from hexchase.ai.pursuit.features import DuelKey, Features, table_features
from hexchase.ai.pursuit.network import network
from hexchase.pursuit.state import PursuitState

MOST_REMEMBERED = 100_000
BEYOND_THE_TABLES = 1.0
"""In log-odds, how much a rougher value is doubted when it would lure an animal off the tables."""


class Duels:
    """`state` is the one that the tables were planned for."""

    def __init__(
        self, state: PursuitState, home: DistanceHome, tables: Mapping[tuple[int, int], DuelTable]
    ) -> None:
        self.setup, self.home, self.tables = state.setup, home, tables
        self._origin = state.poses[0] or 0
        self.features = cache(lambda fugitive, pursuer: Features(state, home, fugitive, pursuer))
        self._remembered: dict[DuelKey, float] = {}

    def chances(self, keys: Sequence[DuelKey]) -> list[float]:
        remembered = self._remembered
        if len(remembered) > MOST_REMEMBERED:
            remembered.clear()
        tabled, plain = {}, {}
        for key in keys:
            if key not in remembered and key not in tabled and key not in plain:
                table = self.tables.get(key[:2])
                if known := table and table_features(table, self.home, key):
                    tabled[key] = known
                else:
                    plain[key] = self.features(key[0], key[1])(key)
        if tabled:
            inputs = np.array([*tabled.values()], float)
            self._remember([*tabled], inputs[:, 0] + network("tabled")(inputs))
        if plain:
            odds = network("plain")(np.array([*plain.values()], float))
            self._remember([*plain], odds + np.array([*map(self._doubt, plain)]))
        return [remembered[key] for key in keys]

    def _doubt(self, key: DuelKey) -> float:
        table = self.tables.get(key[:2])
        if table is None or len(self.setup.animals) > 2 or not table.has_row(self._origin):
            return 0.0
        return BEYOND_THE_TABLES if table.has_row(key.fugitive_pose) else -BEYOND_THE_TABLES

    def _remember(self, keys: Sequence[DuelKey], odds: NDArray[np.float64]) -> None:
        chances = 1 / (1 + np.exp(-np.clip(odds, -30, 30)))
        self._remembered.update(zip(keys, chances.tolist(), strict=True))
