"""The chance of one fugitive against one pursuer, as if the two were alone on the board."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.duel_tables.study import Study
from hexchase.ai.pursuit.features import DuelKey, Features, table_features
from hexchase.ai.pursuit.network import network
from hexchase.pursuit.state import PursuitState

MOST_REMEMBERED = 100_000
SECOND_OPINION = 0.4
"""The plain network's share in a value from a narrow table."""
BEYOND_THE_TABLES = 1.0
"""In log-odds, how much a rougher value is doubted when it would lure an animal off the tables."""


class Duels:
    """With no study, every chance comes from the plain network."""

    def __init__(self, first: PursuitState, home: DistanceHome, study: Study | None = None) -> None:
        self.setup, self.home = first.setup, home
        self.tables = study.tables if study else {}
        self.features = cache(lambda fugitive, pursuer: Features(first, home, fugitive, pursuer))
        self._second_opinion = 0.0 if study and study.is_roomy else SECOND_OPINION
        self._doubted = None
        if study and study.is_roomy and (table := study.tables.get((0, 1))):
            self._doubted = table if table.has_row(study.state.pose(0)) else None
        self._remembered: dict[DuelKey, float] = {}

    def chances(self, keys: Sequence[DuelKey]) -> list[float]:
        remembered = self._remembered
        if len(remembered) > MOST_REMEMBERED:
            remembered.clear()
        if new := [*{key: None for key in keys if key not in remembered}]:
            chances = 1 / (1 + np.exp(-np.clip(self._odds(new), -30, 30)))
            remembered.update(zip(new, chances.tolist(), strict=True))
        return [remembered[key] for key in keys]

    def _odds(self, keys: Sequence[DuelKey]) -> NDArray[np.float64]:
        known = [
            (table := self.tables.get(key[:2])) and table_features(table, self.home, key)
            for key in keys
        ]
        odds, tabled = np.zeros(len(keys)), np.array([each is not None for each in known])
        if len(inputs := np.array([*filter(None, known)], float)):
            odds[tabled] = inputs[:, 0] + network("tabled")(inputs)
        share = np.where(tabled, self._second_opinion, 1.0)
        if asked := share.nonzero()[0].tolist():
            inputs = np.array([self.features(*keys[nth][:2])(keys[nth]) for nth in asked], float)
            odds[asked] += share[asked] * (network("plain")(inputs) - odds[asked])
        if table := self._doubted:
            for nth in asked:
                odds[nth] += BEYOND_THE_TABLES * (
                    1 if table.has_row(keys[nth].fugitive_pose) else -1
                )
        return odds
